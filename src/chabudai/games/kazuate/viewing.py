"""From the state to what one reader may see of it."""

from collections.abc import Iterator

from chabudai.games.base import Seat
from chabudai.games.kazuate.arranging import run_places
from chabudai.games.kazuate.phases import Finished
from chabudai.games.kazuate.state import Arranging, CallEntry, DefendEntry, Game, PickEntry
from chabudai.games.kazuate.tiles import DITTO, MEWTWO, VALUES, Animal, Face
from chabudai.games.kazuate.view import (
    Called,
    Defended,
    Event,
    Outcome,
    Picked,
    Preparing,
    Row,
    Tile,
    Turned,
    View,
)


def view_of(game: Game, viewer: Seat | None) -> View:
    players, charms = len(game.hands), _charms_left(game)
    if isinstance(game.phase, Arranging):
        own_row = () if viewer is None else game.hands[viewer].faces
        preparing = Preparing(len(game.phase.ready), own_row, viewer in game.phase.ready)
        return View(viewer, players, preparing, (), (), game.advice, charms)
    over = isinstance(game.phase, Finished)
    rows = tuple(Row(seat, tuple(_tiles(game, seat, over or seat == viewer))) for seat in range(players))
    return View(viewer, players, game.phase, rows, tuple(_history(game)), game.advice, charms)


def _charms_left(game: Game) -> tuple[int, ...]:
    if not game.charms:
        return (0,) * len(game.hands)
    calls = (entry for entry in game.log if isinstance(entry, CallEntry))
    missed = [call.seat for call in calls if call.value != game.hands[call.target].faces[call.animal]]
    return tuple(max(0, dealt - missed.count(seat)) for seat, dealt in enumerate(game.charms))


def _tiles(game: Game, seat: Seat, shown: bool) -> Iterator[Tile]:
    hand = game.hands[seat]
    misses: dict[Animal, tuple[Face, ...]] = {}
    for entry in game.log:
        if isinstance(entry, CallEntry) and entry.target == seat and entry.value != hand.faces[entry.animal]:
            misses[entry.animal] = (*misses.get(entry.animal, ()), entry.value)
    shelter = None
    for animal in hand.order:
        face, up = hand.faces[animal], animal not in hand.down
        if face == MEWTWO:
            shelter = 0 if shelter is None else shelter + 1
        missed = misses.get(animal, ())
        known_ditto = bool(missed) and face == DITTO
        yield Tile(animal, face if up or shown else None, up, None if up else shelter, missed, known_ditto)


def _history(game: Game) -> Iterator[Event]:
    left = [sum(face in VALUES for face in hand.faces) for hand in game.hands]
    run_ends = [run_places(hand.faces).stop for hand in game.hands]
    charms = dict(enumerate(game.charms))

    def turned(seat: Seat, animal: Animal) -> Turned:
        left[seat] -= 1
        return Turned(seat, animal, game.hands[seat].faces[animal], animal > run_ends[seat], not left[seat])

    for place, entry in enumerate(game.log):
        by_computer = place in game.stood_in
        match entry:
            case DefendEntry(_, seat):
                yield Defended(seat, by_computer)
            case PickEntry(_, seat, attacker, animal):
                yield Picked(seat, turned(attacker, animal), by_computer)
            case CallEntry(_, seat, stake, target, animal, value):
                face = game.hands[target].faces[animal]
                outcome, tile = Outcome.DITTO_MISS if face == DITTO else Outcome.MISS, None
                if face == value:
                    outcome, tile = Outcome.HIT, turned(target, animal)
                elif charms.get(seat):
                    charms[seat] -= 1
                else:
                    tile = turned(seat, stake)
                yield Called(seat, stake, target, animal, value, outcome, tile, by_computer)
