"""Text in a 1:1 chat: what it is, and which of the sender's tables and seats it is for."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from chabudai.chat.handling import dispatch, expiry, free_text, guessing, replies, which
from chabudai.chat.handling.actions import moves
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.handling.replies import Reply
from chabudai.chat.parsing.meaning import Certainty, Command, ParseContext, Parsed, Play, Verb
from chabudai.chat.parsing.phrase import fold
from chabudai.chat.parsing.vocabulary import HAND
from chabudai.games.base import Objection, Refused
from chabudai.service.door import Intent
from chabudai.service.own_tables import OwnTables
from chabudai.table.model import Table
from chabudai.table.reasons import Reason

if TYPE_CHECKING:
    from chabudai.chat.handling.actions.today.bare_word import BareWord

_GOOD_SECRET_WORDS = (Verb.LANGUAGE, Verb.ALBUM, Verb.SETTINGS, Verb.PASSPHRASE, Verb.SCRAPBOOK)
"""English and きろく are likelier to be an answer than a wish, while an answer is awaited."""


class Reading(NamedTuple):
    """What the text means at one table. Each has its own names."""

    table: Table
    parsed: Parsed


def answer(context: EventContext, own: OwnTables) -> Reply:
    """The first that fits: a secret move, a word that is awaited, a command, an early word, a guess."""
    commands = [
        Reading(table, parsed)
        for table in own.all
        if (parsed := context.chats.grammar.read(context.text(table), context.parsing(table)))
    ]
    any_text = [Reading(t, Parsed(play)) for t in own.groups for play in free_text.readings(context, t)]
    words = [reading for reading in any_text if reading.parsed.meaning.certainty is Certainty.CLEAR]
    # A table that awaits a word comes before one that would take it early.
    early_only = {reading.table.id for reading in any_text if words and reading not in words}
    if (
        outcome := _secret_move(context, own, [c for c in commands if c.table.id not in early_only])
    ) is not None:
        return outcome
    if not commands and _asks_for_the_hand(context.text(), any_text):
        return guessing.guess(context, own.practice)
    todays = _todays_word(context, own, commands)
    if todays and (outcome := todays.if_awaited(_choices(context, words or any_text))) is not None:
        return outcome
    if words and not any(_is_surely_a_command(own, command) for command in commands):
        return _word(context, own, words)
    if commands and todays and todays.text != context.text() and (outcome := todays.if_likely()) is not None:
        return outcome
    if commands:
        return expiry.answer_privately(context, own, commands[0].parsed) or _command(context, own, commands)
    may_be_a_word = any_text and not context.text().isdigit()
    if not may_be_a_word and any(_awaits_a_move_in_the_group(context, table) for table in own.groups):
        return replies.refused(context, own.practice, Refused(Reason.BELONGS_IN_GROUP))
    # さんま is a fish before it is a slip for さんか.
    is_word = context.chats.grammar.lexicon.is_word
    if (any_text or todays) and (is_word(context.text()) or not guessing.suggestion(context, own.practice)):
        outcome = todays.if_likely() if todays and not any_text else _word(context, own, any_text)
    return guessing.guess(context, own.practice) if outcome is None else outcome


def awaits_a_word(context: EventContext, own: OwnTables) -> bool:
    plays = (play for table in own.groups for play in free_text.readings(context, table))
    return any(play.certainty is Certainty.CLEAR for play in plays)


def _todays_word(context: EventContext, own: OwnTables, commands: list[Reading]) -> "BareWord | None":
    """Unless its game is on, こたえ りんご is as good as りんご."""
    if not any(table.today for table in own.listed):
        return None
    from chabudai.chat.handling.actions.today.bare_word import BareWord

    for reading in commands:
        said = reading.parsed.meaning
        if isinstance(said, Play) and said.ends_in_text:
            is_a_childs = said.seat is not None and reading.table.players[said.seat].child
            word = context.text() if is_a_childs else said.move.text
            is_on = any(other.table in own.running and _is_its_game(other) for other in commands)
            return BareWord(context, own, word) if word and not is_on else None
        if said.certainty is Certainty.CLEAR or _is_surely_a_command(own, reading):
            return None
    return BareWord(context, own, context.text())


def _asks_for_the_hand(text: str, words: list[Reading]) -> bool:
    """てふだ みせて is nobody's secret word. A hand, in English, may be, as may the rest of てふだりんご."""
    spellings = [
        reading.parsed.meaning.spelled for reading in words if isinstance(reading.parsed.meaning, Play)
    ]
    return all(
        any(key in fold(each) for key in HAND.keys if not key.isascii()) for each in (text, *spellings)
    )


def _awaits_a_move_in_the_group(context: EventContext, table: Table) -> bool:
    """For a card's number typed under the hand, or the answer to a card that is up."""
    waiting = context.games.waiting(table)
    if waiting is None or waiting.discreet:
        return False
    seats = [seat for seat in table.seats_of(context.actor.user_id) if seat in waiting.seats]
    if not seats:
        return False
    chat, view, in_group = (
        context.chats.at(table),
        context.games.view(table, None),
        ParseContext(private=False),
    )
    return (
        context.text().isdigit()
        or chat.grammar.read_free_text(context.text(), view, seats[0], in_group) is not None
    )


def answer_at(context: EventContext, target: Table, parsed: Parsed) -> Reply:
    def refuse(table: Table, refusal: Refused) -> Reply:
        return replies.refused(context, table, refusal)

    def if_still_seated(table: Table) -> Intent[Reply]:
        if table.is_practice or table.seats_of(context.actor.user_id):
            return dispatch.intent(context, table, parsed)
        return Intent(
            lambda _: refuse(table, Refused(Reason.NOT_SEATED)),
            refuse=partial(refuse, table),
            needs_no_record=True,
        )

    return replies.at_table(context, target.id, if_still_seated)


def _word(context: EventContext, own: OwnTables, readings: list[Reading]) -> Reply:
    reply = _secret_move(context, own, readings)
    return answer_at(context, *readings[0]) if reply is None else reply


def _secret_move(context: EventContext, own: OwnTables, readings: list[Reading]) -> Reply | None:
    """Makes the move if one seat can, and asks if several can. A table that awaits it comes first."""
    possible = [(reading, choice) for reading in readings for choice in _choices(context, [reading])]
    if not possible:
        return None
    if awaiting := {choice.table.id for _, choice in possible if which.is_awaited(context, choice)}:
        possible = [(reading, choice) for reading, choice in possible if choice.table.id in awaiting]
    # It may have been meant for a table that has moved on since it was sent.
    may_be_late = len(own.groups) > 1 and any(t.turn_began_at > context.event.sent_at for t in own.groups)
    if len(possible) > 1 or may_be_late:
        return Reply(which.seat(context, [choice for _, choice in possible], may_be_late))
    return answer_at(context, *possible[0][0])


def _choices(context: EventContext, readings: list[Reading]) -> list[which.Choice]:
    return [
        choice
        for table, parsed in readings
        if isinstance(parsed.meaning, Play)
        for choice in moves.choices(context, table, parsed.meaning)
    ]


def _command(context: EventContext, own: OwnTables, readings: list[Reading]) -> Reply:
    best = max(readings, key=lambda reading: _fitness(own, reading))
    if best.parsed.verb in (Verb.HAND, Verb.BOARD) and len(own.running) > 1:
        return Reply(which.hand(context, own.practice, own.running))
    if [table.is_practice for table in own.running] == [True]:  # No group is there to send them to.
        if best.parsed.verb is Verb.LEAVE:
            return answer_at(context, own.practice, Parsed(Command(Verb.END, Certainty.CLEAR)))
        if best.parsed.verb is Verb.SKIP:
            return replies.refused(context, own.practice, Refused(Objection.NOBODY_TO_SKIP), with_board=True)
    if _is_public_move(best.parsed) and not _is_practice_move(own, best):
        return replies.refused(context, own.practice, Refused(Reason.BELONGS_IN_GROUP))
    return answer_at(context, *best)


def _is_surely_a_command(own: OwnTables, reading: Reading) -> bool:
    """While a secret word is awaited, everyday words such as スタート are that word."""
    parsed = reading.parsed
    is_clear = parsed.meaning.certainty is Certainty.CLEAR and parsed.verb not in _GOOD_SECRET_WORDS
    return is_clear or (reading.table in own.running and _is_practice_move(own, reading))


def _is_public_move(parsed: Parsed) -> bool:
    meaning = parsed.meaning
    return meaning.place == "group" if isinstance(meaning, Play) else parsed.verb in (Verb.END, Verb.AGAIN)


def _is_practice_move(own: OwnTables, reading: Reading) -> bool:
    """A game against the computer is played in the 1:1 chat, public moves and all."""
    table, parsed = reading
    if not table.is_practice or not _is_public_move(parsed):
        return False
    if parsed.step is not None:  # Its button, however old.
        return True
    if parsed.verb is Verb.AGAIN:
        return table.match is not None
    return table in own.running and (parsed.verb is Verb.END or _is_its_game(reading))


def _is_its_game(reading: Reading) -> bool:
    meaning, activity = reading.parsed.meaning, reading.table.activity
    return isinstance(meaning, Play) and activity is not None and activity.game == meaning.game


def _fitness(own: OwnTables, reading: Reading) -> tuple[bool, ...]:
    """What is about a game goes to a table that has one, and all else to the sender's own."""
    table, parsed = reading
    is_secret_move = isinstance(parsed.meaning, Play) and not _is_public_move(parsed)
    if is_secret_move or parsed.verb in (Verb.HAND, Verb.BOARD, Verb.RULES):
        return _is_its_game(reading), table in own.running, table.activity is not None
    return (table.is_practice,)
