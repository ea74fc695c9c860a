"""Putting a backup's items into a store that the bot may be using."""

from collections.abc import Sequence
from dataclasses import replace

from chabudai.cli.backups.contents import RESTORING, is_the_familys, table_in, with_table
from chabudai.deadline import Deadline
from chabudai.service import damage
from chabudai.service.people import LISTS
from chabudai.service.store import Item, Store
from chabudai.service.tables import SCRAPBOOK
from chabudai.table import history
from chabudai.table.lifetime import DAY, FOR_EVER, TABLE_LASTS, lasting
from chabudai.table.model import Table


class NotEmpty(Exception):
    """Restoring would lose something."""


def restore(
    store: Store, items: Sequence[Item], name: str, now: int, deadline: Deadline, *, replacing: bool
) -> None:
    """Raises `NotEmpty` before any write, and `Conflict` if the bot changes an item meanwhile.

    A mark with the backup's `name` stands until all is done, so that a restore that stops can be run again.
    """
    present = {item.key: item for item in store.all_items(deadline)}
    theirs = [item for item in present.values() if is_the_familys(item, now) and not _is_blank(item)]
    mark = present.get(RESTORING, Item(RESTORING))
    if not (replacing or all(_was_given_up(item, mark, name, now) for item in theirs)):
        raise NotEmpty
    mark = Item(RESTORING, name, 1, mark.revision + 1, now + DAY)
    store.put(mark, deadline)
    for item in items:
        store.put(_renewed(item, present.get(item.key, Item(item.key)), now), deadline)
    restored = {item.key for item in items}
    # People's lists go last, so that "forget me" finds whatever is still there.
    for item in sorted(theirs, key=lambda item: item.key.startswith(LISTS.prefix)):
        if item.key not in restored:
            store.delete(item, deadline)
    store.delete(mark, deadline)


def _is_blank(item: Item) -> bool:
    """A deploy ends by having the group say the passphrase, and that must not stand in a restore's way."""
    if (table := table_in(item)) is None:
        return False
    incidental = ("language", "turn_began_at", "bot_id", "public_url", "admitted_by", "used_at")
    return table == Table(table.id, table.kind, **{name: getattr(table, name) for name in incidental})


def _was_given_up(item: Item, mark: Item, name: str, now: int) -> bool:
    """A stopped restore of this backup wrote it or was to replace it, and nobody has played there since."""
    changed_at, stopped_at = item.expires_at - _lasts(item), mark.expires_at - DAY
    return mark.body == name and now < mark.expires_at and changed_at <= stopped_at


def _lasts(item: Item) -> int:
    if table := table_in(item):
        return lasting(table, TABLE_LASTS)
    if item.damaged_at:
        return damage.KEPT_FOR
    return FOR_EVER if item.key.startswith(SCRAPBOOK) else TABLE_LASTS


def _renewed(item: Item, over: Item, now: int) -> Item:
    if table := table_in(item):
        activity = table.activity and replace(table.activity, moved_at=now)
        table = replace(table, activity=activity, used_at=now)
        if before := table_in(over):
            table = _in_place_of(before, table)
        # The hourly round works out when it is really due.
        item = with_table(item, table)._replace(due_at=now)
    elif item.due_at:  # A scrapbook goes if its table is not there, which may be yet to come.
        item = item._replace(due_at=now + DAY)
    return item._replace(revision=over.revision + 1, expires_at=item.expires_at and now + _lasts(item))


def _in_place_of(before: Table, table: Table) -> Table:
    """The group stays admitted. The buttons and requests of a game that is undone stay in the past."""
    if before.step > table.step:
        leap = before.step + 1
        if match := table.match:
            table = replace(table, activity=replace(match, dealt_at_step=match.dealt_at_step + leap))
        table = replace(table, step=table.step + leap)
    seen, horizon = history.of(before)
    table = history.forget_until(table, max([horizon, *(entry.at for entry in seen)]))
    return replace(table, admitted_by=before.admitted_by)
