"""A game at a table: the deal, each move, and the computers' turns that follow."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from chabudai.games.base import Leave, Level, Refused, Seat, TableMove, Waiting
from chabudai.games.rules import AnyRules
from chabudai.table import lobby, options
from chabudai.table.model import Match, Table
from chabudai.table.reasons import Reason


@dataclass(frozen=True)
class Moment:
    """The time and chance that a move happens in."""

    now: int
    sent_at: int
    rng: Random
    has_time_to_think: Callable[[], bool]


def require_match(table: Table) -> Match:
    if table.match is None:
        raise Refused(Reason.NOT_STARTED if table.lobby else Reason.NO_GAME)
    return table.match


def waiting(table: Table, rules: AnyRules) -> Waiting | None:
    status = rules.status(table.match.state) if table.match else None
    return status if isinstance(status, Waiting) else None


def check_seat_count(table: Table, rules: AnyRules) -> None:
    count, counts = len(table.players), rules.seat_counts
    if count < counts[0]:
        raise Refused(Reason.TOO_FEW, fewest=counts[0])
    if count > counts[-1]:
        raise Refused(Reason.TOO_MANY, limit=counts[-1])


def deal(table: Table, rules: AnyRules, moment: Moment, may_push: bool, starter: Seat | None = None) -> Table:
    lobby.require_lobby(table)
    check_seat_count(table, rules)
    if starter is None:
        starter = moment.rng.randrange(len(table.players))
    state = rules.start(len(table.players), starter, options.in_effect(table, rules), moment.rng)
    state, _ = _let_computers_play(table, rules, state, moment)
    match = Match(rules.name, state, starter, table.step + 1, moment.now, may_push)
    return replace(table, activity=match, step=table.step + 1, turn_began_at=moment.sent_at)


def next_starter(before: Table, after: Table) -> Seat:
    """In a rematch, the first seat after the last starter that is still at the table."""
    start = require_match(before).starter + 1
    in_order = before.players[start:] + before.players[:start]
    return next(after.players.index(player) for player in in_order if player in after.players)


def play(table: Table, rules: AnyRules, seat: Seat, move: Any, moment: Moment) -> Table:
    match = require_match(table)
    rules.check_allowed(options.in_effect(table, rules), move)
    played = rules.play(match.state, seat, move, moment.rng)
    state, computers_ended_turn = _let_computers_play(table, rules, played, moment)
    if state == match.state:
        return table
    moved = replace(match, state=state, moved_at=moment.now)
    if not (computers_ended_turn or rules.ends_turn(match.state, move, played)):
        return replace(table, activity=moved)
    moved = replace(moved, mover=None if isinstance(move, TableMove) or rules.is_secret(move) else seat)
    return replace(table, activity=moved, step=table.step + 1, turn_began_at=moment.sent_at)


def leave(table: Table, rules: AnyRules, seats: tuple[Seat, ...], moment: Moment) -> Table:
    if table.lobby:
        return lobby.unseat(table, seats)
    stand_in: Level | None = "normal" if rules.computer and waiting(table, rules) else None
    players = tuple(
        replace(player, gone=True, level=player.level or stand_in) if seat in seats else player
        for seat, player in enumerate(table.players)
    )
    table = replace(table, players=players)
    # A game that is over has nothing to say to it. The seats are only left out of a rematch.
    with suppress(Refused):
        return play(table, rules, seats[0], Leave(seats), moment)
    return table


def _let_computers_play(table: Table, rules: AnyRules, state: Any, moment: Moment) -> tuple[Any, bool]:
    """The state once no computer is awaited, and whether any of their moves ended a turn."""
    levels = {seat: player.level for seat, player in enumerate(table.players) if player.level}
    ended_turn = False
    while rules.computer and isinstance(status := rules.status(state), Waiting):
        seat = next((seat for seat in status.seats if seat in levels), None)
        if seat is None:
            break
        level = "normal" if levels[seat] == "hard" and not moment.has_time_to_think() else levels[seat]
        move = rules.computer(rules.view(state, seat), level, moment.rng)
        before, state = state, rules.play(state, seat, move, moment.rng)
        ended_turn = ended_turn or rules.ends_turn(before, move, state)
    return state, ended_turn
