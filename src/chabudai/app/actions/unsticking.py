"""The ways out: skipping, leaving and ending."""

from dataclasses import replace

from chabudai.app import showing
from chabudai.app.actions.telling import moved
from chabudai.app.games import cleared, game_at, is_running
from chabudai.app.outcome import Outcome
from chabudai.app.visit import Visit
from chabudai.chat import flex
from chabudai.chat.cards import questions
from chabudai.chat.reading.meaning import Command
from chabudai.games.base import End, Objection, Refused, Seat, Skip
from chabudai.language import Text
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
    named = tuple(seat for seat in command.seats if seat in waiting.seats)
    if waiting.anyone or (command.seats and not named):
        raise Refused(Objection.NOBODY_TO_SKIP)
    if command.confirmed and named and named == command.seats:
        after = match.play(table, rules, own[0], Skip(named), visit.moment())
        return _with_stand_in_told(visit, table, after, questions.PLAYED_FOR, named)
    # Whoever asks is plainly here, so their own seats are the last to be offered.
    absent = named or tuple(seat for seat in waiting.seats if seat not in own) or waiting.seats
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
    if after.activity is None:
        return _lobby_closed(visit, after)
    return _with_stand_in_told(visit, table, after, questions.LEFT_TO_COMPUTER, seats)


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


def _with_stand_in_told(
    visit: Visit, before: Table, after: Table, wording: Text, seats: tuple[Seat, ...]
) -> Outcome:
    """The board tells a stand-in's moves as the seat's own, so a sentence first says who made them."""
    outcome = moved(visit, before, after)
    if not (game_at(before).rules.computer and is_running(before)):
        return outcome
    scene = showing.scene(visit, before)
    return replace(outcome, reply=[flex.plain(scene.say(wording, names=scene.names(seats))), *outcome.reply])


def _lobby_closed(visit: Visit, table: Table) -> Outcome:
    goodbye = flex.plain(showing.scene(visit, table).say(questions.LOBBY_CLOSED))
    return Outcome(table, [goodbye, showing.the_menu(visit, table)])
