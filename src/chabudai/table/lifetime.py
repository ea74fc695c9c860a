"""How long things last. Times are in seconds."""

from chabudai.table.model import Table

DAY = 24 * 60 * 60
LOBBY_LASTS = 7 * DAY
GAME_LASTS = 30 * DAY
GRANT_LASTS = 30 * DAY
TABLE_LASTS = 365 * DAY
FOR_EVER = 100 * TABLE_LASTS
"""For a home's table and grants, which cost nothing to keep, and a scrapbook, which goes with its table."""
ERASURE_LASTS = DAY
"""For so long a digest tells of an erasure, to keep out what was sent before it."""
ABANDONED_AFTER = DAY
"""From then on anyone in the group may end a game, so that absent players cannot hold the table."""


def kept_until(table: Table, now: int) -> int:
    """A table that nothing has ever changed holds only the keys of refused requests."""
    return table.used_at + lasting(table, TABLE_LASTS) if table.used_at else now + DAY


def lasting(table: Table, elsewhere: int) -> int:
    return FOR_EVER if table.kind == "home" else elsewhere


def ends_at(table: Table) -> int | None:
    if table.lobby:
        return table.lobby.moved_at + LOBBY_LASTS
    return table.match.moved_at + GAME_LASTS if table.match else None


def is_abandoned(table: Table, now: int) -> bool:
    return table.match is not None and now >= table.match.moved_at + ABANDONED_AFTER
