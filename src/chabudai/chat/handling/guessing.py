"""Answering words that were meant for the bot, but are no command."""

from collections.abc import Iterator

from chabudai.chat.handling import free_text
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.handling.replies import Reply
from chabudai.chat.messages import questions
from chabudai.chat.parsing import near_miss
from chabudai.chat.render_context import RenderContext
from chabudai.table.model import Table

LONGEST_SUGGESTION = 60


def guess(context: EventContext, table: Table) -> Reply:
    return suggestion(context, table) or Reply([questions.not_understood(context.rendering(table))])


def suggestion(context: EventContext, table: Table) -> Reply | None:
    """Only what the grammar reads is offered, so the button always works."""
    here, parsing = context.rendering(table), context.parsing(table)
    for command in _candidates(context, table, here):
        if len(command) <= LONGEST_SUGGESTION and context.chats.grammar.read(
            command, parsing, addressed=True
        ):
            action = here.sends(command) if here.private else here.moves(command)
            return Reply([questions.did_you_mean(here, command, action)])
    return None


def _candidates(context: EventContext, table: Table, here: RenderContext) -> Iterator[str]:
    text = context.text(table)
    first, argument = near_miss.split_argument(text)
    if argument:  # ひんど 2
        yield from (
            here.spell(words, argument) for words in near_miss.misspelt(first, context.chats.grammar.words)
        )
    yield from (answer.spelled for answer in free_text.readings(context, table))
    yield from map(here.say, near_miss.inside(text, context.chats.grammar.words))
    # Only the closest: かける lacks its animal, and is no slip for ぬける.
    yield from map(here.say, near_miss.misspelt(text, context.chats.grammar.words)[:1])
