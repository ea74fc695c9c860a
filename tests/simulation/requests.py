"""What a phone sends, and what came of one delivery of it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from chabudai.table.model import Table

DIED = "died"


class Daily(NamedTuple):
    """What a request is to today's topic. To the game it is only a look."""

    what: str
    """One of ask, on, off, blurt, see, give, take_out, add_child and read."""
    day: str | None = None
    """The one that its sender means."""
    child: str | None = None


@dataclass(eq=False)
class Request:
    kind: str
    """One of move, setting, look, unsend, forget and leave."""
    author: str | None
    event: dict | None = None
    """For the webhook."""
    http: dict | None = None
    """For the page's routes."""
    fair_at: Any = None
    """The table's essence at which the rules must take it."""
    text: str = ""
    """What was typed or is unsent, if no other message has it."""
    secret_of: str = ""
    """The name of the seat, if the text is for that seat's eyes alone."""
    child: str | None = None
    """Where it came by a child's own link."""
    daily: Daily | None = None
    outcome: str = ""
    """Taken or refused, once that is settled."""

    @property
    def who(self):
        return self.author, self.child or (self.daily and self.daily.child)

    @property
    def chat_id(self):
        source = self.event["source"] if self.event else {}
        return source.get("groupId") or self.author

    @property
    def sent_at(self):
        """LINE's timestamp. An act of the page bears none."""
        return self.event and self.event["timestamp"]

    @property
    def is_erasure(self):
        return self.kind in ("unsend", "forget", "leave")

    def __repr__(self):
        event = self.event or {}
        content = event.get("message", {}).get("text") or self.text or (self.http or {}).get("body")
        what = self.daily or self.kind
        return f"{what} by {(self.author or '')[:5]} ({'chat' if event else 'page'}): {content}"


class Sent(NamedTuple):
    reader: str
    """The ID of a chat, or of the person whose page it is."""
    way: str
    """Reply, push or page."""
    body: str
    arrived: bool = True
    messages: list = ()
    child: str | None = None

    @classmethod
    def to_page(cls, request, body):
        return cls(request.author, "page", body, child=request.child)


@dataclass
class Run:
    """One invocation of a function. The hourly round has no request."""

    request: Request | None
    invocation: dict
    now: int
    items_before: dict
    pushes_used: int
    before: Table
    after: Table = None
    status: Any = None
    answer: dict = field(default_factory=dict)
    sent: list[Sent] = field(default_factory=list)
    struck: list = field(default_factory=list)
    log: str = ""
    seconds: float = 0
    wrote: bool = False
    knows_it_wrote: bool = False

    @cached_property
    def changed(self):
        return self.after is not self.before and essence(self.after) != essence(self.before)

    def arrived(self, *ways):
        return [sent for sent in self.sent if sent.arrived and sent.way in ways]

    def __repr__(self):
        sent = [(sent.way, sent.reader[:5], sent.arrived) for sent in self.sent]
        what = self.request or "hourly round"
        return f"{self.now} step {self.before.step} {what} -> {self.status} {self.struck} {sent}"


def essence(table):
    """What the players chose, without the bookkeeping that a fault may rightly change."""
    activity = table.activity
    if table.match:
        activity = replace(activity, may_push=False)
    settings = table.language or "ja", table.reminders, table.commentary, table.options, table.admitted_by
    return table.step, table.turn_began_at, table.players, activity, table.nicknames, table.album, settings
