"""Words that would change the table, but may only be the family talking."""

from dataclasses import replace

from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.messages import questions
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.parsing.meaning import Certainty, Command, Parsed, Play, Setting, Verb
from chabudai.chat.parsing.phrase import Phrase, Words, undecorated
from chabudai.chat.render_context import RenderContext
from chabudai.service.moves import seats_to_leave
from chabudai.table import lifetime
from chabudai.table.leaving import foresee
from chabudai.table.model import Table

LONG_AFTER = 30 * 60
"""Seconds from the last move, after which the family is likely to be talking of something else."""

_SURELY_START = Words("スタート", "start", "すたあと")


def is_ignored(context: EventContext, table: Table, parsed: Parsed) -> bool:
    """Whether it is too long after the game, or too far into it, for an everyday word to be about it."""
    if context.event.is_private or parsed.meaning.certainty is Certainty.CLEAR or parsed.verb is Verb.OPEN:
        return False
    if table.match and parsed.verb in (Verb.JOIN, Verb.CHILD):  # No lobby is asking for players.
        return True
    if context.games.is_running(table):
        return False
    # The bot itself suggests もういちど after a game, so that very word is always heard.
    is_suggested = (
        parsed.verb is Verb.AGAIN and is_as_taught(context, v.AGAIN) and not is_decorated(context, parsed)
    )
    return lifetime.is_abandoned(table, context.request.now) and not is_suggested


def needs_asking(context: EventContext, table: Table, parsed: Parsed) -> bool:
    """An unclear argument, or talk-like everyday words that would deal, unseat, set or reopen something."""
    meaning = parsed.meaning
    if context.event.is_private or parsed.addressed:
        return False
    if meaning.certainty is Certainty.UNCLEAR:
        return True
    if parsed.verb is Verb.RENAME and not context.actor.seats(table):  # No board has a button to undo it.
        return meaning.certainty is not Certainty.CLEAR
    decorated, is_late = is_decorated(context, parsed), _is_long_after_the_last_move(context, table)
    if parsed.verb is Verb.LANGUAGE:  # Its buttons carry no step, and are as good a year later.
        return decorated or (is_late and not is_as_taught(context, v.ENGLISH, v.JAPANESE))
    if parsed.verb is Verb.START and Phrase.of(context.text()).is_(_SURELY_START):
        return False
    if isinstance(meaning, Play):  # It would open a game again that is over.
        is_over = table.match is not None and not context.games.is_running(table)
        return is_over and meaning.certainty is not Certainty.CLEAR and is_late
    is_weighty = isinstance(meaning, Setting) or parsed.verb in (Verb.START, Verb.AGAIN, Verb.LEAVE)
    return is_weighty and meaning.certainty is Certainty.EVERYDAY and (decorated or is_late)


def question(context: EventContext, table: Table, parsed: Parsed) -> Message:
    """One button, which says the same so that it cannot be mistaken."""
    here, meaning, typed = context.rendering(table), parsed.meaning, context.text(table)
    if isinstance(meaning, Play):
        return questions.yes_to(
            here, here.say(questions.ASK_MOVE, words=typed), here.moves(meaning.spelled or typed)
        )
    if isinstance(meaning, Setting):
        words = undecorated(typed)
        return questions.yes_to(here, here.say(questions.ASK_SETTING, words=words), here.moves(words))
    if meaning.verb is Verb.LEAVE:
        going = seats_to_leave(context.games, context.actor, table, meaning.seats)
        return questions.leave(here, going, foresee(table, context.games, going))
    seat = next(iter(meaning.seats), context.actor.own_seat(table))
    seats = (seat,) if seat is not None else context.actor.seats(table)
    if meaning.verb is Verb.RENAME and not seats:  # A button would rename whoever tapped it.
        return flex.plain(here.say(questions.TO_RENAME, words=here.spell(v.NAME, meaning.argument)))
    wording = questions.ASK_FIRST[meaning.verb]
    if meaning.verb is Verb.LANGUAGE:  # In the language that it is about.
        here = replace(here, language="en" if meaning.argument == "en" else "ja")
    asked = here.say(wording, name=meaning.argument, seats=here.names(seats))
    return questions.yes_to(here, asked, _button(here, meaning, here.names(seats)))


def is_as_taught(context: EventContext, *vocabulary: Words) -> bool:
    """Spelt as a button or the help spells it."""
    typed = Phrase.of(context.text()).bare
    return any(
        typed == Phrase.of(word).bare for words in vocabulary for word in (words.text.ja, words.text.en)
    )


def _button(here: RenderContext, said: Command, seats: str) -> Json:
    """One that is about a seat names it, so that nobody else's tap changes their own."""
    match said.verb:
        case Verb.JOIN:
            return here.sends(v.JOIN)
        case Verb.CHILD:
            return here.moves(v.CHILD, said.argument)
        case Verb.RENAME:
            return here.sends(f"/{seats}", v.NAME, said.argument)
        case Verb.LANGUAGE:
            return here.sends(v.ENGLISH if said.argument == "en" else v.JAPANESE)
    return here.moves(v.START if said.verb is Verb.START else v.AGAIN)


def is_decorated(context: EventContext, parsed: Parsed) -> bool:
    return parsed.decorated or context.has_line_emoji


def _is_long_after_the_last_move(context: EventContext, table: Table) -> bool:
    moved_at = table.activity.moved_at if table.activity else table.used_at
    return moved_at > 0 and context.request.now >= moved_at + LONG_AFTER
