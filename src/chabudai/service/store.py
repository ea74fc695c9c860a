"""The one store, as an adapter must provide it. tests/storage/test_contract.py holds each to this."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from chabudai.deadline import Deadline


class Unavailable(Exception):
    """The store gave no answer in time. A write may have gone through all the same."""


class Conflict(Exception):
    """The item is no longer as it was read. That may be this very write's own first try."""


class Item(NamedTuple):
    """With only a key, it stands for one that is not there. A number that cannot be made out is 0."""

    key: str
    body: str = ""
    format: int = 0
    revision: int = 0
    expires_at: int = 0
    """The store may delete it from then on."""
    due_at: int = 0
    """When the hourly round should look at it, if ever."""
    damaged_at: int = 0
    """When it was found to be damaged, in milliseconds."""

    @property
    def exists(self) -> bool:
        return self != Item(self.key)


class Store(Protocol):
    def get(self, key: str, deadline: Deadline) -> Item:
        """It sees every write that has been answered."""

    def put(self, item: Item, deadline: Deadline) -> None:
        """Raises `Conflict` unless the stored revision is the one before this item's."""

    def delete(self, item: Item, deadline: Deadline) -> None:
        """Raises `Conflict` unless the stored revision is this item's."""

    def due(self, now: int, deadline: Deadline) -> Iterator[str]:
        """The keys of the items that are due. It may lag behind the latest writes."""

    def all_items(self, deadline: Deadline) -> Iterator[Item]:
        """For a backup. The bot itself is not allowed to."""
