"""Win rates and thinking time of Kazuate's computer players, the honesty of its advice, and its charms."""

import argparse
from itertools import pairwise
from multiprocessing import Pool
from statistics import fmean, quantiles

from bench.kazuate_games import RULES, Record, is_first_out, play, rate
from chabudai.games.base import Level
from chabudai.games.kazuate.computer import choose
from chabudai.games.kazuate.options import CHARMS

WIN_GOALS = {3: 0.70, 4: 0.53, 5: 0.46}
THINK_GOAL_MS = 30
BANDS = (0.0, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0)


def one_game(level: Level, others: Level, players: int, number: int) -> Record:
    return play("final", players, number, lambda view, rng: choose(view, level, rng), others, level == "hard")


def verdict(goal: str, met: bool) -> str:
    return f"goal {goal}: {'met' if met else 'MISSED'}"


def print_wins(level: Level, others: Level, players: int, records: list[Record]) -> None:
    wins, goal = sum(record.won for record in records), WIN_GOALS[players]
    note = verdict(f"{goal:.0%}", wins >= goal * len(records)) if level == "hard" else ""
    print(f"  {level} against {others}, {players} players: {rate(wins, len(records))}  {note}", flush=True)


def print_times(name: str, seconds: list[float], goal: int | None = None) -> None:
    cuts = [1000 * cut for cut in quantiles(seconds, n=20)]
    note = verdict(f"p95 under {goal}", cuts[-1] < goal) if goal else ""
    print(f"  {name}: median {cuts[9]:.1f}, p95 {cuts[-1]:.1f}, most {1000 * max(seconds):.1f}  {note}")


def print_calibration(advised: list[tuple[float, bool, bool]]) -> None:
    bands = {
        f"{low:.0%} to {high:.0%}": [(p, right) for p, sure, right in advised if not sure and low <= p < high]
        for low, high in pairwise(BANDS)
    }
    bands["certain"] = [(p, right) for p, sure, right in advised if sure]
    for name, calls in bands.items():
        if calls:
            stated, true = fmean(p for p, _ in calls), rate(sum(right for _, right in calls), len(calls))
            print(f"  {name}: {len(calls)} calls, stated {stated:.1%}, right {true}")


def print_charms(games: int, jobs: int) -> None:
    print(f"How often easy is first out among normal players, in {games} games a row, with 95% intervals")
    with Pool(jobs) as pool:
        for players, given in CHARMS.items():
            off_by = {}
            for charms in range(given + 2):
                outs = sum(pool.starmap(is_first_out, [(players, charms, number) for number in range(games)]))
                off_by[charms] = abs(outs / games - 1 / players)
                print(f"  {players} players, {charms} charms: {rate(outs, games)}", flush=True)
            print(
                " ",
                verdict(f"{given} is nearest to {1 / players:.0%}", off_by[given] == min(off_by.values())),
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="games a row")
    parser.add_argument("--jobs", type=int, default=2, help="processes")
    parser.add_argument("--charms", action="store_true", help="measure only the charms")
    args = parser.parse_args()

    print_charms(args.games, args.jobs)
    if args.charms:
        return
    print(f"Kazuate: one seat's wins in {args.games} games a row, with 95% intervals")
    hard: dict[int, list[Record]] = {}
    with Pool(args.jobs) as pool:
        for level, others in (("normal", "easy"), ("hard", "normal")):
            for players in RULES.seat_counts:
                games = [(level, others, players, number) for number in range(args.games)]
                records = pool.starmap(one_game, games, chunksize=20)
                print_wins(level, others, players, records)
                if level == "hard":
                    hard[players] = records
    print("CPU milliseconds for a decision to call or defend")
    for players, records in hard.items():
        print_times(f"hard, {players} players", [t for r in records for t in r.thinking], THINK_GOAL_MS)
        print_times(f"advice, {players} players", [t for r in records for t in r.advising])
    print("Advice at each of those decisions, by its stated chance")
    print_calibration([each for records in hard.values() for r in records for each in r.advised])


if __name__ == "__main__":
    main()
