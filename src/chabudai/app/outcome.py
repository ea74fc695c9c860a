"""What an event comes to: the table as it should now be, and what to send once that is saved."""

from dataclasses import dataclass, field

from chabudai.chat.flex import Message
from chabudai.table.model import Table


@dataclass(frozen=True)
class Outcome:
    table: Table
    reply: list[Message] = field(default_factory=list)
    call_out: Message | None = None
    """A mention of those newly awaited. It goes just ahead of the board, and makes the reply ring."""
    pushes: dict[str, list[Message]] = field(default_factory=dict)
    """Hands, by phone."""
    label: str = ""
    """For the log."""
