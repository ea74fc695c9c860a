"""From commands to the table after them: who may ask for what, and where."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from chabudai.games.base import Refused
from chabudai.service import admission, lobby, moves, names, timing
from chabudai.service import commands as c
from chabudai.service.actor import Actor
from chabudai.service.request import Request
from chabudai.table import album, erasure, faces, grants, history, owed
from chabudai.table.model import Change, Seen, Table
from chabudai.table.reasons import Reason


def may_ask(actor: Actor, table: Table, command: c.Command) -> bool:
    """A link to a child's seat plays that seat, picks its face and gives its word of the day. No more."""
    if isinstance(command, c.Daily):
        return actor.child is None or getattr(command.move, "child", "") in (None, actor.child)
    is_play = isinstance(command, c.Play | c.PickFace) or (isinstance(command, c.Rematch) and command.at_once)
    return actor.child is None or (is_play and bool(actor.seats(table)))


def check_access(request: Request, table: Table, commands: Sequence[c.Command]) -> None:
    """Raises `Refused` for whoever has no business at this table. It comes before all else."""
    actor, is_admitted = request.actor, admission.is_admitted(request.service, table)
    if actor.grant_id and table.is_damaged:  # Its links are lost with it.
        raise Refused(Reason.DAMAGED)
    if actor.grant_id and not (is_admitted and any(grant.id == actor.grant_id for grant in table.grants)):
        raise Refused(Reason.DEAD_LINK)
    if not all(may_ask(actor, table, command) for command in commands):
        raise Refused(Reason.ASK_A_PARENT)
    needs_none = commands and isinstance(commands[0], (c.TryPassphrase, c.Erasing))
    if not (is_admitted or table.is_practice or needs_none):
        raise Refused(Reason.PASSPHRASE_NEEDED)


def decide(request: Request, table: Table, commands: Sequence[c.Command]) -> Table:
    """Raises `Refused`. It saves no table."""
    after = table
    for command in commands:
        if not isinstance(command, (c.TryPassphrase, c.Erasing)):
            request.actor.require_id()
            if table.is_practice and not isinstance(command, _IN_PRACTICE):
                raise Refused(Reason.BELONGS_IN_GROUP)
        if table.is_practice and isinstance(command, c.ForgetMe):
            return request.blank_table(table.id)
        after = _HANDLERS[type(command)](request, after, command)
    if after == table:
        return after
    after = faces.for_everyone(_with_links(request, grants.follow_renaming(table, after)))
    # Some requests count however late they are, and must not let other late ones in behind them.
    began_at = max(table.turn_began_at, after.turn_began_at)
    after = replace(after, turn_began_at=began_at, used_at=request.now, is_damaged=False)
    if (messenger := request.service.messenger) is None:
        return after
    change = Change(table, after)
    return owed.after_change(request.service.games, change, request.key, request.now, messenger.headline)


def _with_links(request: Request, table: Table) -> Table:
    service = request.service
    table = grants.for_the_players(table, cache(lambda: service.rng_for(f"{request.key}/grants")))
    if table.is_practice and table.match:  # Its links then lapse with the passphrase, as a group's do.
        table = admission.admitted(service, table)
    # Before there is any link, since only the chat's requests tell the address, and the page may deal.
    return replace(table, public_url=service.public_url or request.public_url or table.public_url)


def _grant_link(request: Request, table: Table, command: c.GrantLink) -> Table:
    """A player's link may be missing in a game that was dealt before there were links."""
    user_id = request.actor.require_id()
    if not table.used_at:
        raise Refused(Reason.DAMAGED if table.is_damaged else Reason.NO_GAME)
    table = _with_links(request, table)
    if grants.held_by(table, user_id):
        return table
    return grants.give(
        table, user_id, None, request.now, partial(request.service.rng_for, f"{request.key}/guest")
    )


def _replace_link(request: Request, table: Table, command: c.ReplaceLink) -> Table:
    user_id = request.actor.require_id()
    old = grants.held_by(table, user_id, command.child)
    table = replace(table, grants=tuple(grant for grant in table.grants if grant is not old))
    rng = partial(request.service.rng_for, f"{request.key}/link")
    return grants.give(table, user_id, command.child, request.now, rng)


def _new_link(request: Request, table: Table, command: c.NewLink) -> Table:
    """In a game every player holds a link anyway. In a lobby only those do who have asked."""
    user_id = request.actor.require_id()
    after = grants.revoke(table, user_id)
    return _grant_link(request, after, c.GrantLink()) if table.lobby and table.seats_of(user_id) else after


def _pick_face(request: Request, table: Table, command: c.PickFace) -> Table:
    if command.old not in request.actor.faces(table):
        raise Refused(Reason.TOO_LATE)
    return faces.swap(table, command.old, command.new)


def _size_seats(request: Request, table: Table, command: c.SizeSeats) -> Table:
    user_id = request.actor.require_id()
    players = (replace(p, large_text=command.is_large) if p.user_id == user_id else p for p in table.players)
    return replace(table, players=tuple(players))


def _unsend(request: Request, table: Table, command: c.Unsend) -> Table:
    """In a group the platform may not say whose it was. It may be yet to come, so a digest waits for it."""
    games, key = request.service.games, timing.unsent_key(request, command.message_id)
    after = erasure.erase_typed(table, games, range(len(table.players)), command.message_id)
    if is_daily := bool(table.today and request.actor.user_id in table.today.user_ids):
        after = _today().unsend(request, after, command.message_id)
    may_come = table.lobby or games.is_running(table) or is_daily or after != table
    is_news = may_come and not history.find(table, key)
    return history.remember(after, Seen(key, request.sent_at, "unsent")) if is_news else after


def _forget(request: Request, table: Table, command: c.ForgetMe) -> Table:
    service, language = request.service, table.language or "ja"
    new_name = partial(service.naming.for_person, erasure.SOMEONE.say(language), language)
    after = erasure.forget(table, service.games, request.actor.require_id(), request.moment(), new_name)
    after = _today().forget(request, after, request.actor.require_id()) if table.today else after
    spared = (g for g in table.grants if command.but_for_this_link and g.id == request.actor.grant_id)
    return replace(after, grants=(*after.grants, *spared))


def _switch(request: Request, table: Table, command: c.Switch) -> Table:
    if table.is_practice and command.name != "large_text":
        raise Refused(Reason.BELONGS_IN_GROUP)
    switched: dict[str, Any] = {command.name: command.on}
    return replace(table, **switched)


def _today() -> Any:
    """Only a table that has asked for it pays for loading it."""
    from chabudai.service.today import deciding

    return deciding


_IN_PRACTICE = (
    c.OpenLobby,
    c.Practice,
    c.SetLanguage,
    c.Switch,
    c.EndGame,
    c.Rematch,
    c.Play,
    c.GrantLink,
    c.PickFace,
)
_HANDLERS: dict[type, Callable[[Request, Table, Any], Table]] = {
    c.OpenLobby: lobby.open_lobby,
    c.Join: lobby.join,
    c.AddChild: lobby.add_child,
    c.AddComputer: lobby.add_computer,
    c.Rename: names.rename,
    c.PickFace: _pick_face,
    c.Configure: lobby.configure,
    c.Deal: lobby.deal,
    c.TakeBackDeal: lobby.take_back_deal,
    c.Rematch: lobby.rematch,
    c.Play: moves.play,
    c.SkipSeats: moves.skip,
    c.LeaveSeats: moves.leave,
    c.EndGame: moves.end,
    c.MembersLeft: moves.members_left,
    c.SetLanguage: lambda request, table, command: replace(table, language=command.language),
    c.Switch: _switch,
    c.SizeSeats: _size_seats,
    c.Daily: lambda request, table, command: _today().decide(request, table, command),
    c.EraseAlbum: lambda request, table, command: album.erase(table, request.service.games),
    c.TryPassphrase: admission.try_passphrase,
    c.GrantLink: _grant_link,
    c.Enter: names.enter,
    c.ReplaceLink: _replace_link,
    c.Practice: lambda request, table, command: table,
    c.NewLink: _new_link,
    c.Unsend: _unsend,
    c.ForgetMe: _forget,
}
