"""From naming a game to its deal."""

from dataclasses import replace
from typing import cast

from chabudai.app import showing
from chabudai.app.actions.telling import moved, shown
from chabudai.app.games import GAMES, GRAMMAR, cleared, game_at, is_running
from chabudai.app.outcome import Outcome
from chabudai.app.visit import Visit
from chabudai.chat.cards import questions
from chabudai.chat.cards.lobby import COMPUTER_NAMES, NAMELESS
from chabudai.chat.reading import names
from chabudai.chat.reading.meaning import Certainty, Command
from chabudai.games.base import Level, Refused, Seat
from chabudai.table import lobby, match
from chabudai.table.model import Player, Table
from chabudai.table.reasons import Reason


def open_game(visit: Visit, table: Table, command: Command) -> Outcome:
    rules = GAMES[command.game].rules
    if table.is_practice and not rules.computer:
        raise Refused(Reason.BELONGS_IN_GROUP)
    if is_running(table):
        return Outcome(
            table, [questions.go_on_or_end(showing.scene(visit, table), game_at(table).chat.title)]
        )
    after = replace(table, language=table.language or visit.language_typed)
    if table.lobby is None or table.lobby.game != command.game:
        waiting_already = table.players if table.lobby else ()
        after = lobby.open_lobby(cleared(after), rules, waiting_already, visit.now, visit.event.sent_at)
    if not _has_own_seat(visit, after) and len(after.players) < rules.seat_counts[-1]:
        after = _with_sender(visit, after)
    if not table.is_practice:
        return shown(visit, after)
    while len(after.players) < rules.seat_counts[0]:
        after = _with_computer(visit, after, command.argument or "normal")
    return _deal(visit, table, after)


def join(visit: Visit, table: Table, command: Command) -> Outcome:
    _require_lobby(table)
    if _has_own_seat(visit, table):
        raise Refused(Reason.ALREADY_SEATED)
    return shown(visit, _with_sender(visit, table))


def add_child(visit: Visit, table: Table, command: Command) -> Outcome:
    _require_lobby(table)
    name = names.chosen(command.argument, _names(table), GRAMMAR.is_command)
    return shown(
        visit, lobby.seat(table, game_at(table).rules, Player(name, visit.phone, child=True), visit.now)
    )


def add_computer(visit: Visit, table: Table, command: Command) -> Outcome:
    _require_lobby(table)
    lobby.require_seats(table, visit.phone)
    return shown(visit, _with_computer(visit, table, command.argument))


def choose_deck(visit: Visit, table: Table, command: Command) -> Outcome:
    _require_lobby(table)
    lobby.require_seats(table, visit.phone)
    if not game_at(table).chat.has_easy_deck:
        raise Refused(Reason.NO_EASY_DECK)
    return shown(visit, _with_deck(table, command.argument == "easy"))


def rename(visit: Visit, table: Table, command: Command) -> Outcome:
    own = lobby.require_seats(table, visit.phone)
    seat = next(iter(command.seats or [seat for seat in own if not table.players[seat].child]), None)
    if seat is None:
        raise Refused(Reason.NOT_SEATED)
    if seat not in own:
        raise Refused(Reason.NOT_YOUR_SEAT, name=table.players[seat].name)
    others = (name for other, name in enumerate(_names(table)) if other != seat)
    return shown(visit, lobby.rename(table, seat, names.chosen(command.argument, others, GRAMMAR.is_command)))


def start(visit: Visit, table: Table, command: Command) -> Outcome:
    _require_lobby(table)
    if not table.seats_of(visit.phone):
        raise Refused(Reason.JOIN_FIRST)
    match.check_seat_count(table, game_at(table).rules)
    return _deal(visit, table, table)


def again(visit: Visit, table: Table, command: Command) -> Outcome:
    """The same seats, dealt at once if they fit the game. For an onlooker, a lobby with them in it too."""
    last = match.require_match(table)
    if is_running(table):
        raise Refused(Reason.GAME_IS_ON)
    if command.certainty is not Certainty.CLEAR:
        lobby.require_seats(table, visit.phone)
    rules = GAMES[command.game or last.game].rules
    if table.is_practice and not rules.computer:
        raise Refused(Reason.BELONGS_IN_GROUP)
    after = lobby.open_lobby(cleared(table), rules, table.players, visit.now, visit.event.sent_at)
    after = _with_deck(after, last.easy)
    if not table.seats_of(visit.phone):
        return shown(visit, _with_sender(visit, after))
    if len(after.players) not in rules.seat_counts:
        return shown(visit, after)
    return _deal(visit, table, after, match.next_starter(table, after))


def _deal(visit: Visit, before: Table, table: Table, starter: Seat | None = None) -> Outcome:
    may_push = not table.is_practice and visit.may_push
    if not table.is_practice:
        table = replace(table, bot_id=visit.bot_id or table.bot_id)
    return moved(visit, before, match.deal(table, game_at(table).rules, visit.moment(), may_push, starter))


def _require_lobby(table: Table) -> None:
    if is_running(table):
        raise Refused(Reason.GAME_IS_ON)
    lobby.require_lobby(table)


def _with_deck(table: Table, easy: bool | None) -> Table:
    return replace(table, activity=replace(lobby.require_lobby(table), easy=easy))


def _has_own_seat(visit: Visit, table: Table) -> bool:
    return any(not table.players[seat].child for seat in table.seats_of(visit.phone))


def _with_sender(visit: Visit, table: Table) -> Table:
    wanted = dict(table.nicknames).get(visit.phone) or visit.display_name
    fallback = NAMELESS.say(visit.language_at(table))
    name = names.from_display_name(wanted, fallback, _names(table), GRAMMAR.is_command)
    return lobby.seat(table, game_at(table).rules, Player(name, visit.phone), visit.now)


def _with_computer(visit: Visit, table: Table, level: str) -> Table:
    stock = [name.say(visit.language_at(table)) for name in COMPUTER_NAMES]
    wanted = next((name for name in stock if name not in _names(table)), stock[0])
    name = names.from_display_name(wanted, wanted, _names(table), GRAMMAR.is_command)
    return lobby.seat(table, game_at(table).rules, Player(name, None, level=cast(Level, level)), visit.now)


def _names(table: Table) -> list[str]:
    return [player.name for player in table.players]
