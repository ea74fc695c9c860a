"""Text in a 1:1 chat: what it is, and which of the sender's tables and seats it is for."""

from typing import NamedTuple

from chabudai.app import guessing, saving, showing
from chabudai.app.actions import playing, telling
from chabudai.app.deciding import decide
from chabudai.app.games import GRAMMAR, game_at, is_running, waiting_at
from chabudai.app.outcome import Outcome
from chabudai.app.own_tables import OwnTables
from chabudai.app.visit import Visit
from chabudai.chat.cards import parts, questions
from chabudai.chat.reading.meaning import Certainty, Command, Hearing, Play, Request, Verb
from chabudai.chat.reading.phrase import fold
from chabudai.chat.reading.vocabulary import HAND
from chabudai.games.base import Objection, Refused
from chabudai.table.model import Table
from chabudai.table.reasons import Reason

_GOOD_SECRET_WORDS = (Verb.LANGUAGE, Verb.ALBUM, Verb.SETTINGS, Verb.PASSPHRASE)
"""English and きろく are likelier to be an answer than a wish, while an answer is awaited."""


class Reading(NamedTuple):
    """What the text means at one table. Each has its own names."""

    table: Table
    request: Request


def answer(visit: Visit, own: OwnTables) -> Outcome:
    """The first that fits: a secret move that can be made, the word that is awaited, a command, a guess."""
    commands = [
        Reading(table, request)
        for table in own.all
        if (request := GRAMMAR.read(visit.text(table), visit.hearing(table)))
    ]
    if outcome := _secret_move(visit, own, commands):
        return outcome
    if not commands and _asks_for_the_hand(visit.text()):
        return guessing.guess(visit, own.practice)
    words = [Reading(t, Request(play)) for t in own.groups if (play := guessing.as_free_text(visit, t))]
    if words and not any(map(_is_surely_a_command, commands)):
        return _secret_move(visit, own, words) or decide_at(visit, own, *words[0])
    if commands:
        return _command(visit, own, commands)
    if any(_awaits_a_move_in_the_group(visit, table) for table in own.groups):
        return telling.refused(visit, own.practice, Refused(Reason.BELONGS_IN_GROUP))
    return guessing.guess(visit, own.practice)


def _asks_for_the_hand(text: str) -> bool:
    """てふだ みせて is nobody's secret word. A hand, in English, may be."""
    return any(key in fold(text) for key in HAND.keys if not key.isascii())


def _awaits_a_move_in_the_group(visit: Visit, table: Table) -> bool:
    """For a card's number typed under the hand, or the answer to a card that is up."""
    waiting = waiting_at(table)
    if waiting is None or waiting.discreet:
        return False
    seats = [seat for seat in table.seats_of(visit.phone) if seat in waiting.seats]
    if not seats:
        return False
    chat, view, in_group = game_at(table).chat, showing.view_of(table, None), Hearing(private=False)
    return visit.text().isdigit() or chat.read_free_text(visit.text(), view, seats[0], in_group) is not None


def decide_at(visit: Visit, own: OwnTables, target: Table, request: Request) -> Outcome:
    def if_still_seated(table: Table) -> Outcome:
        if table.is_practice or table.seats_of(visit.phone):
            return decide(visit, table, request)
        return telling.refused(visit, table, Refused(Reason.NOT_SEATED))

    return saving.apply(visit, own.stored[target.id], if_still_seated)


def _secret_move(visit: Visit, own: OwnTables, readings: list[Reading]) -> Outcome | None:
    """Makes the move if one seat can, and asks if several can. None if none can."""
    choices = [
        choice
        for table, request in readings
        if isinstance(request.meaning, Play)
        for choice in playing.choices(visit, table, request.meaning)
    ]
    if not choices:
        return None
    # It may have been meant for a table that has moved on since it was sent.
    may_be_late = len(own.groups) > 1 and any(t.turn_began_at > visit.event.sent_at for t in own.groups)
    if len(choices) > 1 or may_be_late:
        return Outcome(own.practice, [playing.ask_which(visit, choices[0].table, choices, may_be_late)])
    return decide_at(visit, own, *next(reading for reading in readings if reading.table is choices[0].table))


def _command(visit: Visit, own: OwnTables, readings: list[Reading]) -> Outcome:
    best = max(readings, key=_fitness)
    if best.request.verb in (Verb.HAND, Verb.BOARD) and len(own.running) > 1:
        return _ask_which_hand(visit, own)
    if [table.is_practice for table in own.running] == [True]:  # No group is there to send them to.
        if best.request.verb is Verb.LEAVE:
            return decide_at(visit, own, own.practice, Request(Command(Verb.END, Certainty.CLEAR)))
        if best.request.verb is Verb.SKIP:
            return telling.refused(visit, own.practice, Refused(Objection.NOBODY_TO_SKIP), with_board=True)
    if _is_public_move(best.request) and not _is_practice_move(best):
        return telling.refused(visit, own.practice, Refused(Reason.BELONGS_IN_GROUP))
    return decide_at(visit, own, *best)


def _is_surely_a_command(reading: Reading) -> bool:
    """While a secret word is awaited, everyday words such as スタート are that word."""
    request = reading.request
    is_clear = request.meaning.certainty is Certainty.CLEAR and request.verb not in _GOOD_SECRET_WORDS
    return is_clear or (is_running(reading.table) and _is_practice_move(reading))


def _is_public_move(request: Request) -> bool:
    meaning = request.meaning
    return meaning.place == "group" if isinstance(meaning, Play) else meaning.verb in (Verb.END, Verb.AGAIN)


def _is_practice_move(reading: Reading) -> bool:
    """A game against the computer is played in the 1:1 chat, public moves and all."""
    table, request = reading
    if not table.is_practice or not _is_public_move(request):
        return False
    if request.step is not None:  # Its button, however old.
        return True
    if request.verb is Verb.AGAIN:
        return table.match is not None
    return is_running(table) and (request.verb is Verb.END or _is_its_game(reading))


def _is_its_game(reading: Reading) -> bool:
    meaning, activity = reading.request.meaning, reading.table.activity
    return isinstance(meaning, Play) and activity is not None and activity.game == meaning.game


def _fitness(reading: Reading) -> tuple[bool, ...]:
    """What is about a game goes to a table that has one, and all else to the sender's own."""
    table, request = reading
    is_secret_move = request.verb is None and not _is_public_move(request)
    if is_secret_move or request.verb in (Verb.HAND, Verb.BOARD, Verb.RULES):
        return _is_its_game(reading), is_running(table), table.activity is not None
    return (table.is_practice,)


def _ask_which_hand(visit: Visit, own: OwnTables) -> Outcome:
    scene = showing.scene(visit, own.practice)
    buttons = [
        (
            parts.label(scene, game_at(table).chat.title),
            playing.describe(visit, table),
            showing.scene(visit, table).asks(HAND),
        )
        for table in own.running
    ]
    return Outcome(own.practice, [questions.which(scene, True, buttons)])
