"""Who may open a table's page. A grant lasts from game to game, so a link does too."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from chabudai.table.lifetime import GRANT_LASTS, LOBBY_LASTS, lasting
from chabudai.table.model import Grant, Player, Table

MOST_GRANTS = 30


def held_by(table: Table, user_id: str | None, child: str | None = None) -> Grant | None:
    return next((grant for grant in table.grants if (grant.user_id, grant.child) == (user_id, child)), None)


def give(
    table: Table,
    user_id: str,
    child: str | None,
    played_at: int,
    rng: Callable[[], Random],
    lasts: int = GRANT_LASTS,
) -> Table:
    """A grant that they already hold is only made to last."""
    expires_at = played_at + lasting(table, lasts)
    if held := held_by(table, user_id, child):
        renewed = replace(held, expires_at=max(held.expires_at, expires_at))
        return replace(table, grants=tuple(renewed if grant is held else grant for grant in table.grants))
    kept = table.grants
    if len(kept) >= MOST_GRANTS:  # At home a person's stays, since no chat could give them another.
        kept = tuple(sorted(kept, key=lambda it: (table.kind == "home" and not it.child, it.expires_at))[1:])
    return replace(table, grants=(*kept, Grant(_unused_id(table, rng()), user_id, child, expires_at)))


def _unused_id(table: Table, rng: Random) -> str:
    """Two requests may be seeded alike, and two grants with one ID would open one seat."""
    while (drawn := f"{rng.getrandbits(48):012x}") in {grant.id for grant in table.grants}:
        pass
    return drawn


def for_the_players(table: Table, rng: Callable[[], Random]) -> Table:
    """Everyone seated holds one, which lasts from the latest move. So does a parent who sits out."""
    if (activity := table.activity) is None:
        return table
    holders = {
        (player.user_id, child): None
        for player in table.players
        if player.user_id and not player.gone
        for child in (None, child_of(player))
    }
    lasts = LOBBY_LASTS if table.lobby else GRANT_LASTS  # Whoever never played is forgotten with the lobby.
    for user_id, child in holders:
        table = give(table, user_id, child, activity.moved_at, rng, lasts)
    return table


def follow_renaming(before: Table, after: Table) -> Table:
    """A child's grant goes by their name."""
    if before.step != after.step or len(before.players) != len(after.players):
        return after
    for was, now in zip(before.players, after.players, strict=True):
        held = held_by(after, was.user_id, was.name) if was.child and was.name != now.name else None
        if held and replace(was, name=now.name) == now:
            others = (
                g for g in after.grants if g is not held and g is not held_by(after, now.user_id, now.name)
            )
            after = replace(after, grants=(*others, replace(held, child=now.name)))
    return after


def revoke(table: Table, user_id: str) -> Table:
    """Theirs, and their children's."""
    return replace(table, grants=tuple(grant for grant in table.grants if grant.user_id != user_id))


def unexpired(table: Table, now: int) -> Table:
    live = tuple(grant for grant in table.grants if now < grant.expires_at)
    return table if len(live) == len(table.grants) else replace(table, grants=live)


def child_of(player: Player) -> str | None:
    return player.name if player.child else None
