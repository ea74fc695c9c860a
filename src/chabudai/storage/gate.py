"""One item for the whole bot: the groups that gave the passphrase, and today's attempts."""

from collections.abc import Callable
from dataclasses import dataclass

from pydantic import TypeAdapter

from chabudai.deadline import Deadline
from chabudai.storage.items import Conflict, Document, Items, Unavailable
from chabudai.table.lifetime import TABLE_LASTS

KEY = "gate"
FORMAT = 1
TRIES = 8


@dataclass(frozen=True)
class Gate:
    passphrase: str = ""
    """A digest of the one that all the rest is about."""
    groups: tuple[str, ...] = ()
    day: int = 0
    attempts: tuple[tuple[str, str], ...] = ()
    """The group and the event of each wrong try on that day."""


class Gates:
    def __init__(self, items: Items) -> None:
        self._items = items

    def load(self, deadline: Deadline) -> tuple[Gate, int]:
        document = self._items.read(KEY, FORMAT, deadline)
        return (
            (TypeAdapter(Gate).validate_json(document.body), document.revision) if document else (Gate(), 0)
        )

    def update(self, change: Callable[[Gate], Gate], now: int, deadline: Deadline) -> None:
        for _ in deadline.attempts(TRIES):
            before, revision = self.load(deadline)
            after = change(before)
            if after == before:
                return
            body = TypeAdapter(Gate).dump_json(after).decode()
            try:
                self._items.write(KEY, Document(body, FORMAT, revision + 1, now + TABLE_LASTS), deadline)
            except Conflict:
                continue
            return
        raise Unavailable
