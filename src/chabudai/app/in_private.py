"""Events from a 1:1 chat, and finding the table and seat that each is meant for."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from chabudai.app import admission, guessing, own_tables, privacy, saving, showing
from chabudai.app.actions import playing, telling
from chabudai.app.deciding import decide
from chabudai.app.games import GRAMMAR, game_at, is_running
from chabudai.app.outcome import Outcome
from chabudai.app.own_tables import OwnTables
from chabudai.app.visit import Visit
from chabudai.chat.cards import parts, questions
from chabudai.chat.postback import KEYBOARD, Postback
from chabudai.chat.reading.meaning import Certainty, Hearing, Play, Request, Verb
from chabudai.chat.reading.vocabulary import HAND
from chabudai.games.base import Refused
from chabudai.table.model import Table
from chabudai.table.reasons import Reason

Reading = tuple[Table, Request]


def handle(visit: Visit) -> Outcome | None:
    event = visit.event
    if event.data == KEYBOARD:
        return None
    own = own_tables.load(visit)
    visit.home_language = own.practice.language or next((table.language for table in own.groups), None)
    if event.kind == "unsend":
        outcomes = [saving.apply(visit, own.stored[t.id], partial(privacy.unsend, visit)) for t in own.groups]
        return max(outcomes, key=lambda outcome: bool(outcome.label), default=None)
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
    return _text(visit, own) if visit.text() else _refuse(visit, own, Reason.TEXT_PLEASE)


def _welcome(visit: Visit, own: OwnTables) -> Outcome:
    """Someone who befriends the bot after the deal gets their hand at once."""
    hand = showing.where_we_are(visit, own.running[0]) if own.running else []
    return Outcome(own.practice, [showing.the_menu(visit, own.practice, welcome=True), *hand])


def _button(visit: Visit, own: OwnTables) -> Outcome:
    button = Postback.read(visit.event.data)
    table = next((table for table in own.all if button and table.id == button.table_id), None)
    if button and table:
        text = button.command if button.step is None else f"{button.command} #{button.step}"
        request = GRAMMAR.read(text, Hearing(True, (), button.message_id), addressed=True)
        if request and isinstance(request.meaning, Play):
            request = replace(request, meaning=replace(request.meaning, seat=button.seat))
        if request:
            return _at(visit, own, table, lambda table: decide(visit, table, request))
    return telling.refused(
        visit, [*own.running, own.practice][0], Refused(Reason.OLD_BUTTON), with_board=True
    )


def _text(visit: Visit, own: OwnTables) -> Outcome:
    read = ((table, GRAMMAR.read(visit.text(table), visit.hearing(table))) for table in own.all)
    readings = [(table, request) for table, request in read if request]
    options = _choices(visit, [r for r in readings if r[1].meaning.certainty > Certainty.UNLIKELY])
    if not options and not any(_is_surely_a_command(*reading) for reading in readings):
        words = [
            (table, Request(play)) for table in own.groups if (play := guessing.as_free_text(visit, table))
        ]
        readings, options = words or readings, _choices(visit, words)
    if not readings:
        return guessing.guess(visit, own.practice)
    # It may have been meant for a table that has moved on since it was sent.
    may_be_late = len(own.running) > 1 and any(t.turn_began_at > visit.event.sent_at for t in own.groups)
    if len(options) > 1 or (options and may_be_late):
        return Outcome(own.practice, [playing.ask_which(visit, options[0].table, options, may_be_late)])
    if readings[0][1].verb in (Verb.HAND, Verb.BOARD) and len(own.running) > 1:
        return _ask_which_hand(visit, own)
    if options:
        readings = [reading for reading in readings if reading[0] is options[0].table]
    table, request = max(readings, key=lambda reading: _fitness(*reading))
    if (
        table.is_practice
        and request.verb in (Verb.END, Verb.AGAIN, None)
        and not _is_for_practice(table, request)
    ):
        return _refuse(visit, own, Reason.BELONGS_IN_GROUP)
    return _at(visit, own, table, lambda table: decide(visit, table, request))


def _choices(visit: Visit, readings: list[Reading]) -> list[playing.Choice]:
    plays = ((table, request.meaning) for table, request in readings if isinstance(request.meaning, Play))
    return [choice for table, play in plays for choice in playing.choices(visit, table, play)]


def _is_surely_a_command(table: Table, request: Request) -> bool:
    """While a secret word is awaited, everyday words such as スタート or はな are that word."""
    in_practice = table.is_practice and is_running(table) and _is_for_practice(table, request)
    return request.meaning.certainty is Certainty.CLEAR or in_practice


def _is_for_practice(practice: Table, request: Request) -> bool:
    meaning = request.meaning
    if isinstance(meaning, Play):
        is_its_game = is_running(practice) and game_at(practice).chat.game == meaning.game
        return is_its_game or meaning.place != "group" or request.step is not None
    if meaning.verb is Verb.END:
        return is_running(practice) or request.step is not None
    return meaning.verb is Verb.AGAIN and practice.match is not None


def _fitness(table: Table, request: Request) -> tuple[bool, ...]:
    """The table that a request suits best has the greatest."""
    meaning = request.meaning
    if isinstance(meaning, Play) and meaning.place != "group":
        is_its_game = table.activity is not None and table.activity.game == meaning.game
        return is_its_game, is_running(table), table.activity is not None
    if request.verb in (Verb.HAND, Verb.BOARD, Verb.RULES):
        return is_running(table), table.activity is not None
    return (table.is_practice,)


def _ask_which_hand(visit: Visit, own: OwnTables) -> Outcome:
    scene = showing.scene(visit, own.practice)
    buttons = [
        (
            parts.label(scene, game_at(table).chat.title),
            playing.describe(visit, table),
            {"type": "postback", "data": Postback(table.id, HAND.text.ja).data},
        )
        for table in own.running
    ]
    return Outcome(own.practice, [questions.which(scene, True, buttons)])


def _at(visit: Visit, own: OwnTables, target: Table, act: Callable[[Table], Outcome]) -> Outcome:
    def if_still_seated(table: Table) -> Outcome:
        if table.is_practice or table.seats_of(visit.phone):
            return act(table)
        return telling.refused(visit, table, Refused(Reason.NOT_SEATED))

    return saving.apply(visit, own.stored[target.id], if_still_seated)


def _refuse(visit: Visit, own: OwnTables, reason: Reason) -> Outcome:
    return telling.refused(visit, own.practice, Refused(reason))
