"""Hidden tiles, laid out so that their arrangements can be counted value by value.

A *lane* is an opponent's run, or one sheltered tile. It fills from the left: its 1s, then its 2s,
and so on. A *step* places one value's copies, with any Dittos before and among them, and a last
step places the trailing Dittos. So each way to fill a lane is one path of steps.

A step's weight is how readily a deal gives it. A run of n numbers comes from n! / (k1! ... k9!)
draws, where k counts each value's copies, so k equal numbers weigh 1 / k! and a Ditto about 1 / n.
"""

from collections.abc import Iterator
from math import comb, factorial
from typing import NamedTuple

from chabudai.games.base import Seat
from chabudai.games.kazuate.odds.tells import Leanings
from chabudai.games.kazuate.tiles import DITTO, NUMBERS, Face
from chabudai.games.kazuate.view import Row, Tile


class Step(NamedTuple):
    end: int
    """How many of the lane's tiles are filled after it."""
    copies: int
    """How many hidden tiles take the value."""
    dittos: int
    weight: float
    key: int
    """Its index in the lane's `fills`."""


class Fill(NamedTuple):
    """What a step says about the tiles that it covers."""

    value: Face
    ditto_shares: tuple[tuple[int, float], ...]
    """Each hidden tile's place in the lane, and its chance of being a Ditto rather than the value."""


class Lane(NamedTuple):
    seat: Seat
    tiles: tuple[Tile, ...]
    leanings: Leanings
    steps: dict[Face, dict[int, list[Step]]]
    """By value, then by how many tiles are filled already."""
    fills: list[Fill]


Flows = list[list[float]]
"""For each lane and each of its steps, the weight of the arrangements that take the step."""


def lanes_of(row: Row, unseen: dict[Face, int], leanings: Leanings) -> Iterator[Lane]:
    unsolved = [t for t in row.tiles if not t.known_ditto and (not t.up or t.face in NUMBERS)]
    run = tuple(tile for tile in unsolved if tile.shelter is None)
    if not all(tile.up for tile in run):
        yield _lane(row.seat, run, unseen, leanings)
    for tile in unsolved:
        if tile.shelter is not None:
            yield _lane(row.seat, (tile,), unseen, leanings)


def _lane(seat: Seat, tiles: tuple[Tile, ...], unseen: dict[Face, int], leanings: Leanings) -> Lane:
    lane = Lane(seat, tiles, leanings, {DITTO: {}}, [])
    size = len(tiles)
    for start in range(max(0, size - unseen[DITTO]), size + 1):
        if all(_may_be_ditto(tile) for tile in tiles[start:]):
            fill = Fill(DITTO, tuple((place, 1.0) for place in range(start, size)))
            lane.steps[DITTO][start] = [_step(lane, size, 0, size - start, 1.0, fill)]
    # From the right, so that no step leads where the lane cannot be finished.
    for number in reversed(NUMBERS):
        lane.steps[number] = {}
        for start in range(size + 1):
            if steps := list(_steps(lane, number, start, unseen)):
                lane.steps[number][start] = steps
            if start < size and (tiles[start].face or 0) >= number:
                break
    return lane


def _steps(lane: Lane, number: Face, start: int, unseen: dict[Face, int]) -> Iterator[Step]:
    ends = lane.steps[number + 1]
    if start in ends:
        yield _step(lane, start, 0, 0, 1.0, Fill(number, ()))
    face_up = 0
    numbers: list[int] = []
    dittos: list[int] = []
    either: list[int] = []
    for place in range(start, min(len(lane.tiles), start + 3 + unseen[DITTO])):
        tile = lane.tiles[place]
        fits = tile.face == number if tile.up else unseen[number] > 0 and number not in tile.misses
        face_up += tile.up
        if fits and place + 1 in ends:
            sure = numbers if tile.up else [*numbers, place]
            for extra in range(min(len(either), unseen[DITTO] - len(dittos)) + 1):
                copies = len(sure) + len(either) - extra
                if copies <= unseen[number]:
                    shares = [(i, 0.0) for i in sure] + [(i, 1.0) for i in dittos]
                    shares += [(i, extra / len(either)) for i in either]
                    ways = comb(len(either), extra) / factorial(copies + face_up)
                    fill = Fill(number, tuple(shares))
                    yield _step(lane, place + 1, copies, len(dittos) + extra, ways, fill)
        if _may_be_ditto(tile):
            (either if fits else dittos).append(place)
        elif not fits:
            return
        elif not tile.up:
            numbers.append(place)


def _step(lane: Lane, end: int, copies: int, dittos: int, ways: float, fill: Fill) -> Step:
    lane.fills.append(fill)
    weight = ways * lane.leanings[fill.value][copies] * (lane.leanings[DITTO][1] / len(lane.tiles)) ** dittos
    return Step(end, copies, dittos, weight, len(lane.fills) - 1)


def _may_be_ditto(tile: Tile) -> bool:
    return not tile.up and not tile.misses
