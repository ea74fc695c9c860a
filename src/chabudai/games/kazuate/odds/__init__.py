"""The chance of each value for each hidden tile, over every arrangement that fits a view."""

from typing import NamedTuple

from chabudai.games.base import Seat
from chabudai.games.kazuate.deduction import unseen_copies
from chabudai.games.kazuate.odds.estimate import estimate
from chabudai.games.kazuate.odds.exact import count
from chabudai.games.kazuate.odds.lanes import Lane, lanes_of
from chabudai.games.kazuate.odds.tells import Leanings, no_leanings
from chabudai.games.kazuate.tiles import DITTO, VALUES, Animal, Face
from chabudai.games.kazuate.view import View

STATE_LIMIT = 2000
"""Where the exact count gives way to the estimate. Work, not time, so that every machine agrees."""

Chances = dict[Face, float]
"""Only the values that a tile may have."""


class Odds(NamedTuple):
    tiles: dict[tuple[Seat, Animal], Chances]
    """Every face-down tile of the other players."""
    exact: bool


def weigh(view: View, limit: float = STATE_LIMIT, leanings: list[Leanings] | None = None) -> Odds:
    unseen = unseen_copies(view)
    rows = [row for row in view.rows if row.seat != view.viewer]
    lanes = [
        lane
        for row in rows
        for lane in lanes_of(row, unseen, leanings[row.seat] if leanings else no_leanings())
    ]
    counted = count(lanes, unseen, limit)
    flows = estimate(lanes, unseen) if counted is None else counted
    tiles = {(row.seat, tile.animal): {DITTO: 1.0} for row in rows for tile in row.face_down}
    # This leaves only the known Dittos as they are.
    for lane, flow in zip(lanes, flows, strict=True):
        tiles.update(_chances(lane, flow))
    return Odds(tiles, exact=counted is not None)


def _chances(lane: Lane, flow: list[float]) -> dict[tuple[Seat, Animal], Chances]:
    weights = [dict.fromkeys(VALUES, 0.0) for _ in lane.tiles]
    for fill, weight in zip(lane.fills, flow, strict=True):
        if weight:
            for place, share in fill.ditto_shares:
                weights[place][DITTO] += weight * share
                weights[place][fill.value] += weight * (1 - share)
    chances = {}
    for tile, by_value in zip(lane.tiles, weights, strict=True):
        if not tile.up:
            total = sum(by_value.values())
            chances[lane.seat, tile.animal] = {value: w / total for value, w in by_value.items() if w}
    return chances
