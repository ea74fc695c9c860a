"""Each person's list of tables, by which their 1:1 chat and "forget me" find them."""

from collections.abc import Iterable
from functools import partial

from chabudai.parallel import side_by_side
from chabudai.service import damage
from chabudai.service.records import Records
from chabudai.service.request import Request
from chabudai.service.store import Item
from chabudai.service.tables import TABLES
from chabudai.table.erasure import everyone_known
from chabudai.table.lifetime import TABLE_LASTS
from chabudai.table.model import Change, Table


class _Lists(Records[tuple[str, ...]]):
    def _salvage(self, request: Request, damaged: Item) -> tuple[str, ...]:
        return tuple(sorted(request.service.directory.ids_in(damaged.body)))


LISTS = _Lists(
    "person#",
    tuple[str, ...],
    empty=(),
    lasts=TABLE_LASTS,
    format=3,
    migrate=lambda old, format_: old if format_ else old.get("table_ids", {"SS": []})["SS"],
)


def newcomers(change: Change) -> set[str]:
    """Those whom the table has just met, or who have just taken a seat."""
    before, after = change
    seated = {user for user in after.users_of() if len(after.seats_of(user)) > len(before.seats_of(user))}
    return seated | (everyone_known(after) - everyone_known(before))


def add_to_lists(request: Request, change: Change) -> set[str]:
    """Whose lists may now name the table. A deal renews them all, or "forget me" could no longer reach it."""
    user_ids = everyone_known(change.after) if change.is_deal else newcomers(change)
    side_by_side([partial(add, request, change.after.id, user_id) for user_id in sorted(user_ids)])
    sender = request.actor.user_id  # The first run of a redelivery may have failed halfway to a seat.
    return user_ids | ({sender} if sender and request.is_redelivery else set())


def add(request: Request, table_id: str, user_id: str) -> None:
    """Before the table is saved, so that nobody sits where their 1:1 chat cannot find them."""
    LISTS.update(request, user_id, lambda listed: tuple(sorted({*listed, table_id})), renew=True)


def renew(request: Request, user_id: str) -> None:
    LISTS.update(request, user_id, lambda listed: listed, renew=True)


def remove(request: Request, table_id: str, user_id: str) -> None:
    LISTS.load(request, user_id)
    LISTS.update(request, user_id, lambda listed: tuple(other for other in listed if other != table_id))


def prune(request: Request, table: Table, user_ids: Iterable[str]) -> None:
    """For those of them whom the table does not know. What fails is left for their next 1:1 message."""

    def prune_one(user_id: str, request: Request) -> None:
        # Whoever is in a damaged item must be able to have it erased.
        if not damage.names(damage.copy_of(request, TABLES.prefix + table.id), user_id):
            remove(request, table.id, user_id)
            if user_id in everyone_known(TABLES.load(request, table.id).value):  # They sat down meanwhile.
                add(request, table.id, user_id)

    strangers = () if table.is_damaged else sorted(set(user_ids) - everyone_known(table))
    side_by_side([partial(request.optional, partial(prune_one, user_id)) for user_id in strangers])
