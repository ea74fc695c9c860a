"""One request on its way through the service."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field
from typing import Any, TypeVar

from chabudai.deadline import Deadline
from chabudai.event_log import EventLog
from chabudai.service.actor import Actor
from chabudai.service.ports import Service
from chabudai.table.match import Moment
from chabudai.table.model import Owed, Table

THINKING_TIME = 0.3
TIME_FOR_EXTRAS = 1.0
KEPT_FOR_SENDING = 2.0

Found = TypeVar("Found")


@dataclass
class Request:
    service: Service
    actor: Actor
    key: str
    """A table applies one key once."""
    sent_at: int
    """In milliseconds, by the platform's clock where it has one."""
    deadline: Deadline
    log: EventLog
    is_redelivery: bool = False
    public_url: str = ""
    """The address that a signed request came to."""
    message_id: str = ""
    """Of the message that it was typed in, which its author may unsend."""
    loaded: dict[str, Any] = field(default_factory=dict)
    """The records that it has read or written, by key. The requests of a batch share them."""

    def __post_init__(self) -> None:
        self.now = int(self.service.now())
        remaining = self.deadline.remaining()
        self.save_by = self.deadline.within(max(remaining - KEPT_FOR_SENDING, remaining / 2))
        """The deadline of all that comes before sending."""
        self.told: dict[str, list[Owed]] = {}
        """By table, what this request's own answer tells. Whoever presents that answer says so here."""
        self._names: dict[tuple[str, str], str | None] = {}

    def until(self, deadline: Deadline) -> "Request":
        hurried = copy(self)
        hurried.save_by = hurried.deadline = deadline
        return hurried

    def optional(self, call: Callable[["Request"], Found], deadline: Deadline | None = None) -> Found | None:
        """For what the request can do without. None, and a line in the log, if it fails."""
        try:
            return call(self.until(deadline or self.save_by.within(TIME_FOR_EXTRAS)))
        except Exception as error:
            self.log.failed(error)
            return None

    def moment(self) -> Moment:
        thinking = self.deadline.within(THINKING_TIME)
        return Moment(
            self.now, self.sent_at, self.service.rng_for(self.key), lambda: thinking.remaining() > 0
        )

    def blank_table(self, table_id: str) -> Table:
        return Table(table_id, self.service.directory.kind_of(table_id))

    def name_in(self, chat_id: str, user_id: str) -> str | None:
        """None unless they and the bot are both in this chat now, whatever a late event says."""
        if (chat_id, user_id) not in self._names:
            self._names[chat_id, user_id] = self.service.directory.display_name(
                chat_id, user_id, self.save_by
            )
        return self._names[chat_id, user_id]

    def is_member(self, chat_id: str, user_id: str) -> bool:
        return self.name_in(chat_id, user_id) is not None

    def bot_id(self) -> str:
        """Empty if the platform does not answer. Cards then do without their links."""
        messenger = self.service.messenger
        return (messenger and self.optional(lambda request: messenger.bot_id(request.save_by))) or ""
