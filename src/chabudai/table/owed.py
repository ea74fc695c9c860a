"""The one list of what a table has yet to tell: to whom, about what, and since when.

The change that causes an entry writes it. A board, a delivered push or a visit to the page settles it.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from chabudai.games.base import Seat
from chabudai.table.catalog import Catalog
from chabudai.table.lifetime import DAY
from chabudai.table.model import Change, Owed, Table

REMIND_AFTER = DAY
PUSHED_WITHIN = 22 * 60 * 60
"""LINE forgets a retry key after a day, and a later try could then arrive twice."""
_OF_ONE_WAIT = ("board", "turn", "reminder")


def after_change(
    games: Catalog, change: Change, cause: str, now: int, ending: Callable[[Table], str]
) -> Table:
    """`ending` words a finished game's result."""
    before, after = change
    kept, news = [owed for owed in after.owed if owed.about != "card"], []
    if is_afresh := change.is_deal or _lobby_of(before) != _lobby_of(after):
        kept = [owed for owed in kept if owed.about in ("last_result", "topic")]
        if before.match and first(before, "board") and not (games.is_running(before) or before.is_practice):
            kept = [owed for owed in kept if owed.about == "topic"]
            kept.append(Owed("last_result", None, now, cause, text=ending(before)))
    is_new_wait = after.match and (
        after.step != before.step or games.newly_awaited(change) or games.has_just_ended(change)
    )
    if is_afresh or is_new_wait:
        kept = [owed for owed in kept if owed.about not in _OF_ONE_WAIT]
        news.append(Owed("board", None, now, cause, 0 if is_afresh else told_progress(games, before)))
        for person in () if after.is_practice else after.users_of(awaited(games, after)):
            news.append(Owed("reminder", person, now + REMIND_AFTER, cause))
            if not change.is_deal:  # The hands are the first call.
                news.append(Owed("turn", person, now, cause))
    return _still_true(games, replace(after, owed=(*kept, *news, *_hands(games, change, cause, now))))


def settled(table: Table, paid: Collection[Owed]) -> Table:
    return replace(table, owed=tuple(owed for owed in table.owed if owed not in paid))


def reopened(games: Catalog, table: Table, unpaid: Collection[Owed]) -> Table:
    """For what was taken as told and did not go, unless a later wait has put its own in its place."""
    listed = {(owed.about, owed.to) for owed in table.owed if owed.about != "departure"}
    again = (owed for owed in unpaid if (owed.about, owed.to) not in listed and owed not in table.owed)
    return _still_true(games, replace(table, owed=(*table.owed, *again)))


def first(table: Table, about: str) -> Owed | None:
    return next((owed for owed in table.owed if owed.about == about), None)


def told_by_a_board(table: Table) -> list[Owed]:
    return [owed for owed in table.owed if owed.about in ("board", "last_result", "departure", "turn")]


def told_progress(games: Catalog, table: Table) -> int:
    """The game's progress when its chat last got a board."""
    if board := first(table, "board"):
        return board.number
    return games.at(table).progress(table.match.state) if table.match else 0


def awaited(games: Catalog, table: Table) -> tuple[Seat, ...]:
    """In a discreet wait that is everyone, so that nothing shows who is ready."""
    waiting = games.waiting(table)
    return () if waiting is None else tuple(range(len(table.players))) if waiting.discreet else waiting.seats


def may_be_pushed(games: Catalog, table: Table, owed: Owed, now: int) -> bool:
    """Whether it is worth a push, once it is due. A reminder is the last resort, so it never lapses."""
    if table.is_practice or (owed.about != "reminder" and now >= owed.since + PUSHED_WITHIN):
        return False
    match owed.about:
        case "turn" | "reminder":
            return table.reminders and owed.to in table.users_of(awaited(games, table))
        case "topic":
            return bool(table.today.posts)
        case "board" if table.lobby:
            return table.reminders and len(table.players) < games.at(table).seat_counts[0]
        case "board":
            return table.match is not None and not games.is_running(table)
    return owed.about in ("hand", "card")


def _lobby_of(table: Table) -> str | None:
    return table.lobby.game if table.lobby else None


def _hands(games: Catalog, change: Change, cause: str, now: int) -> Iterator[Owed]:
    before, after = change
    if after.match is None or after.is_practice:
        return
    if dealt := tuple(range(0 if change.is_deal else len(before.players), len(after.players))):
        yield from (Owed("hand", person, now, cause) for person in after.users_of(dealt))
    elif before.match and after.match.may_push:
        drew = games.at(after).who_drew(before.match.state, after.match.state)
        yield from (Owed("card", person, now, cause) for person in after.users_of(drew))


def _still_true(games: Catalog, table: Table) -> Table:
    playing = table.users_of() if games.is_running(table) else ()
    waited_for = table.users_of(awaited(games, table))
    kept = (
        o for o in table.owed if o.to is None or o.to in (waited_for if o.about in _OF_ONE_WAIT else playing)
    )
    return replace(table, owed=tuple(kept))
