"""The ways out: skipping, leaving and ending."""

from chabudai.app import showing
from chabudai.app.actions.telling import moved
from chabudai.app.games import cleared, game_at, is_running
from chabudai.app.outcome import Outcome
from chabudai.app.visit import Visit
from chabudai.chat import flex
from chabudai.chat.cards import questions
from chabudai.chat.reading.meaning import Command
from chabudai.games.base import End, Objection, Refused, Skip
from chabudai.table import lifetime, lobby, match
from chabudai.table.model import Table
from chabudai.table.reasons import Reason


def skip(visit: Visit, table: Table, command: Command) -> Outcome:
    match.require_match(table)
    own = lobby.require_seats(table, visit.phone)
    rules = game_at(table).rules
    waiting = match.waiting(table, rules)
    if waiting is None:
        raise Refused(Objection.GAME_OVER)
    if waiting.anyone or not set(command.seats) <= set(waiting.seats):
        raise Refused(Objection.NOBODY_TO_SKIP)
    if command.confirmed and command.seats:
        return moved(visit, table, match.play(table, rules, own[0], Skip(command.seats), visit.moment()))
    # Whoever asks is plainly here, so their own seats are the last to be offered.
    absent = command.seats or tuple(seat for seat in waiting.seats if seat not in own) or waiting.seats
    return Outcome(table, [questions.skip(showing.scene(visit, table), absent)])


def leave(visit: Visit, table: Table, command: Command) -> Outcome:
    own = lobby.require_seats(table, visit.phone)
    for seat in command.seats:
        player = table.players[seat]
        if player.level and is_running(table):
            raise Refused(Reason.GAME_IS_ON)
        if seat not in own and not player.level:
            raise Refused(Reason.NOT_YOUR_SEAT, name=player.name)
    # A parent takes their children's seats along.
    parent_goes = not command.seats or any(s in own and not table.players[s].child for s in command.seats)
    seats = tuple(sorted({*command.seats, *(own if parent_goes else ())}))
    after = match.leave(table, game_at(table).rules, seats, visit.moment())
    return moved(visit, table, after) if after.activity else _lobby_closed(visit, after)


def end(visit: Visit, table: Table, command: Command) -> Outcome:
    if table.activity is None:
        raise Refused(Reason.NO_GAME)
    seat = 0 if lifetime.is_abandoned(table, visit.now) else lobby.require_seats(table, visit.phone)[0]
    rules, chat = game_at(table)
    # Tried before asking, so that a game which is over says so at once.
    after = cleared(table) if table.lobby else match.play(table, rules, seat, End(), visit.moment())
    if not command.confirmed:
        return Outcome(table, [questions.end(showing.scene(visit, table), chat.title)])
    return moved(visit, table, after) if after.activity else _lobby_closed(visit, after)


def _lobby_closed(visit: Visit, table: Table) -> Outcome:
    goodbye = flex.plain(showing.scene(visit, table).say(questions.LOBBY_CLOSED))
    return Outcome(table, [goodbye, showing.the_menu(visit, table)])
