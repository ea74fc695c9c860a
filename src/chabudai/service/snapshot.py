"""All that one seat, or an onlooker, may see and do now. It holds no state and nobody's ID."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product, starmap
from typing import Any, NamedTuple, get_args

from chabudai.games.base import Level, Refused, Seat, Waiting
from chabudai.games.rules import AnyRules
from chabudai.language import Language
from chabudai.service import commands as c
from chabudai.service.actor import Actor
from chabudai.service.dispatch import may_ask
from chabudai.service.moves import seats_to_skip
from chabudai.table import album, arrivals, faces, history, options
from chabudai.table.catalog import Catalog
from chabudai.table.leaving import Leaving, foresee
from chabudai.table.model import Ending, GameRecord, Table


class Seated(NamedTuple):
    name: str
    face: str
    child: bool
    level: Level | None
    gone: bool


class AlbumMember(NamedTuple):
    number: int
    name: str
    face: str
    wins: int


@dataclass(frozen=True)
class Snapshot:
    language: Language
    step: int
    lap: int
    """For its offers to carry. See `history.lap`."""
    is_practice: bool
    game: str | None
    """The game of the lobby or the match, if there is one."""
    dealt_at_step: int | None
    """None until the deal. It tells one game from the next."""
    players: tuple[Seated, ...]
    own_seats: tuple[Seat, ...]
    seat: Seat | None
    view: Any
    """None until the deal."""
    waiting: Waiting | None
    """Without its seats where it is discreet."""
    options: Any
    seat_counts: range | None
    ended_by: Seat | None
    last_ending: Ending | None
    records: dict[str, GameRecord]
    members: tuple[AlbumMember, ...]
    leaving: Leaving | None
    """What giving up all of `own_seats` would do."""
    commands: tuple[c.Command, ...]
    """An empty `text` or `name` is to be filled in."""

    @property
    def is_over(self) -> bool:
        return self.dealt_at_step is not None and self.waiting is None


def snapshot(games: Catalog, table: Table, actor: Actor, seat: Seat | None = None) -> Snapshot:
    """Raises `Refused` for a seat that the actor does not play. The default is their first."""
    own = actor.seats(table)
    if seat is None:
        seat = next(iter(own), None)
    else:
        actor.require_seat(table, seat)
    view = games.view(table, seat) if table.match else None
    waiting, kept = games.waiting(table), album.up_to_date(table, games)
    solo_games = [] if table.is_practice else [name for name, rules in games.items() if rules.computer]
    commands = [*_moves(games, table, seat, view), *_table_commands(games, table, actor)]
    commands += [*_faces_to_change(table, actor), *map(c.Practice, solo_games), c.ForgetMe()]
    return Snapshot(
        language=table.language or "ja",
        step=table.step,
        lap=history.lap(table, actor.grant_id) if actor.grant_id else 0,
        is_practice=table.is_practice,
        game=table.activity.game if table.activity else None,
        dealt_at_step=table.match.dealt_at_step if table.match else None,
        players=tuple(
            Seated(p.name, faces.of_player(table, p), p.child, p.level, p.gone) for p in table.players
        ),
        own_seats=own,
        seat=seat,
        view=view,
        waiting=replace(waiting, seats=()) if waiting and waiting.discreet else waiting,
        options=options.in_effect(table, games.at(table)) if table.activity else None,
        seat_counts=games.at(table).seat_counts if table.activity else None,
        ended_by=table.match.ended_by if table.match else None,
        last_ending=table.album.last_ending,
        records=kept.games,
        members=tuple(AlbumMember(m.number, m.name, faces.of_member(table, m), m.wins) for m in kept.members),
        leaving=foresee(table, games, own) if own else None,
        commands=tuple(command for command in commands if may_ask(actor, table, command)),
    )


def _moves(games: Catalog, table: Table, seat: Seat | None, view: Any) -> Iterator[c.Play]:
    if table.match is None or seat is None:
        return
    rules = games.at(table)
    in_effect = options.in_effect(table, rules)
    for move in rules.legal(view):
        try:
            rules.check_allowed(in_effect, move)
        except Refused:
            continue
        yield c.Play(rules.name, seat, move)


def _table_commands(games: Catalog, table: Table, actor: Actor) -> Iterator[c.Command]:
    playable = [name for name, rules in games.items() if rules.computer or not table.is_practice]
    if arrivals.may_join(table, games, actor.user_id):
        yield c.Join()
    if table.lobby:
        yield from _in_lobby(games.at(table), table, actor)
        yield from (c.OpenLobby(name) for name in playable if name != table.lobby.game)
    elif table.match is None:
        yield from map(c.OpenLobby, playable)
    elif (waiting := games.waiting(table)) is None:
        yield from map(c.Rematch, sorted(playable, key=lambda name: name != games.at(table).name))
        yield from (c.Rematch(name, at_once=False) for name in playable if not table.is_practice)
    else:
        yield from [c.AddChild("")] if arrivals.has_room(table, games.at(table)) else []
        yield from _ways_out(games, table, actor, waiting)
        return
    yield c.SetLanguage("ja" if table.language == "en" else "en")
    if not table.is_practice:
        yield from (c.Switch(name, not getattr(table, name)) for name in get_args(c.SwitchName))


def _faces_to_change(table: Table, actor: Actor) -> Iterator[c.PickFace]:
    """Their own, seated or not, and those of their children who are seated."""
    seated = (faces.of_player(table, table.players[seat]) for seat in actor.seats(table))
    shown = {faces.face_of(table, actor.user_id, actor.child), *seated}
    return starmap(c.PickFace, product((it for it in actor.faces(table) if it in shown), faces.free(table)))


def _ways_out(games: Catalog, table: Table, actor: Actor, waiting: Waiting) -> Iterator[c.Command]:
    if not (own := actor.seats(table)):
        return
    if waiting.discreet and not table.is_practice:
        yield c.SkipSeats()
    elif not waiting.anyone and not set(waiting.seats) <= set(own):
        yield c.SkipSeats(seats_to_skip(games, actor, table))
    if not table.is_practice:
        yield c.LeaveSeats()
    yield c.EndGame()


def _in_lobby(rules: AnyRules, table: Table, actor: Actor) -> Iterator[c.Command]:
    own, has_room = actor.seats(table), len(table.players) < rules.seat_counts[-1]
    if has_room:
        yield c.AddChild("")
    if not own:
        return
    yield from (c.Rename("", seat) for seat in own)
    if has_room and rules.computer:
        yield from map(c.AddComputer, get_args(Level))
    for setting in rules.lobby_settings(options.in_effect(table, rules)):
        yield c.Configure(rules.name, setting)
    if len(table.players) in rules.seat_counts:
        yield c.Deal()
    for seat, player in enumerate(table.players):
        if player.level or (player.child and seat in own):
            yield c.LeaveSeats((seat,))
    yield from (c.LeaveSeats(), c.EndGame())
