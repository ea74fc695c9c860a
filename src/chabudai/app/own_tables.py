"""The tables that a person's 1:1 chat can reach."""

from dataclasses import dataclass
from functools import partial

from chabudai.app import admission, listing, saving
from chabudai.app.games import as_of, is_running
from chabudai.app.parallel import side_by_side
from chabudai.app.visit import Visit
from chabudai.storage.items import NewerFormat
from chabudai.storage.tables import Stored
from chabudai.table.forgetting import everyone_known
from chabudai.table.model import Table


@dataclass(frozen=True)
class OwnTables:
    stored: dict[str, Stored]
    groups: list[Table]
    """Those where they sit, the latest used first."""
    practice: Table
    has_newer_format: bool

    @property
    def all(self) -> list[Table]:
        return [*self.groups, self.practice]

    @property
    def running(self) -> list[Table]:
        return [table for table in self.all if is_running(table)]

    def already_took(self, visit: Visit) -> Table | None:
        return next((table for table in self.all if saving.applied_record(visit, table)), None)


def load(visit: Visit) -> OwnTables:
    phone = visit.phone
    listed = visit.bot.people.tables_of(phone, visit.save_by)
    loaded = side_by_side([partial(_load_one, visit, table_id) for table_id in listed])
    stored = {phone: Stored(Table(phone))} | {found.table.id: found for found in loaded if found}
    for table_id, found in stored.items():
        if phone not in everyone_known(found.table):
            listing.unlist(visit, table_id, [phone])
    tables = {table_id: as_of(found.table, visit.now) for table_id, found in stored.items()}
    practice = tables.pop(phone)
    groups = [
        table for table in tables.values() if table.seats_of(phone) and admission.is_admitted(visit, table)
    ]
    return OwnTables(stored, sorted(groups, key=lambda table: -table.used_at), practice, None in loaded)


def _load_one(visit: Visit, table_id: str) -> Stored | None:
    try:
        return visit.bot.tables.load(table_id, visit.now, visit.save_by)
    except NewerFormat:
        return None
