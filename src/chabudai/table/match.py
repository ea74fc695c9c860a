"""A game at a table: the deal, each move, and the computers' turns that follow."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from chabudai.games.base import Leave, Level, Options, Refused, Seat, Skip, Waiting
from chabudai.table import lobby
from chabudai.table.model import AnyRules, Match, Table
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
    easy = lobby.require_lobby(table).easy
    check_seat_count(table, rules)
    if starter is None:
        starter = moment.rng.randrange(len(table.players))
    options = Options(lobby.uses_easy_deck(table), table.own_topics, table.own_hints, table.recent_cards)
    state = rules.start(len(table.players), starter, options, moment.rng)
    state = _let_computers_play(table, rules, state, moment)
    match = Match(rules.name, state, starter, table.step + 1, moment.now, easy, may_push)
    return replace(table, activity=match, step=table.step + 1, turn_began_at=moment.sent_at)


def next_starter(before: Table, after: Table) -> Seat:
    """In a rematch, the first seat after the last starter that is still at the table."""
    start = require_match(before).starter + 1
    in_order = before.players[start:] + before.players[:start]
    return next(after.players.index(player) for player in in_order if player in after.players)


def play(table: Table, rules: AnyRules, seat: Seat, move: Any, moment: Moment) -> Table:
    match = require_match(table)
    state = _let_computers_play(table, rules, rules.play(match.state, seat, move, moment.rng), moment)
    if state == match.state:
        return table
    moved = replace(match, state=state, moved_at=moment.now)
    after = replace(table, activity=moved)
    is_new_turn = _is_new_turn(table, after, rules, move)
    if is_new_turn or newly_awaited(table, after, rules):
        after = replace(after, activity=replace(moved, reminded=False))
    return replace(after, step=table.step + 1, turn_began_at=moment.sent_at) if is_new_turn else after


def _is_new_turn(before: Table, after: Table, rules: AnyRules, move: Any) -> bool:
    """A new turn makes buttons old and events late, which a bystander's move must not do."""
    if rules.phase(require_match(before).state) != rules.phase(require_match(after).state):
        return True
    if isinstance(move, Leave):
        return newly_awaited(before, after, rules)
    if isinstance(move, Skip):  # The same seat may be awaited again, after the computers' turns.
        return newly_awaited(before, after, rules) or waiting(before, rules) == waiting(after, rules)
    return not rules.is_secret(move)


def newly_awaited(before: Table, after: Table, rules: AnyRules) -> bool:
    was, is_now = waiting(before, rules), waiting(after, rules)
    if is_now is None:
        return False
    # Being awaited for a move of one's own is not the same wait as one that anyone could end.
    known = was.seats if was and is_now.anyone == was.anyone else ()
    return not set(is_now.seats) <= set(known)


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


def _let_computers_play(table: Table, rules: AnyRules, state: Any, moment: Moment) -> Any:
    levels = {seat: player.level for seat, player in enumerate(table.players) if player.level}
    while rules.computer and isinstance(status := rules.status(state), Waiting):
        seat = next((seat for seat in status.seats if seat in levels), None)
        if seat is None:
            break
        level = "normal" if levels[seat] == "hard" and not moment.has_time_to_think() else levels[seat]
        state = rules.play(
            state, seat, rules.computer(rules.view(state, seat), level, moment.rng), moment.rng
        )
    return state
