"""Taking seats before a game."""

from dataclasses import replace

from chabudai.games.base import Refused, Seat
from chabudai.games.rules import AnyRules
from chabudai.table import faces
from chabudai.table.grants import child_of
from chabudai.table.model import Lobby, Player, Table
from chabudai.table.reasons import Reason

MOST_NICKNAMES = 20


def open_lobby(table: Table, rules: AnyRules, players: tuple[Player, ...], now: int, sent_at: int) -> Table:
    """A lobby with those of `players` who can play this game."""
    seated = tuple(player for player in players if not player.gone and (player.user_id or rules.computer))
    return replace(
        table,
        activity=Lobby(rules.name, now),
        players=seated,
        step=table.step + 1,
        turn_began_at=sent_at,
        expired=None,
    )


def require_lobby(table: Table) -> Lobby:
    if table.lobby is None:
        raise Refused(Reason.NO_LOBBY)
    return table.lobby


def seat(table: Table, rules: AnyRules, player: Player, now: int) -> Table:
    if player.level and not rules.computer:
        raise Refused(Reason.NO_COMPUTERS)
    if len(table.players) >= rules.seat_counts[-1]:
        raise Refused(Reason.TABLE_FULL, limit=rules.seat_counts[-1])
    # Only the step tells a double tap on the computer's button from a wish for two.
    step = table.step + 1 if player.level else table.step
    renewed = replace(require_lobby(table), moved_at=now)
    return replace(table, activity=renewed, players=(*table.players, player), step=step)


def unseat(table: Table, seats: tuple[Seat, ...]) -> Table:
    """The seats after these move up, so what named a seat by its number becomes stale."""
    players = tuple(player for seat, player in enumerate(table.players) if seat not in seats)
    if any(player.user_id for player in players):
        return replace(table, players=players, step=table.step + 1)
    return close(table)


def close(table: Table) -> Table:
    return replace(table, activity=None, players=(), step=table.step + 1)


def rename(table: Table, seat: Seat, name: str) -> Table:
    player = table.players[seat]
    table = rename_person(table, player.user_id, child_of(player), name) if player.user_id else table
    return replace(
        table, players=(*table.players[:seat], replace(player, name=name), *table.players[seat + 1 :])
    )


def rename_person(table: Table, user_id: str, child: str | None, name: str) -> Table:
    """In all but their seat. A grown-up's choice is kept for later games."""
    table = replace(table, today=table.today and table.today.renaming(user_id, child, name))
    if child is not None:
        return faces.follow_child(table, user_id, child, name)
    others = (entry for entry in table.nicknames if entry[0] != user_id)
    return replace(table, nicknames=(*others, (user_id, name))[-MOST_NICKNAMES:])
