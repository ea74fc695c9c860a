"""Legal rows, and the taps that lead from one to another.

A legal row is the blanks, the run, then each Mewtwo with the tiles that it shelters.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Literal, NamedTuple

from chabudai.games.kazuate.tiles import BLANK, DITTO, MEWTWO, VALUES, Face

SHELTER_SIZE = 2


class MoveDitto(NamedTuple):
    """The Ditto at `place` in the row changes places with the number beside it."""

    place: int
    direction: Literal["left", "right"]
    row: tuple[Face, ...]


class Shelter(NamedTuple):
    """`face` takes the shelter slot at `place` in the row."""

    place: int
    face: Face
    row: tuple[Face, ...]


Edit = MoveDitto | Shelter


def run_places(row: Sequence[Face]) -> range:
    return range(row.count(BLANK), row.index(MEWTWO) if MEWTWO in row else len(row))


def shelter_places(row: Sequence[Face]) -> list[int]:
    return [place for place in range(run_places(row).stop, len(row)) if row[place] != MEWTWO]


def places_for(run: Sequence[Face], number: Face) -> range:
    """Where `number` can be inserted so that the run still ascends."""
    first = max((i + 1 for i, face in enumerate(run) if face < number), default=0)
    last = min((i for i, face in enumerate(run) if number < face != DITTO), default=len(run))
    return range(first, last + 1)


def shelter_room(hand: Sequence[Face]) -> int:
    """How many of the hand's tiles are sheltered."""
    return min(SHELTER_SIZE * hand.count(MEWTWO), sum(face in VALUES for face in hand))


def lay_out(hand: Sequence[Face], run: Sequence[Face], sheltered: Sequence[Face]) -> tuple[Face, ...]:
    """The row that these face-down tiles make with the hand's blanks and Mewtwo."""
    row = [BLANK] * hand.count(BLANK) + list(run)
    for start in range(0, SHELTER_SIZE * hand.count(MEWTWO), SHELTER_SIZE):
        row += [MEWTWO, *sheltered[start : start + SHELTER_SIZE]]
    return tuple(row)


def is_legal(row: Sequence[Face], hand: Sequence[Face]) -> bool:
    if sorted(row) != sorted(hand):
        return False
    hidden = [face for face in row if face in VALUES]
    length = len(hidden) - shelter_room(hand)
    run, sheltered = hidden[:length], hidden[length:]
    numbers = [face for face in run if face != DITTO]
    return numbers == sorted(numbers) and tuple(row) == lay_out(hand, run, sheltered)


def arrange_at_random(hand: Sequence[Face], rng: Random) -> tuple[Face, ...]:
    hidden = [face for face in hand if face in VALUES]
    rng.shuffle(hidden)
    room = shelter_room(hand)
    sheltered, rest = hidden[:room], hidden[room:]
    numbers = iter(sorted(rest))
    return lay_out(hand, [DITTO if face == DITTO else next(numbers) for face in rest], sheltered)


def edits(row: Sequence[Face]) -> tuple[Edit, ...]:
    """Every one-tap change to a legal row, with the row that it gives. None leaves the row as it is."""
    return (*_ditto_moves(row), *_shelter_changes(row))


def _ditto_moves(row: Sequence[Face]) -> Iterator[MoveDitto]:
    run = run_places(row)
    for place in run:
        if row[place] != DITTO:
            continue
        if place - 1 in run and row[place - 1] != DITTO:
            yield MoveDitto(place, "left", _swapped(row, place, place - 1))
        if place + 1 in run and row[place + 1] != DITTO:
            yield MoveDitto(place, "right", _swapped(row, place, place + 1))


def _shelter_changes(row: Sequence[Face]) -> Iterator[Shelter]:
    for place in shelter_places(row):
        for face in sorted({face for face in row if face in VALUES} - {row[place]}):
            yield Shelter(place, face, _with_sheltered(row, place, face))


def _with_sheltered(row: Sequence[Face], place: int, face: Face) -> tuple[Face, ...]:
    # The run gives the tile if it can, so that filling one slot does not undo another.
    run = [row[i] for i in run_places(row)]
    if face not in run:
        return _swapped(row, place, row.index(face))
    run.remove(face)
    evicted = row[place]
    run.insert(len(run) if evicted == DITTO else places_for(run, evicted)[0], evicted)
    return lay_out(row, run, [face if i == place else row[i] for i in shelter_places(row)])


def _swapped(row: Sequence[Face], a: int, b: int) -> tuple[Face, ...]:
    faces = list(row)
    faces[a], faces[b] = faces[b], faces[a]
    return tuple(faces)
