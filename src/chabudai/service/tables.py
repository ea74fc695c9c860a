"""A table is one record."""

from dataclasses import replace

from chabudai.service.records import Records, Stored
from chabudai.service.request import Request
from chabudai.service.store import Item, Unavailable
from chabudai.table import history, lifetime, owed, stored_format
from chabudai.table.model import Table
from chabudai.table.stored_format import NewerFormat

SCRAPBOOK = "scrapbook#"
"""The prefix of the items that go with a table. See today/scrapbook.py."""


class _Tables(Records[Table]):
    def current(self, request: Request, table_id: str) -> Table:
        """Without whatever has expired, whether or not that has been saved yet."""
        return request.service.games.as_of(self.recall(request, table_id).value, request.now)

    def _empty(self, request: Request, name: str) -> Table:
        return request.blank_table(name)

    def _read(self, request: Request, name: str, item: Item) -> Table:
        table = stored_format.read(item.body, item.format, request.service.games)
        if table.id != name or not (item.format and item.revision and item.expires_at):
            raise ValueError
        return table

    def _item(self, request: Request, key: str, table: Table) -> Item:
        if not (table.used_at or table.histories):
            return Item(key)
        games, now = request.service.games, request.now
        pushes = (o for o in table.owed if o.about != "card" and owed.may_be_pushed(games, table, o, now))
        times = [lifetime.ends_at(table), *history.digests_expire_at(table), *(o.since for o in pushes)]
        times += [table.today.open.ends_at] if table.today and table.today.open else []
        due_at = min(filter(None, [*times, *(grant.expires_at for grant in table.grants)]), default=0)
        body = stored_format.write(table, games)
        return Item(key, body, expires_at=lifetime.kept_until(table, now), due_at=due_at)

    def _differs(self, request: Request, stored: Stored[Table], table: Table) -> bool:
        item = self._item(request, stored.item.key, table)
        return not table.is_damaged and (item.body, item.due_at) != (stored.item.body, stored.item.due_at)

    def _instead_of(self, request: Request, name: str, damaged: Item) -> Stored[Table]:
        """The item stays, so that mending it, or the code that cannot read it, brings the game back."""
        # No step so far was higher than the revision, so the old buttons are all stale.
        stand_in = replace(request.blank_table(name), step=damaged.revision, is_damaged=True)
        return Stored(history.forget_until(stand_in, damaged.damaged_at - 1), damaged)


TABLES = _Tables("table#", Table, Table(""), lifetime.TABLE_LASTS, stored_format.FORMAT)


def wants_large_text(request: Request, chat_id: str) -> bool:
    """A 1:1 chat's setting is in that person's own table. Small type is better than no seat, or no answer."""
    try:
        return TABLES.recall(request, chat_id).value.large_text
    except (NewerFormat, Unavailable):
        return False
