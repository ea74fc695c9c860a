"""The hourly round: turn the day, push what is still owed, and clear away what has expired."""

from collections import Counter
from functools import partial
from typing import Any

from chabudai.event_log import EventLog
from chabudai.service import notifications
from chabudai.service.actor import Actor
from chabudai.service.ports import Service
from chabudai.service.request import Request
from chabudai.service.tables import SCRAPBOOK, TABLES
from chabudai.table.model import Owed, Table
from chabudai.table.stored_format import NewerFormat

HOURS_OF_REMINDERS = range(9, 20)
HOURS_OF_POSTS = range(8, 12)
"""The first round tries, and the others make up for it. Later it would no longer be the morning's."""
SECONDS_A_ROUND = 50.0
SECONDS_A_TABLE = 6.0


def make_round(service: Service, lambda_context: Any) -> dict[str, int]:
    """Counts the tables by outcome. Those that there is no time for are still due next hour."""
    now, deadline = int(service.now()), service.deadline(lambda_context, SECONDS_A_ROUND)
    counts: Counter[str] = Counter()
    due = list(service.store.due(now, deadline))
    service.rng_for(f"round/{now}").shuffle(due)  # Or the same slow tables would take every hour's time.
    for key in due:
        if deadline.remaining() <= 1:
            break
        log = EventLog("reminder")
        try:
            request = Request(
                service, Actor(None), f"round/{now}", now * 1000, deadline.within(SECONDS_A_TABLE), log
            )
            log.outcome = attend(request, key)
        except NewerFormat:  # It is not ours to touch.
            pass
        except Exception as error:
            log.outcome = "failed"
            log.failed(error)
        log.write()
        counts[log.outcome] += 1
    return dict(counts)


def attend(request: Request, key: str) -> str:
    """The index may lag behind an item, so the item has the last word."""
    if key.startswith(SCRAPBOOK):
        from chabudai.service.today import scrapbook

        return "expired" if scrapbook.check(request, key.removeprefix(SCRAPBOOK)) else "ignored"
    table = TABLES.current(request, table_id := key.removeprefix(TABLES.prefix))
    has_expired = table != TABLES.recall(request, table_id).value
    if table.today:
        from chabudai.service.today import turning

        table = TABLES.update(request, table_id, partial(turning.by_the_clock, request))
    entries = [entry for entry in notifications.pushable(request, table) if _goes_now(request, table, entry)]
    paid = notifications.push(request.until(request.save_by), table, entries)
    notifications.settle(request.until(request.deadline), table, paid)
    if any(entry.about == "reminder" for entry in paid):
        return "reminded"
    return "told" if paid else "expired" if has_expired else "ignored"


def _goes_now(request: Request, table: Table, entry: Owed) -> bool:
    hour = notifications.local_hour(request)
    if entry.about == "card":
        return False
    if entry.about != "reminder":
        return hour in (HOURS_OF_POSTS if entry.about == "topic" else notifications.WAKING_HOURS)
    waiting = request.service.games.waiting(table)  # Only its owner sees it, so it need not be discreet.
    return hour in HOURS_OF_REMINDERS and waiting is not None and entry.to in table.users_of(waiting.seats)
