"""What a careful reader can tell about each hidden tile, one tile at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from chabudai.games.base import Seat
from chabudai.games.kazuate.tiles import DITTO, NUMBERS, VALUES, Face, tile_set
from chabudai.games.kazuate.view import Row, Tile, View


class Gap(NamedTuple):
    """Face-down tiles that ascend between the same face-up numbers. A sheltered tile is a gap alone."""

    low: Face | None
    high: Face | None
    tiles: tuple[Tile, ...]

    @property
    def numbers(self) -> range:
        return range(self.low or NUMBERS[0], (self.high or NUMBERS[-1]) + 1)


class Target(NamedTuple):
    seat: Seat
    tile: Tile
    values: tuple[Face, ...]
    """What order, the count of each value and the misses leave possible."""


def unseen_copies(view: View) -> dict[Face, int]:
    """How many of each value the reader cannot place."""
    tiles = tile_set(view.players)
    unseen = {value: tiles.count(value) for value in VALUES}
    for row in view.rows:
        for tile in row.tiles:
            face = DITTO if tile.known_ditto else tile.face
            if face is not None and face in unseen:
                unseen[face] -= 1
    return unseen


def gaps(row: Row) -> Iterator[Gap]:
    low: Face | None = None
    tiles: list[Tile] = []
    for tile in row.tiles:
        if tile.shelter is not None:
            yield Gap(None, None, (tile,))
        elif not tile.up:
            tiles.append(tile)
        elif tile.face is not None and tile.face in NUMBERS:
            if tiles:
                yield Gap(low, tile.face, tuple(tiles))
            low, tiles = tile.face, []
    if tiles:
        yield Gap(low, None, tuple(tiles))


def targets(view: View) -> list[Target]:
    """Every face-down tile of the other players."""
    unseen = unseen_copies(view)
    return [target for row in view.rows if row.seat != view.viewer for target in row_targets(row, unseen)]


def row_targets(row: Row, unseen: dict[Face, int]) -> Iterator[Target]:
    for gap in gaps(row):
        for place, tile in enumerate(gap.tiles):
            yield Target(row.seat, tile, _possible(gap, place, unseen))


def _possible(gap: Gap, place: int, unseen: dict[Face, int]) -> tuple[Face, ...]:
    tile = gap.tiles[place]
    if tile.known_ditto:
        return (DITTO,)
    # The tiles on each side need values too: the first of ten is no 9.
    before = sum(not other.known_ditto for other in gap.tiles[:place])
    after = sum(not other.known_ditto for other in gap.tiles[place + 1 :])
    smaller, larger = 0, sum(unseen[number] for number in gap.numbers)
    values = []
    for number in gap.numbers:
        copies = unseen[number]
        larger -= copies
        short = max(0, before - smaller) + max(0, after - larger)
        if copies and number not in tile.misses and short <= copies - 1 + unseen[DITTO]:
            values.append(number)
        smaller += copies
    # A miss would have shown a Ditto for what it is.
    if unseen[DITTO] and not tile.misses:
        values.append(DITTO)
    return tuple(values)
