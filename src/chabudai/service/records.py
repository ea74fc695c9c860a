"""Typed values above the store, each changed by one conditional write."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from chabudai.service import damage
from chabudai.service.request import Request
from chabudai.service.store import Conflict, Item, Unavailable
from chabudai.table.stored_format import UNREADABLE, NewerFormat, adapter

TRIES = 16

Value = TypeVar("Value")


@dataclass(frozen=True)
class Stored(Generic[Value]):
    value: Value
    item: Item


@dataclass(frozen=True)
class Records(Generic[Value]):
    """All the records of one type. One that is absent or has expired is `empty`, which is never stored."""

    prefix: str
    value_type: Any
    empty: Value
    lasts: int
    """Seconds from its last change."""
    format: int
    migrate: Callable[[Any, int], Any] = lambda old, format_: old
    """From the JSON of an older format. Format 0 is an item that was all attributes, with no body."""

    def load(self, request: Request, name: str) -> Stored[Value]:
        """Raises `NewerFormat`."""
        item = request.service.store.get(self.prefix + name, request.save_by)
        if item.format > self.format:
            raise NewerFormat
        try:
            is_gone = not item.exists or 0 < item.expires_at <= request.now  # A store may be days behind.
            stored = Stored(self._empty(request, name) if is_gone else self._read(request, name, item), item)
        except UNREADABLE:
            stored = self._instead_of(request, name, damage.keep(request, item))
        request.loaded[item.key] = stored
        return stored

    def recall(self, request: Request, name: str) -> Stored[Value]:
        """As this request or its batch last saw it, which costs no call."""
        return request.loaded.get(self.prefix + name) or self.load(request, name)

    def save(self, request: Request, over: Stored[Value], value: Value) -> None:
        """Raises `Conflict` if someone else has saved since. What they saved is then the one recalled."""
        store, key, name = request.service.store, over.item.key, over.item.key.removeprefix(self.prefix)
        item = self._item(request, key, value)
        item = item._replace(format=self.format, revision=over.item.revision + 1) if item.exists else item
        request.loaded.pop(key, None)
        try:
            if item.exists:
                store.put(item, request.save_by)
            elif over.item.exists:
                store.delete(over.item, request.save_by)
        except (Conflict, Unavailable):
            # Only its answer may have been lost. Finding out is worth some of the time kept for sending.
            found = self.load(request.until(request.deadline), name).item
            if found == over.item:
                raise
            if found != item:
                raise Conflict from None
        request.loaded[key] = Stored(value, item)

    def update(
        self, request: Request, name: str, change: Callable[[Value], Value], renew: bool = False
    ) -> Value:
        """A change that comes to nothing is written only to `renew` the record."""
        for _ in request.save_by.attempts(TRIES):
            stored = self.recall(request, name)
            value = change(stored.value)
            with suppress(Conflict):
                if renew or self._differs(request, stored, value):
                    self.save(request, stored, value)
                return value
        raise Unavailable

    def erase(self, request: Request, name: str) -> None:
        """With the copy that was kept of it, if it has been damaged."""
        self.load(request, name)
        self.update(request, name, lambda value: self._empty(request, name), renew=True)
        damage.discard(request, self.prefix + name)

    def _empty(self, request: Request, name: str) -> Value:
        return self.empty

    def _read(self, request: Request, name: str, item: Item) -> Value:
        if item.format and not (item.revision and item.expires_at):
            raise ValueError
        value: Value = adapter(self.value_type).validate_python(
            self.migrate(json.loads(item.body), item.format)
        )
        return value

    def _item(self, request: Request, key: str, value: Value) -> Item:
        if value == self.empty:
            return Item(key)
        return Item(
            key, adapter(self.value_type).dump_json(value).decode(), expires_at=request.now + self.lasts
        )

    def _differs(self, request: Request, stored: Stored[Value], value: Value) -> bool:
        return value != stored.value

    def _instead_of(self, request: Request, name: str, damaged: Item) -> Stored[Value]:
        """It only points at tables, so it is begun anew at once."""
        with suppress(Conflict):
            self.save(request, Stored(self.empty, damaged), self._salvage(request, damaged))
        return self.recall(request, name)

    def _salvage(self, request: Request, damaged: Item) -> Value:
        return self.empty
