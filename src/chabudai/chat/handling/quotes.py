"""A reply to the bot's question is its answer, with no command word. Any other may be, so it asks."""

from chabudai.chat.handling import dispatch, free_text
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.handling.replies import Reply, showing
from chabudai.chat.messages import questions
from chabudai.chat.parsing.meaning import Certainty, Parsed, Play, Verb
from chabudai.service.door import Intent
from chabudai.service.moves import seats_that_could
from chabudai.table.model import Table


def may_quote_the_bot(context: EventContext) -> bool:
    quoted = context.event.quoted_message_id
    return bool(quoted) and not context.front_end.recent.is_from_a_person(quoted)


def intent(context: EventContext, table: Table, parsed: Parsed | None) -> Intent[Reply] | None:
    """None unless the sender's text is awaited, and is no command in its own right."""
    plays = free_text.readings(context, table) if may_quote_the_bot(context) else []
    if not plays or (parsed and _is_a_command(parsed, plays[0])):
        return None
    play = plays[0]
    if context.front_end.recent.is_board_of(table.step, context.event.quoted_message_id):
        return dispatch.intent(context, table, Parsed(play))
    if not _would_be_taken(context, table, play):
        return None
    here = context.rendering(table)
    asked = here.say(questions.ASK_MOVE, words=context.text(table))
    return showing(lambda: questions.yes_to(here, asked, here.moves(play.spelled)))


def _is_a_command(parsed: Parsed, awaited: Play) -> bool:
    """ふつう and おなじ make good answers. おわる does not."""
    meaning = parsed.meaning
    if isinstance(meaning, Play) and type(meaning.move) is type(awaited.move):
        return True
    return meaning.certainty >= Certainty.FROM_A_PLAYER or parsed.verb in (Verb.END, Verb.LEAVE)


def _would_be_taken(context: EventContext, table: Table, play: Play) -> bool:
    return bool(seats_that_could(context.request, table, play.game, play.move))
