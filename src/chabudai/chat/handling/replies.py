"""The way to the service's door, and the replies that actions share."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import partial

from chabudai.chat import flex
from chabudai.chat.flex import Message
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.messages import links, menu, parts, questions
from chabudai.chat.messages.refusals import IN_NO_GAME, MAY_JOIN_NOW, REFUSALS, STARTED_AFRESH
from chabudai.games.base import Objection, Refused, Seat
from chabudai.language import Text
from chabudai.service import door
from chabudai.service.commands import Command
from chabudai.service.door import Intent
from chabudai.table import arrivals, history, owed
from chabudai.table.model import Change, Table
from chabudai.table.reasons import Reason


@dataclass(frozen=True)
class Reply:
    messages: list[Message] = field(default_factory=list)
    call_out: Message | None = None
    """A mention of those newly awaited. It goes just ahead of the board, and makes the reply ring."""
    label: str = ""
    """For the log."""
    board_step: int | None = None
    """Where it ends with the board."""

    def __bool__(self) -> bool:
        return bool(self.messages)

    def after(self, *messages: Message) -> "Reply":
        return replace(self, messages=[*messages, *self.messages])


SILENCE = Reply()
IGNORING = Intent(lambda change: SILENCE, refuse=lambda refusal: SILENCE, needs_no_record=True)


def doing(context: EventContext, command: Command) -> Intent[Reply]:
    return Intent(partial(changed, context), (command,))


def showing(message: Callable[[], Message]) -> Intent[Reply]:
    return Intent(lambda change: Reply([message()]), needs_no_record=True)


def at_table(context: EventContext, table_id: str, parse: Callable[[Table], Intent[Reply]]) -> Reply:
    result = door.handle(
        context.request, table_id, lambda table: _with_damage_told(context, table, parse(table))
    )
    table, event = result.table, context.event
    context.outboxes.append(result.outbox)
    if table.id == event.chat_id:
        context.large_text = table.large_text
    if result.outcome == "duplicate":  # A spent token and retry keys keep this from doubling.
        first = history.find(table, context.request.key)
        was_answered = event.reply_token and first and first.what != "ignored"
        return Reply(_once_more(context, table) if was_answered else [], label="duplicate")
    reply = SILENCE if result.shown is None else result.shown
    return replace(reply, label="saved") if result.outcome == "saved" else reply


def _once_more(context: EventContext, table: Table) -> list[Message]:
    if context.answer_to_a_copy:
        try:
            return context.answer_to_a_copy(table)
        except Refused as refusal:
            return [sentence(context, table, refusal)]
    may_see = not context.event.is_private or table.is_practice or context.actor.seats(table)
    return where_we_are(context, table) if may_see else []


def _with_damage_told(context: EventContext, table: Table, intent: Intent[Reply]) -> Intent[Reply]:
    """Whatever changes a damaged table is a fresh start. All else is answered with the offer of one."""

    def present(change: Change) -> Reply:
        reply, is_afresh = intent.present(change), change.after != table and not intent.is_trial
        if reply and is_afresh:
            return reply.after(flex.plain(context.rendering(change.after).say(STARTED_AFRESH)))
        return reply and reply.after(sentence(context, table, Refused(Reason.DAMAGED)))

    def refuse(refusal: Refused) -> Reply:
        reply, is_served = intent.refuse(refusal), refusal.reason is not Reason.PASSPHRASE_NEEDED
        reply = reply and replace(reply, messages=[the_menu(context, table)] if is_served else reply.messages)
        return reply and reply.after(sentence(context, table, Refused(Reason.DAMAGED)))

    return replace(intent, present=present, refuse=refuse) if table.is_damaged else intent


def where_we_are(context: EventContext, table: Table) -> list[Message]:
    """The whole of the table, as this chat may see it. It makes up for any message that was lost."""
    here = context.rendering(table, with_links=table.activity is not None)
    if here.takes_moves:
        context.tells(table, owed.told_by_a_board(table))
    if table.activity is None:
        closed = [flex.plain(here.say(questions.LOBBY_CLOSED))] if owed.first(table, "board") else []
        return [*context.renderer.last_result(table, here), *closed, the_menu(context, table)]
    if here.takes_moves:
        return context.renderer.board(table, here)
    user_id = context.actor.require_id()
    if table.match is None:
        told, url = here.say(REFUSALS[Reason.NOT_STARTED]), context.renderer.links.url(table, user_id)
        return [parts.notice(told, links.open_table(here, url)) if url else flex.plain(told)]
    context.tells(table, (entry for entry in table.owed if (entry.about, entry.to) == ("hand", user_id)))
    return context.renderer.hands_and_board(table, user_id, here)


def the_menu(context: EventContext, table: Table, welcome: bool = False) -> Message:
    solo_games = [name for name, rules in context.games.items() if rules.computer]
    return menu.menu(context.rendering(table), context.chats.all, solo_games, welcome)


def shown(context: EventContext, table: Table) -> Reply:
    """If no board has told of the present wait, this one calls on whoever is awaited."""
    awaited = owed.awaited(context.games, table) if owed.first(table, "board") else ()
    return Reply(where_we_are(context, table), _call_out(context, table, awaited), board_step=table.step)


def changed(context: EventContext, change: Change) -> Reply:
    """The whole board, calling out those whom the game has just begun to wait for."""
    table, awaited = change.after, context.games.newly_awaited(change)
    return Reply(where_we_are(context, table), _call_out(context, table, awaited), board_step=table.step)


def _call_out(context: EventContext, table: Table, seats: tuple[Seat, ...]) -> Message | None:
    if context.event.is_private or not seats:
        return None
    return flex.mentioning(table.users_of(seats), context.renderer.headline(table, context.rendering(table)))


def sentence(context: EventContext, table: Table, refusal: Refused) -> Message:
    here, waiting = context.rendering(table), context.games.waiting(table)
    awaited = here.names(waiting.seats) if waiting and not waiting.discreet else ""
    return flex.plain(here.say(_wording(context, table, refusal.reason), awaited=awaited, **refusal.details))


def _wording(context: EventContext, table: Table, reason: Enum) -> Text:
    """What a sentence tells its reader to do must be open to them."""
    if reason is Reason.NOT_SEATED and arrivals.may_join(table, context.games, context.actor.user_id):
        return IN_NO_GAME if context.event.is_private else MAY_JOIN_NOW
    if reason is Objection.GAME_OVER and not context.actor.seats(table):  # Their もういちど is only talk.
        reason = Reason.NO_GAME
    if reason is Reason.NO_GAME and context.event.is_private:
        return IN_NO_GAME
    wordings = (REFUSALS, *(chat.help.refusals for chat in context.chats.all))
    return next(known[reason] for known in wordings if reason in known)


def refused(context: EventContext, table: Table, refusal: Refused, with_board: bool = False) -> Reply:
    board = where_we_are(context, table) if with_board else []
    return Reply([sentence(context, table, refusal), *board], label="refused")
