"""The events of one webhook request. If they are too slow for one invocation, each delivery gets further."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from chabudai.chat.handling import group, private, replies
from chabudai.chat.handling.event_context import ChatFrontEnd, EventContext
from chabudai.chat.handling.replies import Reply
from chabudai.chat.handling.sending import send
from chabudai.chat.postback import Postback
from chabudai.deadline import Deadline
from chabudai.event_log import EventLog
from chabudai.games.base import Refused
from chabudai.line.events import Event
from chabudai.service.actor import Actor
from chabudai.service.request import Request
from chabudai.table.reasons import Reason
from chabudai.table.stored_format import NewerFormat

SECONDS_AN_EVENT = 6.0
FEWEST_SECONDS = 1.5
"""An event that is begun with less might be saved and never answered."""
SLOW_AFTER = 3.0


def work_through(chat: ChatFrontEnd, events: Sequence[Event], deadline: Deadline, public_url: str) -> bool:
    """Whether every event is done with.

    Each table is read once, so repeats cost no call, and a chat's get one board between them, at the end.
    In a slow batch, other answers that changed nothing wait too, so that the moves behind them are reached.
    """
    waiting, is_done, quick = deque(events), True, deadline.within(SLOW_AFTER)
    loaded: dict[str, Any] = {}
    put_off: dict[str, tuple[EventContext, Reply]] = {}
    while waiting and (len(waiting) == len(events) or deadline.remaining() >= FEWEST_SECONDS):
        event = waiting.popleft()
        log = EventLog(event.kind, "failed", event.id)
        try:
            context = _context(chat, event, deadline.within(SECONDS_AN_EVENT), log, public_url, loaded)
            reply = _reply(context)
            # From here on it is saved, and no failure is a reason for LINE to deliver it again.
            log.outcome = reply.label or ("answered" if reply else "ignored")
            is_repeat = log.outcome == "duplicate"
            is_idle = log.outcome not in ("saved", "erased") and not any(
                box.hands for box in context.outboxes
            )
            if reply and waiting and is_idle and (is_repeat or quick.remaining() <= 0):
                put_off[event.chat_id if is_repeat else event.id] = context, reply
            else:
                send(context, reply)
        except Exception as error:
            log.failed(error)
        log.write()
        if log.outcome == "failed":  # Its chat may be failing slowly, and must not take the others' time.
            is_done, waiting = False, deque(sorted(waiting, key=lambda later: later.chat_id == event.chat_id))
    return _finish(list(put_off.values()), deadline, is_out_of_time=bool(waiting)) and is_done


def _finish(put_off: list[tuple[EventContext, Reply]], deadline: Deadline, is_out_of_time: bool) -> bool:
    log = EventLog("request", "out_of_time" if is_out_of_time else "answered")
    if is_out_of_time:
        log.failed(TimeoutError())
    for context, reply in put_off:
        context.request = context.request.until(deadline)
        context.request.log = log
        if deadline.remaining() >= FEWEST_SECONDS / 2:
            send(context, reply)
    if log.failures:
        log.write()
    return not is_out_of_time


def _context(
    chat: ChatFrontEnd,
    event: Event,
    deadline: Deadline,
    log: EventLog,
    public_url: str,
    loaded: dict[str, Any],
) -> EventContext:
    message_id = button.message_id if (button := Postback.read(event.data)) else event.message_id
    request = Request(
        chat.service,
        Actor(event.sender),
        event.id,
        event.sent_at,
        deadline,
        log,
        event.is_redelivery,
        public_url,
        message_id,
        loaded,
    )
    return EventContext(chat, event, request)


def _reply(context: EventContext) -> Reply:
    try:
        return private.handle(context) if context.event.is_private else group.handle(context)
    except NewerFormat:
        return replies.refused(context, context.no_table, Refused(Reason.NEWER_FORMAT))
