"""Keeping the items that point at a table in step with it: each person's, and the gate."""

from collections.abc import Callable, Iterable
from functools import partial

from chabudai.app.parallel import side_by_side
from chabudai.app.pushes import is_deal
from chabudai.app.visit import Visit
from chabudai.storage.gate import Gate
from chabudai.table.forgetting import everyone_known
from chabudai.table.model import Table


def list_table(visit: Visit, before: Table, after: Table) -> None:
    """Before the table is saved, so that nobody sits where their 1:1 chat cannot find them.

    A deal renews everyone whom the table remembers, or "forget me" could no longer reach it.
    """

    def renewed(gate: Gate) -> Gate:
        return gate.as_of(after.admitted_by, visit.now).with_group(after.id)

    bot, dealt = visit.bot, is_deal(before, after)
    phones = everyone_known(after) - (set() if dealt else everyone_known(before))
    phones |= set(after.phones_of()) - set(before.phones_of())
    if after.is_practice and not before.used_at:
        phones.add(after.id)
    calls: list[Callable[[], None]] = [
        partial(bot.people.add, phone, after.id, visit.now, visit.save_by) for phone in sorted(phones)
    ]
    if dealt and after.admitted_by and bot.settings.passphrase:
        calls.append(partial(bot.gates.update, renewed, visit.now, visit.save_by))
    side_by_side(calls)


def unlist(visit: Visit, table_id: str, phones: Iterable[str]) -> None:
    """For people whom a group's table no longer knows. What fails here is left for their next 1:1 message."""
    bot, deadline = visit.bot, visit.for_extras()

    def unlist_one(phone: str) -> None:
        try:
            bot.people.remove(phone, table_id, deadline)
            # They may have sat down again meanwhile.
            if phone in everyone_known(bot.tables.load(table_id, visit.now, deadline).table):
                bot.people.add(phone, table_id, visit.now, deadline)
        except Exception as error:
            visit.report.failed(error)

    side_by_side([partial(unlist_one, phone) for phone in sorted(phones) if phone != table_id])
