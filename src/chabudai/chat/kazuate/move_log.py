"""Moves, told in sentences."""

from collections.abc import Collection, Sequence

from chabudai.chat.kazuate import wording as w
from chabudai.chat.kazuate.grammar import EMOJI
from chabudai.chat.kazuate.tiles import value_name
from chabudai.chat.render_context import RenderContext
from chabudai.games.base import Seat
from chabudai.games.kazuate.view import Called, Defended, Event, Outcome, Turned, View
from chabudai.language import Text
from chabudai.wording import kazuate as shared

_OUTCOMES = {Outcome.HIT: shared.HIT, Outcome.MISS: w.MISS, Outcome.DITTO_MISS: w.DITTO_MISS}
LATEST_IN_A_HAND = 3
LATEST_IN_A_CALL = 2


def tell(event: Event, context: RenderContext) -> str:
    name = context.name(event.seat)
    if event.by_computer:
        name = context.say(shared.STAND_IN, name=name)
    if isinstance(event, Defended):
        return context.say(shared.DEFENDED, name=name)
    if isinstance(event, Called):
        tile = _tile(event.target, event.animal, context)
        call = context.say(shared.CALLED, name=name, tile=tile, value=value_name(event.value, context))
        sentence = f"{call} {context.say(_OUTCOMES[event.outcome], cost=_cost(event, context))}"
    else:
        tile = _tile(event.turned.seat, event.turned.animal, context)
        face = value_name(event.turned.face, context)
        sentence = context.say(w.PICKED if event.asked else w.LAST_TILE, name=name, tile=tile, face=face)
    if (turned := event.turned) is None:
        return sentence
    if turned.went_out:
        return f"{sentence}\n{_went_out(turned, context)}"
    return f"{sentence}\n{context.say(w.LEFT_SHELTER)}" if turned.left_shelter else sentence


def news(view: View, context: RenderContext) -> tuple[Event, ...]:
    """What this chat has not been told. With nothing new, the last move, in case that board was lost."""
    if view.viewer is not None and not context.practice:
        return view.history[-LATEST_IN_A_HAND:]
    return view.history[context.told :] or view.history[-1:]


def last_seen(view: View, seats: Collection[Seat]) -> int:
    own = (at for at, event in enumerate(view.history, 1) if event.seat in seats and not event.by_computer)
    return max(own, default=0)


def latest(view: View, context: RenderContext) -> list[str]:
    return [tell(event, context) for event in view.history[context.told :][-LATEST_IN_A_CALL:]]


def story(view: View, context: RenderContext) -> list[str]:
    """The last round of the news in full. Of the rest, only how many moves it had and who went out."""
    events = news(view, context)
    watched = events[: _last_move_with_a_person_in(events, view, context)]
    starts = [at for at, event in enumerate(watched) if at == 0 or _begins_turn(watched[at - 1], event)]
    start = starts[-view.players] if len(starts) > view.players else 0
    return [
        *_summary(w.EARLIER, watched[:start], context),
        *(tell(event, context) for event in watched[start:]),
        *_summary(w.PLAYED_OUT, events[len(watched) :], context),
    ]


def _last_move_with_a_person_in(events: Sequence[Event], view: View, context: RenderContext) -> int:
    """Once every person is out, the computers play on to the end at once."""
    people = [row for row in view.rows if context.players[row.seat].level is None]
    if not all(row.out for row in people):
        return len(events)
    seats = {row.seat for row in people}
    outs = (at for at, out in enumerate(map(_who_went_out, events), 1) if out and out.seat in seats)
    return max(outs, default=0 if len(events) > LATEST_IN_A_HAND else len(events))


def _begins_turn(previous: Event, event: Event) -> bool:
    """A turn is its calls, and the defence or the Ditto's pick that ends it."""
    goes_on = isinstance(previous, Called) and previous.outcome is Outcome.HIT
    return isinstance(event, Called) and not goes_on


def _summary(wording: Text, events: Sequence[Event], context: RenderContext) -> list[str]:
    outs = (_went_out(out, context) for out in map(_who_went_out, events) if out)
    return [context.say(wording, count=len(events)), *outs] if events else []


def _cost(miss: Called, context: RenderContext) -> str:
    if miss.turned is None:
        return context.say(shared.SAVED)
    return context.say(w.STAKE_TURNED, stake=EMOJI[miss.stake], face=value_name(miss.turned.face, context))


def _tile(seat: Seat, animal: int, context: RenderContext) -> str:
    return context.say(shared.TILE_OF, name=context.name(seat), animal=EMOJI[animal])


def _went_out(turned: Turned, context: RenderContext) -> str:
    return context.say(shared.WENT_OUT, name=context.name(turned.seat))


def _who_went_out(event: Event) -> Turned | None:
    return event.turned if event.turned and event.turned.went_out else None
