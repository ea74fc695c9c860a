"""Taking a seat while a game runs: coming back to one, or joining late."""

from dataclasses import replace

from chabudai.games.base import Refused, Seat
from chabudai.games.rules import AnyRules
from chabudai.table import match
from chabudai.table.catalog import Catalog
from chabudai.table.model import Player, Table
from chabudai.table.reasons import Reason


def seats_left_by(table: Table, games: Catalog, user_id: str | None) -> tuple[Seat, ...]:
    """Those that this person can take back, their children's included."""
    if user_id is None or table.match is None:
        return ()
    rules = games.at(table)
    can_go_on = games.is_running(table) or rules.was_cut_short(table.match.state)
    if not (can_go_on and (rules.computer or rules.takes_latecomers)):
        return ()
    return tuple(
        seat for seat, player in enumerate(table.players) if player.gone and player.user_id == user_id
    )


def may_join(table: Table, games: Catalog, user_id: str | None) -> bool:
    if seats_left_by(table, games, user_id):
        return True
    is_seated = any(not table.players[seat].child for seat in table.seats_of(user_id))
    return not is_seated and bool(table.lobby or games.is_running(table)) and has_room(table, games.at(table))


def has_room(table: Table, rules: AnyRules) -> bool:
    is_open = table.lobby is not None or (rules.takes_latecomers and not table.is_practice)
    return is_open and len(table.players) < rules.seat_counts[-1]


def require_room(table: Table, rules: AnyRules) -> None:
    if not rules.takes_latecomers:
        raise Refused(Reason.GAME_IS_ON)
    if not has_room(table, rules):
        raise Refused(Reason.TABLE_FULL, limit=rules.seat_counts[-1])


def come_back(table: Table, rules: AnyRules, seats: tuple[Seat, ...], now: int) -> Table:
    players = tuple(
        replace(player, gone=False, level=None) if seat in seats else player
        for seat, player in enumerate(table.players)
    )
    return _welcomed(replace(table, players=players), rules, seats, now)


def join_late(table: Table, rules: AnyRules, player: Player, now: int) -> Table:
    require_room(table, rules)
    return _welcomed(replace(table, players=(*table.players, player)), rules, (len(table.players),), now)


def _welcomed(table: Table, rules: AnyRules, seats: tuple[Seat, ...], now: int) -> Table:
    """The step stays while the turn does, so that its buttons are still good."""
    game = match.require_match(table)
    after = replace(table, activity=replace(game, state=rules.welcome(game.state, seats), moved_at=now))
    return after if match.waiting(table, rules) else replace(after, step=table.step + 1)
