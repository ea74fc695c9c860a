"""An item that no version of the bot can read raises the alarm, and a copy is kept for the operator."""

import re
from contextlib import suppress

from chabudai.event_log import Loggable
from chabudai.service.request import Request
from chabudai.service.store import Conflict, Item
from chabudai.table.lifetime import DAY

PREFIX = "damaged#"
KEPT_FOR = 30 * DAY


class Damaged(Loggable):
    """Only the item's kind is logged."""


def keep(request: Request, item: Item) -> Item:
    """Begins its 30 days and takes it off the hourly round. From here on it may be saved over."""
    store, save_by = request.service.store, request.save_by
    request.log.failed(Damaged(item.key.partition("#")[0]))
    if not item.damaged_at:
        marked = item._replace(damaged_at=request.sent_at, expires_at=request.now + KEPT_FOR, due_at=0)
        # With its numbers filled in, it must not pass for whole.
        item = marked._replace(format=item.format if item.revision and item.expires_at else 0)
        with suppress(Conflict):  # Another request has done the same.
            store.put(item := item._replace(revision=item.revision + 1), save_by)
    if (copy := copy_of(request, item.key)).body != item.body:
        with suppress(Conflict):
            store.put(item._replace(key=copy.key, revision=copy.revision + 1), save_by)
            if store.get(item.key, save_by).body != item.body:  # With no copy there, only erasing does that.
                discard(request, item.key)
    return item


def copy_of(request: Request, key: str) -> Item:
    return request.service.store.get(PREFIX + key, request.save_by)


def names(copy: Item, identifier: str) -> bool:
    return re.search(rf"\b{re.escape(identifier)}\b", copy.body) is not None


def discard(request: Request, key: str) -> None:
    if (copy := copy_of(request, key)).exists:
        with suppress(Conflict):
            request.service.store.delete(copy, request.save_by)
