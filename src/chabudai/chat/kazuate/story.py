"""Moves, told in sentences."""

from chabudai.chat import flex
from chabudai.chat.flex import Message
from chabudai.chat.kazuate import wording as w
from chabudai.chat.kazuate.grammar import EMOJI
from chabudai.chat.kazuate.tiles import value_name
from chabudai.chat.scene import Scene
from chabudai.games.base import Seat
from chabudai.games.kazuate.view import Called, Defended, Event, Outcome, Picked, Turned, View

_OUTCOMES = {Outcome.HIT: w.HIT, Outcome.MISS: w.MISS, Outcome.DITTO_MISS: w.DITTO_MISS}
LONGEST_STORY = 2400
"""In characters, which may be two of LINE's 5,000 units each."""


def tell(event: Event, scene: Scene) -> str:
    name = scene.name(event.seat)
    if isinstance(event, Defended):
        return scene.say(w.DEFENDED, name=name)
    turned = event.turned
    face = value_name(turned.face, scene)
    if isinstance(event, Called):
        tile = _tile(event.target, event.animal, scene)
        call = scene.say(w.CALLED, name=name, tile=tile, value=value_name(event.value, scene))
        sentence = f"{call} {scene.say(_OUTCOMES[event.outcome], stake=EMOJI[event.stake], face=face)}"
    else:
        tile = _tile(turned.seat, turned.animal, scene)
        sentence = scene.say(w.PICKED if event.asked else w.LAST_TILE, name=name, tile=tile, face=face)
    if turned.went_out:
        return f"{sentence}\n{_went_out(turned, scene)}"
    return f"{sentence}\n{scene.say(w.LEFT_SHELTER)}" if turned.left_shelter else sentence


def computer_turns(view: View, scene: Scene) -> list[Message]:
    """All that computers did since a person last moved, beginning with that move."""
    history = view.history
    start = max((i for i, event in enumerate(history) if _is_person(_mover(event), scene)), default=0)
    if all(_is_person(_mover(event), scene) for event in history[start:]):
        return []
    end = len(history)
    if all(row.out for row in view.rows if _is_person(row.seat, scene)):
        outs = (
            i + 1 for i, e in enumerate(history) if (out := _who_went_out(e)) and _is_person(out.seat, scene)
        )
        end = max(start, max(outs, default=0))
    lines = [tell(event, scene) for event in history[start:end]]
    if rest := history[end:]:
        lines.append(scene.say(w.PLAYED_OUT, count=len(rest)))
        lines += [_went_out(out, scene) for out in map(_who_went_out, rest) if out]
    while len("\n".join(lines)) > LONGEST_STORY:
        lines[:2] = ["…"]
    return [flex.plain("\n".join(lines))]


def _tile(seat: Seat, animal: int, scene: Scene) -> str:
    return scene.say(w.TILE_OF, name=scene.name(seat), animal=EMOJI[animal])


def _went_out(turned: Turned, scene: Scene) -> str:
    return scene.say(w.WENT_OUT, name=scene.name(turned.seat))


def _who_went_out(event: Event) -> Turned | None:
    return None if isinstance(event, Defended) or not event.turned.went_out else event.turned


def _mover(event: Event) -> Seat:
    """A last tile that turns without asking belongs to the attacker's move."""
    return event.turned.seat if isinstance(event, Picked) and not event.asked else event.seat


def _is_person(seat: Seat, scene: Scene) -> bool:
    return scene.players[seat].level is None
