"""Events from a group. It is the family's real chat, so most of them are none of the bot's business."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from chabudai.chat.handling import (
    dispatch,
    expiry,
    guessing,
    media,
    quotes,
    replies,
    small_talk,
    typed_mentions,
)
from chabudai.chat.handling.actions import privacy
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.handling.replies import IGNORING, SILENCE, Reply
from chabudai.chat.messages import questions
from chabudai.chat.parsing.meaning import Certainty, Command, ParseContext, Parsed, Verb
from chabudai.chat.parsing.phrase import fold
from chabudai.chat.parsing.vocabulary import FORGET
from chabudai.chat.postback import KEYBOARD
from chabudai.games.base import Refused
from chabudai.service import commands as c
from chabudai.service import erasure
from chabudai.service.door import Intent
from chabudai.service.tables import TABLES
from chabudai.table.model import Table
from chabudai.table.reasons import Reason
from chabudai.table.stored_format import NewerFormat


def handle(context: EventContext) -> Reply:
    event = context.event
    if event.message_id:
        context.front_end.recent.heard(event.message_id)
    match event.kind:
        case "text":
            return _text(context)
        case "media":
            with suppress(NewerFormat):
                return media.ask_for_text(context, TABLES.current(context.request, event.chat_id))
        case "postback" if event.data != KEYBOARD:
            # LINE does not promise to say who tapped in a group, so no move is ever made this way.
            return replies.refused(context, context.no_table, Refused(Reason.UNKNOWN_SENDER))
        case "join":
            return _at_the_table(context, partial(_welcome, context), expects_answer=True)
        case "member_left":  # This cannot be replied to. A push tells whoever is awaited next.
            leaving = replace(IGNORING, commands=(c.MembersLeft(event.leavers),), needs_no_record=False)
            return replies.at_table(context, event.chat_id, lambda table: leaving)
        case "unsend":
            return privacy.unsend(context, [event.chat_id])
        case "leave" if erasure.forget_group(context.request, event.chat_id):
            return Reply(label="erased")
    return SILENCE


def _text(context: EventContext) -> Reply:
    context.event = typed_mentions.resolved(context)
    mentions_bot = context.event.mentions_bot
    shape = context.chats.grammar.read(context.text(), ParseContext(private=False), mentions_bot)
    if shape is None and not mentions_bot and not quotes.may_quote_the_bot(context):
        return SILENCE
    if shape and shape.verb is Verb.FORGET:
        return _forget(context, shape)
    if shape and shape.verb is Verb.PASSPHRASE:
        return _try_passphrase(context, shape)
    is_clear = shape.meaning.certainty is Certainty.CLEAR if shape else mentions_bot
    return _at_the_table(context, partial(_intent, context, shape), expects_answer=is_clear)


def _forget(context: EventContext, parsed: Parsed) -> Reply:
    """忘れて😅 is "never mind"."""
    if parsed.addressed or not small_talk.is_decorated(context, parsed):
        return privacy.forget_me(context, parsed)
    if not small_talk.is_as_taught(context, FORGET):
        return SILENCE
    here = context.rendering(context.no_table)
    return Reply([questions.did_you_mean(here, here.say(FORGET), here.sends(FORGET))])


def _try_passphrase(context: EventContext, parsed: Parsed) -> Reply:
    if not context.request.service.passphrase:
        return SILENCE
    assert isinstance(parsed.meaning, Command)
    # A passphrase may end in #1, which the grammar takes for a step.
    ending = "" if parsed.step is None else "#" + fold(context.text()).rpartition("#")[2]
    trying = (c.TryPassphrase(parsed.meaning.argument + ending),)

    def refuse(table: Table, refusal: Refused) -> Reply:
        is_talk = refusal.reason in (Reason.ALREADY_ADMITTED, Reason.UNSENT, Reason.TOO_LATE)
        return SILENCE if is_talk else replies.refused(context, table, refusal)

    def parse(table: Table) -> Intent[Reply]:
        return replace(_welcome(context, table), commands=trying, refuse=partial(refuse, table))

    return replies.at_table(context, context.event.chat_id, parse)


def _at_the_table(
    context: EventContext, parse: Callable[[Table], Intent[Reply]], expects_answer: bool
) -> Reply:
    def parse_discreetly(table: Table) -> Intent[Reply]:
        intent = parse(table)

        def refuse(refusal: Refused) -> Reply:
            if refusal.reason is Reason.PASSPHRASE_NEEDED and expects_answer:
                return replies.refused(context, table, refusal)
            return (
                SILENCE
                if refusal.reason in (Reason.PASSPHRASE_NEEDED, Reason.UNSENT)
                else intent.refuse(refusal)
            )

        return replace(intent, refuse=refuse)

    try:
        return replies.at_table(context, context.event.chat_id, parse_discreetly)
    except NewerFormat:
        if expects_answer:
            raise
        return SILENCE


def _intent(context: EventContext, shape: Parsed | None, table: Table) -> Intent[Reply]:
    text = context.text(table)
    parsed = context.chats.grammar.read(text, context.parsing(table), context.event.mentions_bot)
    if intent := quotes.intent(context, table, parsed) or (shape and expiry.intent(context, table, shape)):
        return intent
    if parsed and parsed.verb not in (Verb.FORGET, Verb.PASSPHRASE):
        return dispatch.intent(context, table, parsed)
    return Intent(lambda change: _to_no_command(context, shape, table), needs_no_record=True)


def _to_no_command(context: EventContext, shape: Parsed | None, table: Table) -> Reply:
    if shape and shape.step is not None:  # A button that names a seat which is no longer there.
        return replies.refused(context, table, Refused(Reason.OLD_BUTTON), with_board=True)
    if not context.event.mentions_bot:
        return SILENCE
    return guessing.guess(context, table) if context.text(table) else replies.shown(context, table)


def _welcome(context: EventContext, table: Table) -> Intent[Reply]:
    return replies.showing(lambda: replies.the_menu(context, table, welcome=True))
