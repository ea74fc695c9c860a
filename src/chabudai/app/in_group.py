"""Events from a group. It is the family's real chat, so most of them are none of the bot's business."""

from collections.abc import Callable
from functools import partial

from chabudai.app import admission, guessing, privacy, saving, showing
from chabudai.app.actions import telling
from chabudai.app.deciding import decide
from chabudai.app.games import GRAMMAR, game_at
from chabudai.app.outcome import Outcome
from chabudai.app.visit import Visit
from chabudai.chat.postback import KEYBOARD
from chabudai.chat.reading.meaning import Certainty, Hearing, Request, Verb
from chabudai.games.base import Refused
from chabudai.storage.items import NewerFormat
from chabudai.table import match
from chabudai.table.model import Table
from chabudai.table.reasons import Reason


def handle(visit: Visit) -> Outcome | None:
    event = visit.event
    match event.kind:
        case "text":
            return _text(visit)
        case "media":
            return _at_table(visit, _ask_for_text, expects_answer=False)
        case "postback" if event.data != KEYBOARD:
            # LINE does not promise to say who tapped in a group, so no move is ever made this way.
            return telling.refused(visit, Table(event.chat_id), Refused(Reason.UNKNOWN_SENDER))
        case "join":
            return _at_table(visit, _welcome, expects_answer=True)
        case "member_left":
            return saving.apply(visit, event.chat_id, partial(_members_leave, visit))
        case "unsend":
            return saving.apply(visit, event.chat_id, partial(privacy.unsend, visit))
        case "leave":
            return privacy.forget_group(visit)
    return None


def _text(visit: Visit) -> Outcome | None:
    shape = GRAMMAR.read(visit.text(), Hearing(private=False), visit.event.mentions_bot)
    if shape is None and not visit.event.mentions_bot:
        return None
    if shape and shape.verb is Verb.FORGET:
        return privacy.forget_me(visit, shape)
    if shape and shape.verb is Verb.PASSPHRASE:
        return admission.try_passphrase(visit, shape)
    is_clear = shape is None or shape.meaning.certainty is Certainty.CLEAR
    return _at_table(visit, partial(_answer, shape), expects_answer=is_clear)


def _at_table(visit: Visit, act: Callable[[Visit, Table], Outcome], expects_answer: bool) -> Outcome | None:
    def if_admitted(table: Table) -> Outcome:
        if admission.is_admitted(visit, table):
            return act(visit, table)
        return (
            telling.refused(visit, table, Refused(Reason.PASSPHRASE_NEEDED))
            if expects_answer
            else Outcome(table)
        )

    try:
        return saving.apply(visit, visit.event.chat_id, if_admitted)
    except NewerFormat:
        if expects_answer:
            raise
        return None


def _answer(shape: Request | None, visit: Visit, table: Table) -> Outcome:
    text = visit.text(table)
    request = GRAMMAR.read(text, visit.hearing(table), visit.event.mentions_bot)
    if request and request.verb not in (Verb.FORGET, Verb.PASSPHRASE):
        return decide(visit, table, request)
    if shape and shape.step is not None:  # A button that names a seat which is no longer there.
        return telling.refused(visit, table, Refused(Reason.OLD_BUTTON), with_board=True)
    if not visit.event.mentions_bot:
        return Outcome(table)
    return guessing.guess(visit, table) if text else telling.shown(visit, table)


def _ask_for_text(visit: Visit, table: Table) -> Outcome:
    if guessing.as_free_text(visit, table):
        return telling.refused(visit, table, Refused(Reason.TEXT_PLEASE))
    return Outcome(table)


def _welcome(visit: Visit, table: Table) -> Outcome:
    return Outcome(table, [showing.the_menu(visit, table, welcome=True)])


def _members_leave(visit: Visit, table: Table) -> Outcome:
    """LINE gives no way to reply to this, so the next board tells of it."""
    event = visit.event
    leavers = [leaver for leaver in dict.fromkeys(event.leavers) if table.seats_of(leaver)]
    if event.is_redelivery or event.sent_at < table.turn_began_at:  # They may have come back since.
        leavers = [leaver for leaver in leavers if not visit.is_in_chat(leaver)]
    seats = tuple(sorted(seat for leaver in leavers for seat in table.seats_of(leaver)))
    return Outcome(match.leave(table, game_at(table).rules, seats, visit.moment()) if seats else table)
