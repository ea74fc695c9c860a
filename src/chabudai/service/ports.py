"""What the service needs from outside. `app/` fills these."""

import hmac
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, Literal, Protocol

from chabudai.deadline import Deadline
from chabudai.language import Language
from chabudai.service.links import Links
from chabudai.service.store import Store
from chabudai.table.catalog import Catalog
from chabudai.table.model import Owed, Table, TableKind

if TYPE_CHECKING:
    from chabudai.today.choosing import Stock
    from chabudai.today.view import Post

LEFT_FOR_LAMBDA = 1.0
"""Seconds kept back, so that the function answers before it is stopped."""

Delivery = Callable[[Deadline], None]
"""Something to send, ready to go once the table is saved."""


class Directory(Protocol):
    """Who people and chats are. To the service, an ID says nothing."""

    def kind_of(self, chat_id: str) -> TableKind:
        """Of a table that begins there."""

    def ids_in(self, text: str) -> set[str]:
        """Of the people and chats that can be made out in a damaged item."""

    def display_name(self, chat_id: str, user_id: str, deadline: Deadline) -> str | None:
        """None unless they and the bot are both in that chat now."""

    def head_count(self, chat_id: str, deadline: Deadline) -> int | None:
        """None unless the bot is in that group now."""


class Naming(Protocol):
    """A seat's name must be one that can be typed, whichever front end chose it."""

    def for_person(self, wanted: str, language: Language, taken: Iterable[str]) -> str: ...

    def for_computer(self, language: Language, taken: Iterable[str]) -> str: ...

    def chosen(self, typed: str, taken: Iterable[str]) -> str:
        """Raises `Refused`."""

    def as_heard(self, text: str) -> str:
        """The same for every way to type this text."""


class Messenger(Protocol):
    """The way to those who are not at the page."""

    def prepare(self, table: Table, owed: Owed, ring: bool) -> Delivery:
        """However often one entry is delivered within a day, it must arrive once."""

    def prepare_post(self, table: Table, owed: Owed, post: "Post") -> Delivery:
        """The same for the day's topic."""

    def headline(self, table: Table) -> str:
        """One public sentence on where its game stands."""

    def monthly_limit(self, deadline: Deadline) -> float: ...

    def pushes_used(self, deadline: Deadline) -> int: ...

    def bot_id(self, deadline: Deadline) -> str: ...


@dataclass(frozen=True)
class Service:
    games: Catalog
    days_topics: "Callable[[], Stock]"
    same_answer: Callable[[str, str], bool]
    store: Store
    directory: Directory
    naming: Naming
    messenger: Messenger | None
    """None where tables have no chat, and so owe nothing."""
    links: Links
    public_url: str
    secret: str
    passphrase: str
    time_zone: str
    now: Callable[[], float]
    stopwatch: Callable[[], float]
    sleep: Callable[[float], None]
    rng_for: Callable[[str], Random]

    def deadline(self, lambda_context: Any, otherwise: float) -> Deadline:
        """The time that Lambda has left for this invocation."""
        remaining = getattr(lambda_context, "get_remaining_time_in_millis", None)
        seconds = remaining() / 1000 - LEFT_FOR_LAMBDA if remaining else otherwise
        return Deadline(self.stopwatch() + seconds, self.stopwatch, self.sleep)

    def digest(self, purpose: Literal["passphrase", "erased", "unsent", "seat"], text: str) -> str:
        """For storing. It is keyed, so that a copy of the store allows no guessing."""
        message = f"{purpose}:{text}".encode(errors="replace")
        return hmac.digest(self.secret.encode(), message, "sha256").hex()[:32]
