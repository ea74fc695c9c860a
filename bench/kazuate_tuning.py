"""What each of the hard player's choices is worth: one change at a time, on the same deals."""

import argparse
from collections.abc import Callable
from functools import partial
from math import inf, sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean, stdev

from bench.kazuate_games import RULES, Z95, play
from chabudai.games.kazuate import computer
from chabudai.games.kazuate.advice import advise
from chabudai.games.kazuate.arranging import lay_out, shelter_room
from chabudai.games.kazuate.guarding import dittos_inside
from chabudai.games.kazuate.hard import TUNED, Style, choose
from chabudai.games.kazuate.moves import Defend, Move
from chabudai.games.kazuate.phases import AfterHit, Attacking
from chabudai.games.kazuate.tiles import VALUES, Face
from chabudai.games.kazuate.view import View


def sheltering(first: Callable[[Face], int]) -> Style:
    """Shelter the tiles that sort first."""

    def arrange(row: tuple[Face, ...], rng: Random) -> tuple[Face, ...]:
        hidden, room = [face for face in row if face in VALUES], shelter_room(row)
        wanted = sorted(hidden, key=lambda face: (first(face), face))
        if room and hidden[-room:] != wanted[:room]:
            row = lay_out(row, sorted(wanted[room:]), wanted[:room])
        return dittos_inside(row, rng)

    return TUNED._replace(arrange=arrange)


def plain_count(view: View, rng: Random) -> Move:
    """Makes the likeliest call, goes on only when certain, and is otherwise the normal player."""
    if not isinstance(view.phase, Attacking):
        return computer.choose(view, "normal", rng)
    advice = advise(view)
    return Defend() if isinstance(view.phase, AfterHit) and not advice.certain else advice.call


STYLES = {
    "as shipped": TUNED,
    "never sweeps": TUNED._replace(sweep=inf),
    "sweeps only from 5%": TUNED._replace(sweep=0.05),
    "sweeps the surest first": TUNED._replace(sweeps_doubtful_first=False),
    "ignores row lengths": TUNED._replace(long_rows=0),
    "ignores calls": TUNED._replace(reads_calls=False),
    "no fear of Dittos": TUNED._replace(ditto_fear=0),
    "stakes the leftmost tile": TUNED._replace(stake=lambda view, own: own.face_down[0].animal),
    "row as dealt": TUNED._replace(arrange=lambda row, rng: row),
    "shelters middle numbers": sheltering(lambda face: abs(face - 5)),
}
PLAYERS = {name: partial(choose, style=style) for name, style in STYLES.items()} | {
    "plain count": plain_count
}


def one_deal(players: int, number: int) -> list[bool]:
    return [play("tuning", players, number, player, "normal").won for player in PLAYERS.values()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="games for each style and player count")
    parser.add_argument("--jobs", type=int, default=2, help="processes")
    args = parser.parse_args()

    with Pool(args.jobs) as pool:
        tables = [pool.starmap(one_deal, [(p, n) for n in range(args.games)], 5) for p in RULES.seat_counts]
    print("Wins against normal with 3, 4 and 5 players; the paired change over all, with its 95% interval")
    for index, name in enumerate(PLAYERS):
        rates = "  ".join(f"{fmean(deal[index] for deal in table):.1%}" for table in tables)
        changes = [100 * (deal[index] - deal[0]) for table in tables for deal in table]
        print(f"  {name:28}{rates}  {fmean(changes):+.1f} ± {Z95 * stdev(changes) / sqrt(len(changes)):.1f}")


if __name__ == "__main__":
    main()
