"""The one way to a table: load, parse, judge, decide, present, save, and on a conflict all over again."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, Literal, NoReturn, TypeVar

from chabudai.games.base import Refused, Seat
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
    needs_no_record: bool = False
    """If it changes nothing now, no copy of it ever will."""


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
        result = _decide(request, before, parse(before))
        change = Change(before, result.table)
        with suppress(Conflict):
            if change.after != before or change.after.histories != before.histories:
                listed |= people.add_to_lists(request, change) | everyone_known(stored.value)
                TABLES.save(request, stored, change.after)
            people.prune(request, change.after, listed)
            return _unless_erased_meanwhile(request, change, result)
    raise Unavailable


def command(
    request: Request, table_id: str, command: c.Command, needs_no_record: bool = False
) -> Result[bool]:
    """For a request with nothing to parse or to present. Raises `Refused`."""
    return handle(
        request, table_id, lambda _: Intent(lambda _: True, (command,), needs_no_record=needs_no_record)
    )


def _decide(request: Request, table: Table, intent: Intent[Shown]) -> Result[Shown]:
    request.told.pop(table.id, None)
    try:
        dispatch.check_access(request, table, intent.commands)
    except Refused as refusal:
        return Result("unchanged", Outbox(table), intent.refuse(refusal))
    when = timing.judge(request, table, intent.commands, intent.saw)
    if when == "repeated":  # Its first run may have died before sending.
        return Result("duplicate", notifications.outbox(request, table))
    if when == "erased":
        return Result("dropped", Outbox(table))
    after, refused = table, None
    try:
        if when != "new":
            raise Refused(_TOO_LATE[when])
        if intent.seat is not None:
            request.actor.require_seat(table, intent.seat)
        decided = dispatch.decide(request, table, intent.commands)
        shown = intent.present(Change(table, decided))
        after = table if intent.is_trial else decided
    except Refused as refusal:
        request.told.pop(table.id, None)
        shown, refused = intent.refuse(refusal), refusal.reason
    if after != table:
        after = timing.recorded(request, Change(table, after), "applied", intent.saw)
        return Result("saved", notifications.outbox(request, after), shown)
    if not intent.needs_no_record and timing.copy_might_count(
        request, table, refused, bool(shown), intent.saw
    ):
        is_taken = intent.commands and not (refused or intent.is_trial)
        outcome: Outcome = "applied" if is_taken else "refused" if shown else "ignored"
        after = timing.recorded(request, Change(table, after), outcome, intent.saw)
    return Result("unchanged", Outbox(after), shown)


def _unless_erased_meanwhile(request: Request, change: Change, result: Result[Shown]) -> Result[Shown]:
    """Its sender's "forget me" may have run while it was seating them, and found nothing."""
    sender = request.actor.user_id
    if sender is None or sender not in people.newcomers(change):
        return result
    if request.sent_at >= (request.optional(lambda it: timing.erased_at(it, sender), request.deadline) or 0):
        return result
    request.told.clear()
    erasing = replace(request, key=f"{request.key}/erased")
    return Result("dropped", command(erasing, change.after.id, c.ForgetMe()).outbox)
