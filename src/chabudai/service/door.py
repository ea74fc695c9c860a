"""The one way to a table: load, parse, judge, decide, present, save, and on a conflict all over again."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, Literal, NoReturn, TypeVar

from chabudai.games.base import Refused, Seat
from chabudai.parallel import side_by_side
from chabudai.service import admission, dispatch, notifications, people, timing
from chabudai.service import commands as c
from chabudai.service.notifications import Outbox
from chabudai.service.records import TRIES
from chabudai.service.request import Request
from chabudai.service.store import Conflict, Unavailable
from chabudai.service.tables import TABLES
from chabudai.service.timing import Saw
from chabudai.table.erasure import everyone_known
from chabudai.table.model import Change, Outcome, Table
from chabudai.table.reasons import Reason

Shown = TypeVar("Shown")

_NOTHING = Saw()
_TOO_LATE = {"stale": Reason.OLD_BUTTON, "late": Reason.TOO_LATE, "unsent": Reason.UNSENT}
_FOR_GOOD = (
    *_TOO_LATE.values(),
    Reason.BELONGS_IN_GROUP,
    Reason.BELONGS_IN_PRIVATE,
    Reason.UNKNOWN_SENDER,
)


def _pass_on(refusal: Refused) -> NoReturn:
    raise refusal


@dataclass(frozen=True)
class Intent(Generic[Shown]):
    """What a front end makes of a request at one table. An answer that is false is silence."""

    present: Callable[[Change], Shown]
    """It runs before the save, so a move that cannot be shown is not made. It may raise `Refused`."""
    commands: tuple[c.Command, ...] = ()
    refuse: Callable[[Refused], Shown] = _pass_on
    saw: Saw = _NOTHING
    seat: Seat | None = None
    """The seat that it was offered to."""
    is_trial: bool = False
    """The change is presented, as a question, and not made."""
    only_looks: bool = False
    """If it changes nothing now, no copy of it ever will, so it needs no record."""


@dataclass(frozen=True)
class Result(Generic[Shown]):
    outcome: Literal["saved", "unchanged", "duplicate", "dropped"]
    outbox: Outbox
    """For `notifications.send`."""
    shown: Shown | None = None
    """A duplicate or a dropped request is never presented."""

    @property
    def table(self) -> Table:
        return self.outbox.table


def handle(request: Request, table_id: str, parse: Callable[[Table], Intent[Shown]]) -> Result[Shown]:
    listed: set[str] = set()  # Those whose lists may name the table, though it may not know them in the end.
    for _ in request.save_by.attempts(TRIES):
        stored = TABLES.recall(request, table_id)
        before = admission.as_on_record(request, TABLES.current(request, table_id))
        intent = parse(before)
        result = _decide(request, before, intent)
        change = Change(before, result.table)
        is_seating = request.actor.grant_id is None and any(
            isinstance(one, c.SEATING) for one in intent.commands
        )
        if is_seating and request.is_redelivery:  # Its first run may have failed halfway to a seat.
            listed.update(filter(None, [request.actor.user_id]))
        with suppress(Conflict):
            if change.after != before or change.after.histories != before.histories:
                listed |= people.to_list(change) | everyone_known(stored.value)
                calls = [
                    partial(people.add, request, table_id, one) for one in sorted(people.to_list(change))
                ]
                side_by_side(calls + [partial(admission.renew, request, change.after)] * change.is_deal)
                TABLES.save(request, stored, change.after)
            people.prune(request, change.after, listed)
            return (
                _unless_erased_meanwhile(request, change, result)
                if is_seating or not before.used_at
                else result
            )
    raise Unavailable


def command(request: Request, table_id: str, command: c.Command, only_looks: bool = False) -> Result[bool]:
    """For a request with nothing to parse or to present. Raises `Refused`."""
    return handle(request, table_id, lambda _: Intent(lambda _: True, (command,), only_looks=only_looks))


def _decide(request: Request, table: Table, intent: Intent[Shown]) -> Result[Shown]:
    request.told.pop(table.id, None)
    after, outcome = table, "refused"
    takes_records = not intent.only_looks and _takes_records(request, table)
    try:
        dispatch.check_access(request, table, intent.commands)
    except Refused as refusal:
        return Result("unchanged", Outbox(table), intent.refuse(refusal))
    when = timing.judge(request, table, intent.commands, intent.saw)
    if when == "repeated":  # Its first run may have died before sending.
        return Result("duplicate", notifications.outbox(request, table))
    if when == "erased":
        return Result("dropped", Outbox(table))
    try:
        if when != "new":
            raise Refused(_TOO_LATE[when])
        if intent.seat is not None:
            request.actor.require_seat(table, intent.seat)
        decided = dispatch.decide(request, table, intent.commands)
        shown = intent.present(Change(table, decided))
        if intent.commands and not intent.is_trial:
            after, outcome = decided, "applied"
    except Refused as refusal:
        request.told.pop(table.id, None)
        shown = intent.refuse(refusal)
        # Talk is never stored. Nor is a refusal that a copy of the request is sure to meet again.
        is_for_good = refusal.reason in _FOR_GOOD and (intent.saw.step or 0) <= table.step
        takes_records = takes_records and bool(shown) and not is_for_good
    if after == table:
        if takes_records and (table.used_at or shown):
            kept: Outcome = "applied" if outcome == "applied" else "refused" if shown else "ignored"
            after = timing.recorded(request, Change(table, after), kept, intent.saw)
        return Result("unchanged", Outbox(after), shown)
    if after.used_at:  # Otherwise it has been erased whole.
        after = timing.recorded(request, Change(table, after), "applied", intent.saw)
    return Result("saved", notifications.outbox(request, after), shown)


def _takes_records(request: Request, table: Table) -> bool:
    """A mere record replaces no damaged item, and makes no item for a stranger or under a person's ID."""
    is_served = bool(table.used_at) if table.is_practice else admission.is_admitted(request.service, table)
    return is_served and not table.is_damaged


def _unless_erased_meanwhile(request: Request, change: Change, result: Result[Shown]) -> Result[Shown]:
    """Its sender's "forget me" may have run while it was seating them, and found nothing."""
    sender = request.actor.user_id
    if sender and result.outcome == "saved" and sender in everyone_known(change.after):
        erased_at = request.optional(lambda request: timing.erased_at(request, sender), request.deadline)
        if request.sent_at < (erased_at or 0):
            request.told.clear()
            again = command(replace(request, key=f"{request.key}/erased"), change.after.id, c.ForgetMe())
            return Result("dropped", again.outbox)
    return result
