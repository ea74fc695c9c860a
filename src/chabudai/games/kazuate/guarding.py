"""How the hard player looks after its own row."""

from random import Random

from chabudai.games.kazuate.arranging import run_places
from chabudai.games.kazuate.deduction import row_targets, unseen_copies
from chabudai.games.kazuate.tiles import DITTO, MEWTWO, Animal, Face
from chabudai.games.kazuate.view import Row, Tile, View


def dittos_inside(row: tuple[Face, ...], rng: Random) -> tuple[Face, ...]:
    """The row with its Dittos somewhere in the run's middle, where they throw the most tiles off count.

    A row that is so already comes back as it is.
    """
    places = run_places(row)
    run = row[places.start : places.stop]
    dittos = {place for place, face in enumerate(run) if face == DITTO}
    margin = min(round(len(run) / 3), (len(run) - len(dittos)) // 2)
    middle = range(margin, len(run) - margin)
    if dittos <= set(middle):
        return row
    dittos = set(rng.sample(middle, len(dittos)))
    numbers = (face for face in run if face != DITTO)
    run = tuple(DITTO if place in dittos else next(numbers) for place in range(len(run)))
    return row[: places.start] + run + row[places.stop :]


def safest_stake(view: View, own: Row) -> Animal:
    """The tile whose loss leaves the rest of the row hardest for the others to call."""
    masked = Row(own.seat, tuple(tile if tile.up else tile._replace(face=None) for tile in own.tiles))
    others = [row for row in view.rows if row.seat != own.seat]

    def safety(stake: Tile) -> float:
        row = _turned(own, masked, stake)
        unseen = unseen_copies(view._replace(rows=(*others, row)))
        return sum(1 - 1 / len(target.values) for target in row_targets(row, unseen))

    return max(own.face_down, key=safety).animal


def _turned(own: Row, masked: Row, stake: Tile) -> Row:
    """The masked row with the stake face up, in the run."""
    place = home = own.tiles.index(stake)
    if stake.shelter is not None:
        face = stake.face or DITTO
        place = next(
            i
            for i, tile in enumerate(own.tiles)
            if tile.face == MEWTWO or tile.face in range(face + 1, DITTO)
        )
    tiles = [*masked.tiles[:home], *masked.tiles[home + 1 :]]
    tiles.insert(place, stake._replace(up=True, shelter=None))
    return Row(own.seat, tuple(tiles))
