"""Taking seats, dealing, and the ways out: skipping, leaving and ending."""

from contextlib import suppress
from functools import partial
from typing import cast

from chabudai.chat import flex
from chabudai.chat.handling import replies
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.handling.replies import Reply, doing
from chabudai.chat.messages import questions
from chabudai.chat.messages.lobby import RENAMED, WELCOME_BACK
from chabudai.chat.parsing.meaning import Certainty, Command, Verb
from chabudai.games.base import Level, Refused, Seat
from chabudai.language import Text
from chabudai.service import commands as c
from chabudai.service.door import Intent
from chabudai.service.moves import seats_to_leave, seats_to_skip
from chabudai.table import match
from chabudai.table.leaving import foresee
from chabudai.table.model import Change, Table
from chabudai.wording.leaving import LEFT_TO_COMPUTER


def open_game(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    return doing(
        context, c.OpenLobby(said.game, cast(Level, said.argument or "normal"), context.language_typed)
    )


def join(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    def present(change: Change) -> Reply:
        """A board looks the same whoever plays a seat, so a sentence tells of one that is taken back."""
        reply, here = replies.changed(context, change), context.rendering(change.after)
        seats = zip(table.players, change.after.players, strict=False)
        back = [seat for seat, (was, now) in enumerate(seats) if was.level and not now.level]
        return reply.after(flex.plain(here.say(WELCOME_BACK, names=here.names(back)))) if back else reply

    return Intent(present, (c.AddChild(said.argument) if said.verb is Verb.CHILD else c.Join(),))


def add_computer(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    return doing(context, c.AddComputer(cast(Level, said.argument)))


def rename(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    def present(change: Change) -> Reply:
        """With no seat, no board would show it."""
        name = dict(change.after.nicknames)[context.actor.require_id()]
        return Reply([flex.plain(context.rendering(table).say(RENAMED, name=name))])

    renaming = c.Rename(said.argument, next(iter(said.seats), None))
    has_a_seat = said.seats or context.actor.own_seat(table) is not None
    return doing(context, renaming) if has_a_seat else Intent(present, (renaming,))


def start(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    return doing(context, c.Deal())


def undo_start(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    return doing(context, c.TakeBackDeal())


def again(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    last = match.require_match(table)
    if said.certainty is not Certainty.CLEAR:  # From an onlooker it is only talk.
        context.actor.require_seats(table)
    return doing(context, c.Rematch(said.game or last.game))


def skip(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    absent = partial(seats_to_skip, context.games, context.actor, table, said.seats)
    skipping = (c.SkipSeats(said.seats),)
    with suppress(Refused):  # The door will say why.
        if said.confirmed and absent() == said.seats:
            return Intent(partial(_with_stand_in_told, context, questions.PLAYED_FOR, said.seats), skipping)
    return Intent(
        lambda _: Reply([questions.skip(context.rendering(table), absent())]), skipping, is_trial=True
    )


def leave(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    seats, commands = (
        seats_to_leave(context.games, context.actor, table, said.seats),
        (c.LeaveSeats(said.seats),),
    )
    if (leaving := foresee(table, context.games, seats)).is_final and not said.confirmed:
        asking = Reply([questions.leave(context.rendering(table), seats, leaving)])
        return Intent(lambda change: asking, commands, is_trial=True)
    return Intent(partial(_with_stand_in_told, context, LEFT_TO_COMPUTER, seats), commands)


def end(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    def ask(change: Change) -> Reply:
        return Reply([questions.end(context.rendering(table), context.chats.at(table).title)])

    # Tried before asking, so that a game which is over says so at once.
    return doing(context, c.EndGame()) if said.confirmed else Intent(ask, (c.EndGame(),), is_trial=True)


def _with_stand_in_told(
    context: EventContext, wording: Text, seats: tuple[Seat, ...], change: Change
) -> Reply:
    """The board tells a stand-in's moves as the seat's own, so a sentence first says who made them."""
    reply, before = replies.changed(context, change), change.before
    if not (context.games.at(before).computer and context.games.is_running(before)):
        return reply
    here = context.rendering(before)
    return reply.after(flex.plain(here.say(wording, names=here.names(seats))))
