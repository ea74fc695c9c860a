"""Forgetting a message or a person, and voiding a person's links."""

from collections.abc import Iterable
from zlib import crc32

from chabudai.chat import flex
from chabudai.chat.handling import replies, which
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.handling.replies import SILENCE, Reply
from chabudai.chat.messages import links, questions
from chabudai.chat.parsing.meaning import Parsed
from chabudai.games.base import Refused
from chabudai.service import erasure
from chabudai.service.own_tables import OwnTables
from chabudai.table import owed
from chabudai.table.reasons import Reason

TICKET_LASTS_MS = 10 * 60 * 1000


def unsend(context: EventContext, table_ids: Iterable[str]) -> Reply:
    erased = [erasure.unsend(context.request, table_id, context.event.message_id) for table_id in table_ids]
    return Reply(label="saved") if any(erased) else SILENCE


def forget_me(context: EventContext, parsed: Parsed) -> Reply:
    event, here = context.event, context.rendering(context.no_table)
    if event.sender is None:
        return replies.refused(context, context.no_table, Refused(Reason.UNKNOWN_SENDER))
    tickets = [_ticket(event.sender, event.sent_at - age) for age in (0, TICKET_LASTS_MS)]
    if not parsed.meaning.confirmed or parsed.step not in tickets:
        return Reply([questions.forget(here, tickets[0])])
    context.outboxes += [
        result.outbox for result in erasure.forget_everywhere(context.request, event.chat_id)
    ]
    table = next((box.table for box in context.outboxes if box.table.id == event.chat_id), context.no_table)
    has_news = context.games.is_running(table) or owed.first(table, "board")
    board = replies.shown(context, table) if has_news else SILENCE
    lines = [questions.FORGOTTEN, *([links.HOW_TO_DEAUTHORIZE] if context.renderer.liff_id else [])]
    return Reply([flex.plain("\n".join(map(here.say, lines))), *board.messages], board.call_out, "erased")


def new_link(context: EventContext, own: OwnTables) -> Reply:
    """Links go only to their owner's 1:1 chat."""
    results, reachable = erasure.void_links(context.request), {table.id for table in own.all}
    tables = [result.table for result in results if result.table.id in reachable and result.table.activity]
    found = [(t, url) for t in tables if (url := context.renderer.links.url(t, context.actor.user_id))]
    captions = which.captions(context, [table for table, _ in found])
    card = links.new_links(
        context.rendering(own.practice), list(zip(captions, (url for _, url in found), strict=True))
    )
    return Reply([card], label="saved" if any(result.outcome == "saved" for result in results) else "")


def _ticket(user_id: str, at: int) -> int:
    """Stands in for a step, so that the button is good only for the one who asked, and not for long."""
    return crc32(f"{user_id}/{at // TICKET_LASTS_MS}".encode()) % 1_000_000
