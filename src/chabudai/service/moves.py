"""A move in the running game, and the ways out of it: skipping, leaving and ending."""

from dataclasses import replace
from functools import reduce

from chabudai.games.base import End, Objection, Refused, Seat, Skip
from chabudai.service import commands as c
from chabudai.service.actor import Actor
from chabudai.service.request import Request
from chabudai.table import grants, lifetime, match
from chabudai.table.catalog import Catalog
from chabudai.table.model import Owed, Table
from chabudai.table.reasons import Reason


def play(request: Request, table: Table, command: c.Play) -> Table:
    require_game(table, command.game)
    request.actor.require_seat(table, command.seat)
    return match.play(table, request.service.games.at(table), command.seat, command.move, request.moment())


def require_game(table: Table, game: str) -> None:
    if match.require_match(table).game != game:
        raise Refused(Reason.OTHER_GAME)


def seats_that_could(request: Request, table: Table, game: str, move: object) -> tuple[Seat, ...]:
    """The sender's seats from which the game's own rules would take this move now."""
    if table.match is None or table.match.game != game:
        return ()
    rules, state = request.service.games.at(table), table.match.state

    def could(seat: Seat) -> bool:
        try:
            rules.play(state, seat, move, request.moment().rng)
        except Refused:
            return False
        return True

    return tuple(filter(could, request.actor.seats(table)))


def skip(request: Request, table: Table, command: c.SkipSeats) -> Table:
    games = request.service.games
    seats = seats_to_skip(games, request.actor, table, command.seats)
    return match.play(table, games.at(table), request.actor.seats(table)[0], Skip(seats), request.moment())


def seats_to_skip(
    games: Catalog, actor: Actor, table: Table, named: tuple[Seat, ...] = ()
) -> tuple[Seat, ...]:
    """Those of the named seats that are awaited, or with none named, whoever else is."""
    match.require_match(table)
    own = actor.require_seats(table)
    if (waiting := games.waiting(table)) is None:
        raise Refused(Objection.GAME_OVER)
    awaited = tuple(seat for seat in named if seat in waiting.seats)
    if waiting.anyone or (named and not awaited):
        raise Refused(Objection.NOBODY_TO_SKIP)
    # Whoever asks is plainly here, so their own seats are the last to be offered.
    return awaited or tuple(seat for seat in waiting.seats if seat not in own) or waiting.seats


def leave(request: Request, table: Table, command: c.LeaveSeats) -> Table:
    games = request.service.games
    seats = seats_to_leave(games, request.actor, table, command.seats)
    return match.leave(table, games.at(table), seats, request.moment())


def seats_to_leave(games: Catalog, actor: Actor, table: Table, named: tuple[Seat, ...]) -> tuple[Seat, ...]:
    own = actor.require_seats(table)
    for seat in named:
        is_computer = seat in range(len(table.players)) and table.players[seat].level is not None
        if not is_computer:
            actor.require_seat(table, seat)
        elif games.is_running(table):
            raise Refused(Reason.GAME_IS_ON)
    # A parent takes their children's seats along.
    parent_goes = not named or actor.own_seat(table) in named
    return tuple(sorted({*named, *(own if parent_goes else ())}))


def end(request: Request, table: Table, command: c.EndGame) -> Table:
    games = request.service.games
    if table.activity is None:
        raise Refused(Reason.NO_GAME)
    is_anyones = lifetime.is_abandoned(table, request.now)
    own = request.actor.seats(table) if is_anyones else request.actor.require_seats(table)
    if table.lobby:
        return games.cleared(table)
    ended = match.play(table, games.at(table), own[0] if own else 0, End(), request.moment())
    return replace(ended, activity=replace(match.require_match(ended), ended_by=own[0] if own else None))


def members_left(request: Request, table: Table, command: c.MembersLeft) -> Table:
    leavers = [
        leaver
        for leaver in dict.fromkeys(command.user_ids)
        if table.seats_of(leaver) or grants.held_by(table, leaver)
    ]
    if request.is_redelivery or request.sent_at < table.turn_began_at:  # They may have come back since.
        leavers = [leaver for leaver in leavers if not request.is_member(table.id, leaver)]
    table = reduce(grants.revoke, leavers, table)
    seats = tuple(sorted(seat for leaver in leavers for seat in table.seats_of(leaver)))
    if not seats:
        return table
    after = match.leave(table, request.service.games.at(table), seats, request.moment())
    if not (request.service.games.is_running(table) and after.match):
        return after
    departures = (Owed("departure", None, request.now, request.key, seat) for seat in seats)
    return replace(after, owed=(*after.owed, *departures))
