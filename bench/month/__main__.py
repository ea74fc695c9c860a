"""A month of today's topic and slow games, without LIFF and on 200 pushes. Fail if a goal is missed."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from io import StringIO

from bench.evening.goals import Goal
from bench.month import bill, growth, pushes, slow_game
from tests.support.drawn_chat import chromium


def _slow_games() -> Iterator[str | Goal]:
    for game in slow_game.measure():
        yield f"A slow game. {game}"
        yield from game.goals


def _costs() -> Iterator[str | Goal]:
    house = growth.household_after(growth.DAYS)
    yield from growth.report(house)
    with chromium() as browser:
        yield from bill.report(browser, house)


PARTS = {"pushes": pushes.report, "slow-game": _slow_games, "costs": _costs}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.month", description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="one part")
    only, terminal, are_met = parser.parse_args().only, sys.stdout, True
    try:
        with redirect_stdout(StringIO()):  # The bot's log.
            for line in (line for part in ([only] if only else PARTS) for line in PARTS[part]()):
                print(line, file=terminal, flush=True)
                are_met &= isinstance(line, str) or line.met
    except FileNotFoundError as problem:
        sys.exit(str(problem))
    sys.exit(0 if are_met else "A goal was missed.")


if __name__ == "__main__":
    main()
