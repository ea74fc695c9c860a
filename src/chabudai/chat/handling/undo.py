"""The button that takes back what a typed word did, where the board has none of its own."""

from collections.abc import Callable
from dataclasses import replace

from chabudai.chat.flex import Json
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.handling.replies import Reply
from chabudai.chat.messages import questions
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.parsing.meaning import Parsed, Play, Verb
from chabudai.chat.render_context import RenderContext
from chabudai.table import arrivals
from chabudai.table.model import Change, Player, Table


def with_button(
    context: EventContext, parsed: Parsed, present: Callable[[Change], Reply], change: Change
) -> Reply:
    """A tap on a turn's button is no slip, but a leaver is promised a way back. 1:1 has no small talk."""
    reply = present(change)
    is_a_tap = parsed.step is not None and not (parsed.verb is Verb.LEAVE and change.before.match)
    if change.after == change.before or is_a_tap or context.event.is_private:
        return reply
    here = context.rendering(change.after)
    if isinstance(parsed.meaning, Play):
        action = _inverse_move(context, here, parsed.meaning, change)
    else:
        action = _inverse(context, here, parsed.verb, change)
    return (
        replace(reply, messages=questions.with_take_back(here, reply.messages, action)) if action else reply
    )


def _inverse(context: EventContext, here: RenderContext, verb: Verb | None, change: Change) -> Json | None:
    before, after = change.before, change.after
    match verb:
        case Verb.START | Verb.AGAIN if change.is_deal:
            return here.moves(v.UNDO_START)
        case Verb.RENAME:
            renamed = (
                (old, new) for old, new in zip(before.players, after.players, strict=True) if old != new
            )
            return next((here.sends(f"/{new.name}", v.NAME, old.name) for old, new in renamed), None)
        case Verb.LANGUAGE if (before.language or "ja") != after.language:
            return here.sends(v.ENGLISH if before.language == "en" else v.JAPANESE)
        case Verb.JOIN | Verb.CHILD if after.match and len(after.players) > len(before.players):
            return here.moves(v.LEAVE, after.players[-1].name)
        case Verb.LEAVE if before.lobby:
            return here.moves(v.AND_THEN.join(_seating_again(context, here, before, after)))
        case Verb.LEAVE if arrivals.seats_left_by(after, context.games, context.actor.user_id):
            return here.sends(v.JOIN)
    return None


def _inverse_move(context: EventContext, here: RenderContext, move: Play, change: Change) -> Json | None:
    was, is_now = context.games.waiting(change.before), context.games.waiting(change.after)
    if not (move.taken_back_by and was and is_now) or change.after.step != change.before.step:
        return None
    done = (seat for seat in was.seats if seat not in is_now.seats)
    return next((here.moves(here.name(seat), move.taken_back_by) for seat in done), None)


def _seating_again(context: EventContext, here: RenderContext, before: Table, after: Table) -> list[str]:
    """A parent's children leave with them, and the last person takes the lobby and its computers along."""

    def seating(player: Player) -> str:
        if player.level:
            return here.spell(v.COMPUTER, v.LEVELS[player.level])
        return here.spell(v.CHILD, player.name) if player.child else here.spell(v.JOIN)

    left = [player for player in before.players if player not in after.players]
    if after.lobby:
        return [seating(player) for player in left]
    others = (player for player in left if player.child or player.level)
    return [here.spell(context.chats.at(before).title), *map(seating, others)]
