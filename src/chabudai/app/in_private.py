"""Events from a 1:1 chat."""

from dataclasses import replace

from chabudai.app import admission, own_tables, privacy, private_text, saving, showing
from chabudai.app.actions import telling
from chabudai.app.games import GRAMMAR
from chabudai.app.outcome import Outcome
from chabudai.app.own_tables import OwnTables
from chabudai.app.visit import Visit
from chabudai.chat.postback import KEYBOARD, Postback
from chabudai.chat.reading.meaning import Hearing, Play, Request, Verb
from chabudai.games.base import Refused
from chabudai.table.reasons import Reason


def handle(visit: Visit) -> Outcome | None:
    event = visit.event
    if event.data == KEYBOARD:
        return None
    own = own_tables.load(visit)
    visit.home_language = own.practice.language or next((table.language for table in own.groups), None)
    if event.kind == "unsend":
        return privacy.unsend_anywhere(visit, own.stored.values())
    request = GRAMMAR.read(visit.text(), Hearing(private=True, names=()))
    if request and request.verb is Verb.FORGET:
        return privacy.forget_me(visit, request)
    if not own.groups and not admission.is_member(visit):
        return _refuse(visit, own, Reason.MEMBERS_ONLY)
    if table := own.already_took(visit):
        return saving.apply(visit, own.stored[table.id], Outcome)
    if event.kind == "follow":
        return _welcome(visit, own)
    if own.has_newer_format and not own.running:
        return _refuse(visit, own, Reason.NEWER_FORMAT)
    if event.kind == "postback":
        return _button(visit, own)
    return private_text.answer(visit, own) if visit.text() else _refuse(visit, own, Reason.TEXT_PLEASE)


def _welcome(visit: Visit, own: OwnTables) -> Outcome:
    """Someone who befriends the bot after the deal gets their hand at once."""
    hand = showing.where_we_are(visit, own.running[0]) if own.running else []
    return Outcome(own.practice, [showing.the_menu(visit, own.practice, welcome=True), *hand])


def _button(visit: Visit, own: OwnTables) -> Outcome:
    button = Postback.read(visit.event.data)
    table = next((table for table in own.all if button and table.id == button.table_id), None)
    if button and table and (request := _request_of(button)):
        return private_text.decide_at(visit, own, table, request)
    shown = [*own.running, own.practice][0]
    return telling.refused(visit, shown, Refused(Reason.OLD_BUTTON), with_board=True)


def _request_of(button: Postback) -> Request | None:
    text = button.command if button.step is None else f"{button.command} #{button.step}"
    request = GRAMMAR.read(text, Hearing(True, (), button.message_id), addressed=True)
    if request and isinstance(request.meaning, Play):
        return replace(request, meaning=replace(request.meaning, seat=button.seat))
    return request


def _refuse(visit: Visit, own: OwnTables, reason: Reason) -> Outcome:
    return telling.refused(visit, own.practice, Refused(reason))
