"""Paying what a table owes: by a request's own answer, or by a push. What fails stays on the list."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple
from zoneinfo import ZoneInfo

from chabudai.parallel import side_by_side
from chabudai.service import admission, presence, quota
from chabudai.service.ports import Delivery
from chabudai.service.presence import SeenAt
from chabudai.service.request import Request
from chabudai.service.tables import TABLES
from chabudai.table import history, owed
from chabudai.table.catalog import Catalog
from chabudai.table.model import Change, Owed, Table

WAKING_HOURS = range(8, 22)
KEPT_FOR_SETTLING = 0.5
"""Seconds that a LINE which hangs cannot use up."""


class Outbox(NamedTuple):
    """What is left to do for a table once it is saved."""

    table: Table
    hands: Mapping[Owed, Delivery] = {}
    presumed: Collection[Owed] = ()
    """Left off the list by that very write, since the request's answer tells it. A move is one write."""


def outbox(request: Request, table: Table) -> Outbox:
    """Before the save, so that a hand that cannot be shown is not dealt."""
    presumed = [entry for entry in request.told.get(table.id, ()) if entry.cause == request.key]
    own = (e for e in pushable(request, table) if e.cause == request.key and e.about in ("hand", "card"))
    return Outbox(owed.settled(table, presumed), {e: _prepare(request, table, e) for e in own}, presumed)


def send(request: Request, outboxes: Sequence[Outbox], answer: Delivery | None, with_calls: bool) -> None:
    """The answer goes beside the pushes. Without calls, the group's news waits for a board or the round."""
    sending = request.until(request.deadline.within(request.deadline.remaining() - KEPT_FOR_SETTLING))
    told = request.told if answer else {}
    paid: dict[str, list[Owed]] = {box.table.id: [] for box in outboxes}

    def push_from(box: Outbox) -> bool:
        # A lobby that was opened a moment ago may yet fill without a push.
        news = pushable(request, box.table) if with_calls and not box.table.lobby else []
        calls = [e for e in news if e not in told.get(box.table.id, ()) and _goes_at_once(request, e)]
        paying = partial(push, table=box.table, entries=[*box.hands, *calls], ready=box.hands)
        paid[box.table.id] += sending.optional(paying, sending.deadline) or []
        return True

    pushes: list[Callable[[], bool]] = [
        partial(push_from, box) for box in outboxes if with_calls or box.hands
    ]
    went = side_by_side([partial(_attempt, sending, answer), *pushes] if answer else pushes)
    was_answered = answer is not None and went[0]
    for table, _, presumed in outboxes:
        answered = [entry for entry in told.get(table.id, ()) if was_answered and entry not in presumed]
        # A drawn card lapses with the next change, so it is worth no write.
        gone = [entry for entry in paid[table.id] + answered if entry.about != "card"]
        lost = () if was_answered else presumed
        if gone or lost:  # If this fails, what was paid is tried again, and LINE knows it by its retry key.
            request.optional(partial(settle, table=table, paid=gone, unpaid=lost), request.deadline)


def settle(request: Request, table: Table, paid: Collection[Owed], unpaid: Collection[Owed] = ()) -> None:
    def settled(latest: Table) -> Table:
        latest = request.service.games.as_of(latest, request.now)
        reopened = owed.reopened(request.service.games, latest, unpaid if latest.step == table.step else ())
        return owed.settled(reopened, paid)

    TABLES.update(request, table.id, settled)


def pushable(request: Request, table: Table) -> list[Owed]:
    games, now = request.service.games, request.now
    listed = table.owed if admission.is_admitted(request.service, table) else ()
    return [e for e in listed if e.since <= now and owed.may_be_pushed(games, table, e, now)]


def push(
    request: Request, table: Table, entries: Sequence[Owed], ready: Mapping[Owed, Delivery] = {}
) -> list[Owed]:
    """All that is settled now, by a push that LINE took or by a visit."""
    paid, wanted = [], []
    for entry in entries:
        if _has_come(request, table, entry, entry.since + 1):
            paid.append(entry)
        elif entry.about == "hand" or not _has_come(request, table, entry, request.now - presence.HERE_FOR):
            wanted.append(entry)
    going = [entry for entry in wanted if entry.about in ("hand", "card")]
    if news := [entry for entry in wanted if entry not in going]:
        left, cost = quota.look_up(request), 0
        for entry in sorted(news, key=lambda entry: entry.about == "topic"):  # It gives way first.
            cost += 1 if entry.to else request.service.directory.head_count(table.id, request.deadline) or 0
            share = quota.SHARE_OF_THE_DAYS_TOPIC if entry.about == "topic" else quota.SHARE_OF_NEWS
            if left.can_spare(cost, share, request.now):
                going.append(entry)
    pushes = [ready.get(entry) or _prepare(request, table, entry) for entry in going]
    went = side_by_side([partial(_attempt, request, delivery) for delivery in pushes])
    for entry in (entry for entry, has_gone in zip(going, went, strict=True) if has_gone):
        paid += [entry] if entry.to or entry.about == "topic" else owed.told_by_a_board(table)
    return paid


def is_untold(games: Catalog, table: Table, seen_at: SeenAt, now: int) -> bool:
    """Whether the group is owed a board, and it is not just a wait for people who have come to the page."""
    if table.is_practice or (board := owed.first(table, "board")) is None:
        return False
    if (waiting := games.waiting(table)) is None:
        return True
    come = presence.seats_seen_since(table, seen_at, min(board.since, now - presence.HERE_FOR))
    absent = tuple(seat for seat in owed.awaited(games, table) if seat not in come)
    return bool(table.users_of(absent)) and not (waiting.anyone and come)


def mover_should_tell(request: Request, change: Change, seen_at: SeenAt) -> bool:
    """Whether a word in the mover's own name should bring the group a board, which is free.

    Never for the end of a discreet wait, since it would show who was last.
    """
    games, (before, after) = request.service.games, change
    board, waiting = owed.first(after, "board"), games.waiting(before)
    if board is None or board.cause != request.key or after.is_practice or (waiting and waiting.discreet):
        return False
    is_commented = after.commentary and bool(games.newly_awaited(change))
    return is_commented or is_untold(games, after, seen_at, request.now)


def local_hour(request: Request) -> int:
    return datetime.fromtimestamp(request.now, ZoneInfo(request.service.time_zone)).hour


def _goes_at_once(request: Request, entry: Owed) -> bool:
    """A wait has one push, which at night is kept for the morning, when it can ring."""
    return entry.about == "board" or (entry.about == "turn" and local_hour(request) in WAKING_HOURS)


def _has_come(request: Request, table: Table, entry: Owed, since: int) -> bool:
    """Whether whoever it is owed to has had the page open. A move in a game of chats reads nothing for it."""
    is_played_there = set(table.histories) - {history.UNLINKED}
    if entry.to is None or since > request.now or (entry.about == "card" and not is_played_there):
        return False
    games, seats = request.service.games, set(table.seats_of(entry.to))
    come = set(presence.seats_seen_since(table, presence.visits(request, table.id).seen_at, since))
    if entry.about != "turn":
        return seats <= come
    waiting = games.waiting(table)
    return bool(waiting and waiting.anyone and come) or seats & set(owed.awaited(games, table)) <= come


def _prepare(request: Request, table: Table, entry: Owed) -> Delivery:
    assert request.service.messenger is not None
    if entry.about == "topic":
        from chabudai.service.today import reading

        return request.service.messenger.prepare_post(table, entry, reading.post(request, table))
    ring = entry.about != "card" and local_hour(request) in WAKING_HOURS  # Its owner has only just played.
    return request.service.messenger.prepare(table, entry, ring)


def _attempt(request: Request, delivery: Delivery) -> bool:
    try:
        delivery(request.deadline)
    except Exception as error:
        request.log.failed(error)
        return False
    return True
