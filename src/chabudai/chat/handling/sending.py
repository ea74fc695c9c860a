"""After the save: the reply, beside the pushes."""

from functools import partial
from uuid import NAMESPACE_URL, uuid5

from chabudai.chat.flex import Message
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.handling.rendering import sized
from chabudai.chat.handling.replies import Reply
from chabudai.deadline import Deadline
from chabudai.line.api import LineError
from chabudai.service import notifications
from chabudai.service.tables import wants_large_text


def send(context: EventContext, reply: Reply) -> None:
    token = context.event.reply_token
    answer = partial(_reply_and_note, context, token, reply) if reply and token else None
    # A move's own reply is the group's board, or has the button that brings one. A leaving has neither.
    is_a_leaving = context.event.kind == "member_left" or reply.label == "erased"
    notifications.send(context.request, context.outboxes, answer, with_calls=is_a_leaving)


def _reply_and_note(context: EventContext, token: str, reply: Reply, deadline: Deadline) -> None:
    sent = _reply(context, token, reply, deadline)
    if reply.board_step is not None:  # The board, and the call-out ahead of it.
        context.front_end.recent.showed_board(reply.board_step, sent[len(reply.messages) - 1 :])


def _reply(context: EventContext, token: str, reply: Reply, deadline: Deadline) -> list[str]:
    is_large = context.large_text
    if is_large is None and any(message["type"] == "flex" for message in reply.messages):
        is_large = wants_large_text(context.request, context.event.chat_id)
    line, messages = context.front_end.line, sized(reply.messages, bool(is_large))
    if reply.call_out is None:
        return line.reply(token, messages, False, deadline)
    try:
        return line.reply(token, [*messages[:-1], reply.call_out, messages[-1]], True, deadline)
    except LineError as refusal:
        if refusal.status != 400 or refusal.is_dead_token:
            raise
        # One mention of someone who has left sinks the whole reply, so it goes again without.
        try:
            sent = _send_again(context, token, messages, deadline)
        except LineError:
            context.request.log.failed(refusal)
            raise
        context.request.log.recovered_from(refusal)
        return sent


def _send_again(context: EventContext, token: str, messages: list[Message], deadline: Deadline) -> list[str]:
    """The token is free, so it is tried first, but LINE does not promise that it outlives a refusal."""
    line, event = context.front_end.line, context.event
    try:
        return line.reply(token, messages, True, deadline)
    except LineError as error:
        if error.status != 400:
            raise
        line.push(event.chat_id, messages, str(uuid5(NAMESPACE_URL, f"{event.id}/reply")), True, deadline)
        return []
