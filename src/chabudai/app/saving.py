"""The one loop that changes a table: load, decide, save, and on a conflict all over again."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from chabudai.app import pushes
from chabudai.app.games import as_of
from chabudai.app.outcome import Outcome
from chabudai.app.parallel import side_by_side
from chabudai.app.showing import where_we_are
from chabudai.app.visit import Visit
from chabudai.storage.items import Conflict, Unavailable
from chabudai.storage.tables import Stored
from chabudai.table.model import Applied, Table

EVENTS_REMEMBERED = 100
TRIES = 16


def apply(visit: Visit, target: str | Stored, decide: Callable[[Table], Outcome]) -> Outcome:
    """`target` is a table's ID, or the table itself if this event has just loaded it."""
    table_id, stored = (target, None) if isinstance(target, str) else (target.table.id, target)
    tried: Outcome | None = None
    for _ in visit.save_by.attempts(TRIES):
        stored = stored or visit.bot.tables.load(table_id, visit.now, visit.save_by)
        if tried and stored.table == tried.table:  # The write went through, and only its answer was lost.
            return tried
        before = as_of(stored.table, visit.now)
        if record := applied_record(visit, before):
            return _seen_before(visit, before, record)
        outcome = decide(before)
        if outcome.table == before:
            return outcome
        tried = _recorded(visit, before, outcome)
        _list_table_for_players(visit, before, tried.table)
        try:
            visit.bot.tables.save(tried.table, stored.revision, visit.save_by)
        except (Conflict, Unavailable):
            stored = None
        else:
            return tried
    raise Unavailable


def applied_record(visit: Visit, table: Table) -> Applied | None:
    return next((record for record in table.applied if record.event_id == visit.event.id), None)


def _recorded(visit: Visit, before: Table, outcome: Outcome) -> Outcome:
    owed = pushes.owed(before, outcome.table)
    record = Applied(visit.event.id, pushes.receipts(outcome.table, owed))
    table = replace(outcome.table, used_at=visit.now, applied=(*before.applied, record)[-EVENTS_REMEMBERED:])
    return replace(outcome, table=table, pushes=owed, label="saved")


def _seen_before(visit: Visit, table: Table, record: Applied) -> Outcome:
    """Its first run may have died before sending. A spent token and retry keys keep this from doubling."""
    may_see = not visit.event.is_private or table.is_practice or table.seats_of(visit.event.sender)
    reply = where_we_are(visit, table) if visit.event.reply_token and may_see else []
    return Outcome(table, reply, pushes=pushes.still_owed(table, record.pushes), label="duplicate")


def _list_table_for_players(visit: Visit, before: Table, after: Table) -> None:
    """Before the table is saved, so that nobody sits where their 1:1 chat cannot find them."""
    listed = () if pushes.is_deal(before, after) else before.phones_of()
    phones = {phone for phone in after.phones_of() if phone not in listed}
    if after.is_practice and not before.used_at:
        phones.add(after.id)
    side_by_side(
        [partial(visit.bot.people.add, phone, after.id, visit.now, visit.save_by) for phone in phones]
    )
