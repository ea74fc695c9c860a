"""Play many games with faults injected, on every core: `python -m tests.simulation.soak`."""

import argparse
import sys
import traceback
from collections import Counter
from multiprocessing import Pool

from tests.simulation.faults import FAULTS
from tests.simulation.game import Played, play


def main():
    parser = argparse.ArgumentParser(prog="make soak", description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="how many (default 1000)")
    parser.add_argument("--seed", type=int, default=0, help="of the first game; the rest count up from it")
    options = parser.parse_args()
    with Pool() as pool:
        return run(range(options.seed, options.seed + options.games), pool.imap)


def run(seeds, each):
    """Returns the exit status."""
    played = []
    for seed, result in zip(seeds, each(attempt, seeds), strict=True):
        if isinstance(result, Played):
            played.append(result)
        else:
            print(
                f"{result}Seed {seed} failed. Rerun it: make soak ARGS='--seed {seed} --games 1'", flush=True
            )
    print(summary(played, len(seeds)))
    return int(len(played) < len(seeds))


def attempt(seed):
    try:
        return play(seed)
    except Exception:
        return traceback.format_exc()


def summary(played, games):
    faults = sum((game.faults for game in played), Counter())
    by_fault, by_call = Counter(), Counter()
    for (call, fault), count in faults.items():
        by_fault[fault] += count
        by_call[call] += count
    return "\n".join(
        [
            f"Games: {len(played):,} of {games:,} passed ({_listed(Counter(game.game for game in played))})",
            f"Moves accepted: {sum(game.moves for game in played):,}",
            f"Deliveries: {_listed(sum((game.mishaps for game in played), Counter()))}",
            f"Faults: {faults.total():,}, in {len(faults)} of {sum(map(len, FAULTS.values()))} combinations",
            f"  by kind: {_listed(by_fault)}",
            f"  by call: {_listed(by_call)}",
        ]
    )


def _listed(counts):
    return ", ".join(f"{name}: {count:,}" for name, count in counts.most_common())


if __name__ == "__main__":
    sys.exit(main())
