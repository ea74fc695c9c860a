"""Events from a 1:1 chat."""

from dataclasses import replace

from chabudai.chat.handling import media, private_text, replies, typed_mentions
from chabudai.chat.handling.actions import privacy
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.handling.replies import IGNORING, SILENCE, Reply
from chabudai.chat.parsing.meaning import Certainty, Command, ParseContext, Parsed, Play, Verb
from chabudai.chat.postback import KEYBOARD, Postback
from chabudai.chat.today.grammar import VERBS as TODAYS_VERBS
from chabudai.games.base import Refused
from chabudai.service import own_tables, timing
from chabudai.service.own_tables import OwnTables
from chabudai.table.model import Table
from chabudai.table.reasons import Reason


def handle(context: EventContext) -> Reply:
    event = context.event = typed_mentions.resolved(context)
    if event.data == KEYBOARD:
        return SILENCE
    own = own_tables.load(context.request)
    context.home_language = own.practice.language or next(
        (t.language for t in (*own.groups, *own.linked)), None
    )
    context.large_text = own.practice.large_text
    if event.kind == "unsend":
        return _unsend(context, own)
    parsed = context.chats.grammar.read(context.text(), ParseContext(private=True, names=()))
    if parsed and parsed.verb is Verb.FORGET:
        return privacy.forget_me(context, parsed)
    if parsed and parsed.verb is Verb.NEW_LINK:
        return privacy.new_link(context, own)
    if reason := own_tables.objection(context.request, own):
        return _refuse(context, own, reason)
    if (reply := _for_today(context, own, parsed)) is not None:
        return reply
    if table := own_tables.already_took(context.request, own):
        return replies.at_table(context, table.id, lambda table: IGNORING)
    if event.kind == "follow":
        return _welcome(context, own)
    if table_id := _unreadable_table_meant(context, own, parsed):
        return _unreadable(context, own, table_id)
    if event.kind == "media":
        return media.ask_for_text(context, *own.groups)
    if event.kind == "postback":
        return _button(context, own)
    if not context.text():
        return _refuse(context, own, Reason.TEXT_PLEASE)
    reply = private_text.answer(context, own)
    own_tables.size_seats(context.request, own, bool(context.large_text))
    return reply


def _unsend(context: EventContext, own: OwnTables) -> Reply:
    """Erasing comes first, so that nothing else that fails can keep the word."""
    reply = privacy.unsend(context, (table.id for table in own.listed))
    if own_tables.objection(context.request, own) is None:
        timing.note_private_unsend(context.request, context.event.message_id)
    return reply


def _for_today(context: EventContext, own: OwnTables, typed: Parsed | None) -> Reply | None:
    """It needs no seat."""
    button = Postback.read(context.event.data)
    parsed = context.chats.grammar.read_button(button.command, ParseContext(True, ())) if button else typed
    said = parsed and parsed.meaning
    if not isinstance(said, Command) or said.verb not in TODAYS_VERBS:
        return None
    may_be_a_word = said.verb is Verb.SCRAPBOOK and not (button or said.handle)
    if may_be_a_word and private_text.awaits_a_word(context, own):
        return None
    from chabudai.chat.handling.actions.today import private

    return private.answer(context, own, said, button)


def _unreadable_table_meant(context: EventContext, own: OwnTables, parsed: Parsed | None) -> str | None:
    """That of a button, or with no other game on, any that the words may have been for."""
    if button := Postback.read(context.event.data):
        return button.table_id if button.table_id in own.unreadable else None
    is_about_a_game = parsed is None or parsed.verb in (None, Verb.HAND, Verb.BOARD, Verb.END, Verb.AGAIN)
    return next(iter(own.unreadable), None) if is_about_a_game and not own.running else None


def _unreadable(context: EventContext, own: OwnTables, table_id: str) -> Reply:
    reply = _refuse(context, own, own.unreadable[table_id])
    if own.practice.is_damaged:
        return replace(reply, messages=[*reply.messages, replies.the_menu(context, own.practice)])
    return reply


def _welcome(context: EventContext, own: OwnTables) -> Reply:
    """Someone who befriends the bot after the deal gets their hand at once."""
    hand = replies.where_we_are(context, own.running[0]) if own.running else []
    return Reply([replies.the_menu(context, own.practice, welcome=True), *hand])


def _button(context: EventContext, own: OwnTables) -> Reply:
    button = Postback.read(context.event.data)
    table = next((table for table in own.all if button and table.id == button.table_id), None)
    if button and table and (parsed := _read(context, button, table)):
        return private_text.answer_at(context, table, parsed)
    shown = [*own.running, own.practice][0]
    return replies.refused(context, shown, Refused(Reason.OLD_BUTTON), with_board=True)


def _read(context: EventContext, button: Postback, table: Table) -> Parsed | None:
    parsing = replace(context.parsing(table), names=(), message_id=button.message_id)
    parsed = context.chats.grammar.read_button(button.command, parsing)
    parsed = parsed and replace(parsed, step=button.step)
    if parsed and isinstance(parsed.meaning, Play):
        return replace(parsed, meaning=replace(parsed.meaning, seat=button.seat))
    if parsed and parsed.verb is Verb.HAND and button.seat is not None:
        return replace(parsed, meaning=Command(Verb.HAND, Certainty.CLEAR, seats=(button.seat,)))
    return parsed


def _refuse(context: EventContext, own: OwnTables, reason: Reason) -> Reply:
    return replies.refused(context, own.practice, Refused(reason))
