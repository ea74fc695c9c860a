"""A move in the running game."""

from dataclasses import replace
from functools import partial

from chabudai.chat import flex
from chabudai.chat.flex import Message
from chabudai.chat.handling import replies, which
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.handling.replies import Reply
from chabudai.chat.handling.which import Choice
from chabudai.chat.messages import hands, links, questions
from chabudai.chat.parsing.meaning import Parsed, Play
from chabudai.games.base import Refused, Seat
from chabudai.service import commands as c
from chabudai.service.door import Intent
from chabudai.service.moves import require_game, seats_that_could
from chabudai.table.model import Change, Table
from chabudai.table.reasons import Reason


def play(context: EventContext, table: Table, meant: Play) -> Intent[Reply]:
    is_private, here = context.event.is_private, context.rendering(table)
    if meant.place == "group" and not here.takes_moves:
        raise Refused(Reason.BELONGS_IN_GROUP)
    if meant.place == "private" and not is_private:
        raise Refused(Reason.BELONGS_IN_PRIVATE)
    require_game(table, meant.game)
    if len(options := choices(context, table, meant)) > 1:
        return Intent(lambda change: Reply(which.seat(context, options)))
    chat = context.chats.at(table)
    seat = options[0].seat if options else _mover(context, table, meant)
    view = context.games.view(table, seat if is_private else None)
    # Pointing at a tile, say, is a move of the chat's and not of the game's.
    needs_no_record = not isinstance(meant.move, context.games[meant.game].move_type)
    if instead := chat.board.before_move(meant.move, seat, meant.confirmed, view, here):
        reply = Reply([*hands.curtain(here, seat), *instead] if is_private else instead)
        return Intent(lambda change: reply, needs_no_record=needs_no_record)
    return Intent(partial(_after_move, context, meant, seat), (c.Play(meant.game, seat, meant.move),))


def passed_on_to(context: EventContext, table: Table, parsed: Parsed) -> Seat | None:
    """The seat that a typed move falls to unnamed, just after another seat of the phone has moved."""
    said, mover = parsed.meaning, table.match.mover if table.match else None
    if not isinstance(said, Play) or parsed.step is not None or said.seat is not None:
        return None
    own = context.actor.seats(table)
    if len(own) < 2 or mover not in own or said.place != "group":
        return None
    seats = seats_that_could(context.request, table, said.game, said.move)
    return seats[0] if seats and mover not in seats else None


def ask_whose(context: EventContext, parsed: Parsed, seat: Seat, change: Change) -> Reply:
    """It may have been sent twice. The button's step says that it is for this turn."""
    assert isinstance(parsed.meaning, Play)
    here, typed = context.rendering(change.before), context.text(change.before)
    asked = here.say(questions.ASK_WHOSE_MOVE, name=here.name(seat), words=typed)
    return Reply([questions.yes_to(here, asked, here.moves(parsed.meaning.spelled or typed))])


def _after_move(context: EventContext, meant: Play, seat: Seat, change: Change) -> Reply:
    table, after = change
    is_private, here, chat = context.event.is_private, context.rendering(table), context.chats.at(table)
    began_practice = table.is_practice and after.step != table.step
    if not (is_private and context.games.at(table).is_secret(meant.move)) or began_practice:
        reply = replies.changed(context, change)
        if meant.then is None:
            return reply
        view, here = context.games.view(after, seat if is_private else None), context.rendering(after)
        return replace(
            reply, messages=reply.messages + chat.board.before_move(meant.then, seat, False, view, here)
        )
    taken = chat.hand.after_secret_move(meant.move, context.games.view(after, seat), context.rendering(after))
    if not taken:
        return replies.changed(context, change)
    following = [*_telling_the_group(context, change, seat), *_others_on_this_phone(context, after, seat)]
    return Reply([*hands.curtain(here, seat), *taken, *following])


def _telling_the_group(context: EventContext, change: Change, seat: Seat) -> list[Message]:
    """Where the group must not learn who was last, each who finishes gets the same button."""
    was, is_now = context.games.waiting(change.before), context.games.waiting(change.after)
    goes_on = is_now is not None and is_now.discreet and seat in is_now.seats
    has_finished = was is not None and was.discreet and seat in was.seats and not goes_on
    is_news = context.games.newly_awaited(change) or context.games.has_just_ended(change)
    if change.after.is_practice or not (has_finished or is_news):
        return []
    return [links.tell_group(context.rendering(change.after))]


def _others_on_this_phone(context: EventContext, table: Table, done: Seat) -> list[Message]:
    """Where no message names who is awaited, a parent could wait for their own children."""
    waiting = context.games.waiting(table)
    if waiting is None or not waiting.discreet or done in waiting.seats:
        return []
    seats = [seat for seat in context.actor.seats(table) if seat in waiting.seats]
    if not seats:
        return []
    here = context.rendering(table)
    nudge = flex.plain(here.say(hands.STILL_TO_DO, names=here.names(seats)))
    return [nudge, context.renderer.hands(table, context.actor.require_id(), seats[:1])[-1]]


def choices(context: EventContext, table: Table, meant: Play) -> list[Choice]:
    """The sender's seats at this table that could make a secret move now."""
    if meant.place == "group":
        return []
    seats = seats_that_could(context.request, table, meant.game, meant.move)
    return [Choice(table, seat, meant) for seat in seats if meant.seat in (None, seat)]


def _mover(context: EventContext, table: Table, meant: Play) -> Seat:
    """The seat named, or else the phone's that the game awaits, unless only another could make the move."""
    if meant.seat is not None:
        context.actor.require_seat(table, meant.seat)
        return meant.seat
    seats, waiting = context.actor.require_seats(table), context.games.waiting(table)
    if len(seats) > 1:
        seats = seats_that_could(context.request, table, meant.game, meant.move) or seats
    return next((seat for seat in seats if waiting and seat in waiting.seats), seats[0])
