"""From naming a game to its deal, and taking a seat after it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from chabudai.games.base import Level, Objection, Refused, Seat
from chabudai.games.rules import AnyRules
from chabudai.parallel import side_by_side
from chabudai.service import admission, names, quota
from chabudai.service import commands as c
from chabudai.service.request import Request
from chabudai.service.tables import wants_large_text
from chabudai.table import arrivals, lobby, match, options
from chabudai.table.model import Player, Table
from chabudai.table.reasons import Reason


def open_lobby(request: Request, table: Table, command: c.OpenLobby) -> Table:
    games, rules = request.service.games, _playable(request, table, command.game)
    if games.is_running(table):
        raise Refused(Reason.GAME_IS_ON)
    table = replace(table, language=table.language or command.language)
    if table.lobby is None or table.lobby.game != command.game:
        waiting_already = table.players if table.lobby else ()
        table = lobby.open_lobby(games.cleared(table), rules, waiting_already, request.now, request.sent_at)
        table = options.choose(table, rules, rules.for_new_lobby(options.chosen(table, rules)))
    if request.actor.own_seat(table) is None and len(table.players) < rules.seat_counts[-1]:
        table = _with_sender(request, table)
    if not table.is_practice:
        return table
    while len(table.players) < rules.seat_counts[0]:
        table = _with_computer(request, table, command.level)
    return _dealt(request, table)


def join(request: Request, table: Table, command: c.Join) -> Table:
    """During a game it takes back the seats that the sender left, or else joins late."""
    if seats := _seats_left(request, table):
        return arrivals.come_back(table, request.service.games.at(table), seats, request.now)
    is_open = table.lobby or request.service.games.is_running(table)
    if is_open and request.actor.own_seat(table) is not None:
        raise Refused(Reason.ALREADY_SEATED if table.lobby else Reason.ALREADY_IN_THE_GAME)
    _require_open_seats(request, table)
    return _with_sender(request, table)


def add_child(request: Request, table: Table, command: c.AddChild) -> Table:
    for seat in _seats_left(request, table):
        if table.players[seat].child and table.players[seat].name == command.name:
            return arrivals.come_back(table, request.service.games.at(table), (seat,), request.now)
    _require_open_seats(request, table)
    name = request.service.naming.chosen(command.name, names.of_seats(table))
    return _seated(request, table, Player(name, request.actor.require_id(), child=True))


def add_computer(request: Request, table: Table, command: c.AddComputer) -> Table:
    _require_lobby(request, table)
    request.actor.require_seats(table)
    return _with_computer(request, table, command.level)


def configure(request: Request, table: Table, command: c.Configure) -> Table:
    rules = request.service.games[command.game]
    if command.setting.for_one_lobby:
        _require_lobby(request, table)
        request.actor.require_seats(table)
        if table.lobby and table.lobby.game != command.game:
            raise Refused(Reason.OTHER_GAMES_SETTING)
    return options.choose(table, rules, rules.configure(options.chosen(table, rules), command.setting))


def deal(request: Request, table: Table, command: c.Deal) -> Table:
    _require_lobby(request, table)
    if not request.actor.seats(table):
        raise Refused(Reason.JOIN_FIRST)
    match.check_seat_count(table, request.service.games.at(table))
    return _dealt(request, table)


def take_back_deal(request: Request, table: Table, command: c.TakeBackDeal) -> Table:
    """Nobody has played, so it counts for nothing in the album."""
    dealt = match.require_match(table)
    request.actor.require_seats(table)
    if table.step != dealt.dealt_at_step:
        raise Refused(
            Reason.ALREADY_PLAYING if request.service.games.is_running(table) else Objection.GAME_OVER
        )
    return lobby.open_lobby(
        table, request.service.games.at(table), table.players, request.now, request.sent_at
    )


def rematch(request: Request, table: Table, command: c.Rematch) -> Table:
    """The same seats, dealt at once if they fit the game. For an onlooker, a lobby with them in it too."""
    games = request.service.games
    match.require_match(table)
    if games.is_running(table):
        raise Refused(Reason.GAME_IS_ON)
    rules = _playable(request, table, command.game)
    after = lobby.open_lobby(games.cleared(table), rules, table.players, request.now, request.sent_at)
    if not request.actor.seats(table):
        return _with_onlooker(request, after, rules)
    if len(after.players) not in rules.seat_counts or not (command.at_once or table.is_practice):
        return after
    return _dealt(request, after, match.next_starter(table, after))


def _require_lobby(request: Request, table: Table) -> None:
    if request.service.games.is_running(table):
        raise Refused(Reason.GAME_IS_ON)
    lobby.require_lobby(table)


def _require_open_seats(request: Request, table: Table) -> None:
    if request.service.games.is_running(table):
        arrivals.require_room(table, request.service.games.at(table))
    else:
        lobby.require_lobby(table)


def _seats_left(request: Request, table: Table) -> tuple[Seat, ...]:
    return arrivals.seats_left_by(table, request.service.games, request.actor.user_id)


def _playable(request: Request, table: Table, game: str) -> AnyRules:
    rules = request.service.games[game]
    if table.is_practice and not rules.computer:
        raise Refused(Reason.BELONGS_IN_GROUP)
    return rules


def _dealt(request: Request, table: Table, starter: Seat | None = None) -> Table:
    may_push = False
    if not table.is_practice:
        renew = partial(admission.renew, request, table)
        calls: list[Callable[[], Any]] = [partial(quota.look_up, request), request.bot_id, renew]
        left, bot_id, _ = side_by_side(calls)
        may_push = left.can_spare(len(table.users_of()) + 1, quota.SHARE_OF_DRAWN_CARDS, request.now)
        table = replace(table, bot_id=bot_id or table.bot_id)
    return match.deal(table, request.service.games.at(table), request.moment(), may_push, starter)


def _with_sender(request: Request, table: Table) -> Table:
    user_id = request.actor.require_id()
    wanted = dict(table.nicknames).get(user_id) or request.name_in(table.id, user_id) or ""
    name = request.service.naming.for_person(wanted, table.language or "ja", names.of_seats(table))
    return _seated(request, table, Player(name, user_id))


def _with_onlooker(request: Request, table: Table, rules: AnyRules) -> Table:
    """At a full table a computer gives up its seat. With none, the lobby lets the family settle it."""
    if len(table.players) < rules.seat_counts[-1]:
        return _with_sender(request, table)
    computers = [seat for seat, player in enumerate(table.players) if player.level]
    return _with_sender(request, lobby.unseat(table, (computers[-1],))) if computers else table


def _with_computer(request: Request, table: Table, level: Level) -> Table:
    name = request.service.naming.for_computer(table.language or "ja", names.of_seats(table))
    return _seated(request, table, Player(name, None, level=level))


def _seated(request: Request, table: Table, player: Player) -> Table:
    if player.user_id and not table.is_practice:
        player = replace(player, large_text=wants_large_text(request, player.user_id))
    seat = arrivals.join_late if table.match else lobby.seat
    return seat(table, request.service.games.at(table), player, request.now)
