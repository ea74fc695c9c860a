"""A sticker, photo or voice message where text is awaited."""

from dataclasses import replace

from chabudai.chat.handling import free_text, replies
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.handling.replies import SILENCE, Reply
from chabudai.chat.parsing.meaning import Certainty
from chabudai.games.base import Refused
from chabudai.service import door
from chabudai.table.model import Table
from chabudai.table.reasons import Reason


def ask_for_text(context: EventContext, *tables: Table) -> Reply:
    """The photos of one album arrive side by side. Under one key for the whole turn, only one is answered."""
    table = next((table for table in tables if _awaits_text(context, table)), None)
    if table is None:
        return SILENCE
    request = replace(context.request, key=f"media/{table.step}/{context.actor.seats(table)[0]}")
    asking = replies.refused(context, table, Refused(Reason.TEXT_PLEASE))
    intent = door.Intent(lambda change: asking, refuse=lambda refusal: SILENCE)
    return door.handle(request, table.id, lambda _: intent).shown or SILENCE


def _awaits_text(context: EventContext, table: Table) -> bool:
    waiting = context.games.waiting(table)
    if waiting is None or not set(waiting.seats) & set(context.actor.seats(table)):
        return False
    return any(play.certainty is Certainty.CLEAR for play in free_text.readings(context, table))
