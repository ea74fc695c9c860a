"""The days that have ended: an item a month, and one that lists them. It lasts as long as its table."""

from collections.abc import Callable, Sequence
from functools import partial

from chabudai.parallel import side_by_side
from chabudai.service import damage, people
from chabudai.service.records import Records, Stored
from chabudai.service.request import Request
from chabudai.service.store import Item
from chabudai.service.tables import SCRAPBOOK, TABLES
from chabudai.table import lifetime
from chabudai.table.erasure import everyone_known
from chabudai.today.calendar import day_at, month_of
from chabudai.today.model import Contents, Day, Month, OpenDay

FIRST_YEAR = 2026
CHECKED_EVERY = damage.KEPT_FOR
"""So a check always comes while a damaged table's copy can still bring its scrapbook back."""


class _Months(Records[Month]):
    def _instead_of(self, request: Request, name: str, damaged: Item) -> Stored[Month]:
        """It stays, so that mending it brings the month back."""
        return Stored(self.empty, damaged)


class _Contents(Records[Contents]):
    def _item(self, request: Request, key: str, value: Contents) -> Item:
        return super()._item(request, key, value)._replace(due_at=value.check_at)

    def _salvage(self, request: Request, damaged: Item) -> Contents:
        """Months last for ever, so none may go unlisted. Listing one that is not there does no harm."""
        years = range(FIRST_YEAR, day_at(request.now, request.service.time_zone).year + 1)
        names = (f"{year}-{month:02}" for year in years for month in range(1, 13))
        key = damaged.key.removeprefix(self.prefix)
        found = side_by_side([partial(_if_stored, request, key, name) for name in names])
        return Contents(tuple(filter(None, found)), request.now)


MONTHS = _Months(SCRAPBOOK, Month, Month(), lifetime.FOR_EVER, 3)
CONTENTS = _Contents(SCRAPBOOK, Contents, Contents(), lifetime.FOR_EVER, 3)


def months_of(request: Request, table_id: str) -> tuple[str, ...]:
    return CONTENTS.load(request, table_id).value.months


def days_of(request: Request, table_id: str, months: Sequence[str]) -> list[Day]:
    found = side_by_side([partial(MONTHS.load, request, f"{table_id}#{month}") for month in months])
    return [day for stored in found for day in stored.value.days]


def file(request: Request, table_id: str, ended: OpenDay) -> None:
    """Before its table lets go of it, so whoever comes next does it again if this one is cut short."""
    day = ended.day._replace(topic=ended.day.topic._replace(pictures=()))
    month, version = month_of(day.date), (day.date, ended.edits)

    def with_day(stored: Month) -> Month:
        others = tuple(other for other in stored.days if other.date != day.date)
        return stored if version <= stored.latest else Month((*others, day) if day.words else others, version)

    def listed(contents: Contents) -> Contents:
        return Contents(tuple(sorted({*contents.months, month})), contents.check_at or request.now)

    CONTENTS.load(request, table_id)
    CONTENTS.update(request, table_id, listed)
    MONTHS.load(request, name := f"{table_id}#{month}")
    MONTHS.update(request, name, with_day)
    if MONTHS.recall(request, name).item.revision == 1:  # Its list may have been erased meanwhile.
        CONTENTS.update(request, table_id, listed, renew=True)


def edit(
    request: Request, table_id: str, months: Sequence[str], change: Callable[[Day], Day], gone: str
) -> None:
    """For erasing. `gone` is the ID of what must go: a damaged month that holds it goes as a whole."""

    def edited(stored: Month) -> Month:
        return stored._replace(days=tuple(day for day in map(change, stored.days) if day.words))

    def edit_one(name: str) -> None:
        is_damaged = bool(MONTHS.load(request, name).item.damaged_at)
        is_in_a_copy = bool(gone) and damage.names(damage.copy_of(request, MONTHS.prefix + name), gone)
        MONTHS.update(request, name, edited, renew=is_damaged and is_in_a_copy)
        if is_in_a_copy:
            damage.discard(request, MONTHS.prefix + name)

    side_by_side([partial(edit_one, f"{table_id}#{month}") for month in months])


def erase(request: Request, table_id: str) -> None:
    """The list goes last, and not at all if a month has been added meanwhile."""

    def emptied(contents: Contents) -> Contents:
        side_by_side([partial(MONTHS.erase, request, f"{table_id}#{month}") for month in contents.months])
        return Contents()

    CONTENTS.load(request, table_id)
    CONTENTS.update(request, table_id, emptied)
    damage.discard(request, CONTENTS.prefix + table_id)


def check(request: Request, table_id: str) -> bool:
    """Erases one whose table has gone, and says so. Otherwise "forget me" must go on finding that table."""
    table = TABLES.load(request, table_id).value
    if table.today:
        lasts_until = lifetime.kept_until(table, request.now)
        side_by_side([partial(people.renew, request, user_id) for user_id in sorted(everyone_known(table))])
    else:
        lasts_until = damage.copy_of(request, TABLES.prefix + table_id).expires_at
    if lasts_until <= request.now:
        erase(request, table_id)
        return True
    again = min(lasts_until, request.now + CHECKED_EVERY)
    CONTENTS.update(request, table_id, lambda it: it._replace(check_at=again) if it.months else Contents())
    return False


def _if_stored(request: Request, table_id: str, month: str) -> str:
    return (
        month if request.service.store.get(f"{SCRAPBOOK}{table_id}#{month}", request.save_by).exists else ""
    )
