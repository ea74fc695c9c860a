"""The one loop that changes a table: load, decide, save, and on a conflict all over again."""

from collections.abc import Callable
from dataclasses import replace

from chabudai.app import listing, pushes
from chabudai.app.games import as_of
from chabudai.app.outcome import Outcome
from chabudai.app.showing import where_we_are
from chabudai.app.visit import Visit
from chabudai.storage.items import Conflict, Unavailable
from chabudai.storage.tables import Stored
from chabudai.table.forgetting import everyone_known
from chabudai.table.model import Applied, Table

EVENTS_REMEMBERED = 100
TRIES = 16


def apply(visit: Visit, target: str | Stored, decide: Callable[[Table], Outcome]) -> Outcome:
    """`target` is a table's ID, or the table itself if this event has just loaded it."""
    tables = visit.bot.tables
    table_id, stored = (target, None) if isinstance(target, str) else (target.table.id, target)
    tried: Outcome | None = None
    failure: Exception = Unavailable()
    for _ in visit.save_by.attempts(TRIES):
        stored = stored or tables.load(table_id, visit.now, visit.save_by)
        before = as_of(stored.table, visit.now)
        if done := _already_saved(visit, before, tried):
            return done
        outcome = decide(before)
        if outcome.table == before:
            return outcome
        if not stored.revision and (tried or visit.event.is_redelivery) and _has_left(visit):
            listing.unlist(visit, table_id, everyone_known(outcome.table))
            return Outcome(before)
        tried = _recorded(visit, before, outcome)
        listing.list_table(visit, before, tried.table)
        try:
            tables.save(tried.table, stored.revision, visit.save_by)
        except Conflict:
            stored = None
        except Unavailable as error:
            failure = error
            # It may have gone through. Finding out is worth some of the time kept for sending.
            stored = tables.load(table_id, visit.now, visit.deadline)
            if done := _already_saved(visit, stored.table, tried):
                return done
        else:
            listing.unlist(visit, table_id, everyone_known(stored.table) - everyone_known(tried.table))
            return tried
    raise failure


def applied_record(visit: Visit, table: Table) -> Applied | None:
    return next((record for record in table.applied if record.event_id == visit.event.id), None)


def _already_saved(visit: Visit, table: Table, tried: Outcome | None) -> Outcome | None:
    if tried and table == tried.table:  # The write went through, and only its answer was lost.
        return tried
    record = applied_record(visit, table)
    return _seen_before(visit, table, record) if record else None


def _has_left(visit: Visit) -> bool:
    """An event that was overtaken by the bot's leaving must not bring the group's table back."""
    event = visit.event
    return not event.is_private and event.sender is not None and not visit.is_in_chat(event.sender)


def _recorded(visit: Visit, before: Table, outcome: Outcome) -> Outcome:
    owed = pushes.owed(before, outcome.table)
    record = Applied(visit.event.id, pushes.receipts(outcome.table, owed, visit.now))
    table = replace(
        outcome.table,
        # Some events count however late they are, and must not let other late ones in behind them.
        turn_began_at=max(before.turn_began_at, outcome.table.turn_began_at),
        used_at=visit.now,
        applied=(*before.applied, record)[-EVENTS_REMEMBERED:],
    )
    return replace(outcome, table=table, pushes=owed, label="saved")


def _seen_before(visit: Visit, table: Table, record: Applied) -> Outcome:
    """Its first run may have died before sending. A spent token and retry keys keep this from doubling."""
    may_see = not visit.event.is_private or table.is_practice or table.seats_of(visit.event.sender)
    reply = where_we_are(visit, table) if visit.event.reply_token and may_see else []
    owed = pushes.still_owed(table, record.pushes, visit.now)
    return Outcome(table, reply, pushes=owed, label="duplicate")
