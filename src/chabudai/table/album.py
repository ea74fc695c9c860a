"""What outlives a game.

A game is counted in the same write that clears it off the table, so it is counted exactly once.
Until then the album is shown with that game added, and a verdict can still be taken back.
"""

from collections.abc import Mapping
from dataclasses import replace

from chabudai.games.base import Seat
from chabudai.games.rules import AnyRules
from chabudai.table import lobby, options
from chabudai.table.match import require_match, waiting
from chabudai.table.model import Album, Ending, GameRecord, Member, Player, Table

MOST_MEMBERS = 20

Games = Mapping[str, AnyRules]


def put_away(table: Table, games: Games) -> Table:
    """Clear the table of its game or lobby."""
    if table.match:
        rules = games[table.match.game]
        carried = rules.carry_over(options.chosen(table, rules), table.match.state)
        kept = replace(_to_keep(up_to_date(table, games), games), last_ending=_ending(table, rules))
        table = replace(options.choose(table, rules, carried), album=kept)
    return lobby.close(table)


def up_to_date(table: Table, games: Games) -> Album:
    album, match = table.album, table.match
    if match is None or not match.counts_for_album:
        return album
    rules = games[match.game]
    tally = rules.tally(match.state)
    if not tally.finished:
        return album
    members, numbers = _enrol(album, table.players, tally.winners)
    record = album.games.get(match.game) or GameRecord(0, rules.record_type() if rules.record_type else None)
    record = GameRecord(record.played + 1, rules.remember(record.details, match.state, numbers))
    return with_members(Album(album.games | {match.game: record}), members[-MOST_MEMBERS:], games)


def erase(table: Table, games: Games) -> Table:
    if table.match and games[table.match.game].tally(table.match.state).finished:
        table = replace(table, activity=replace(table.match, counts_for_album=False))
    return replace(table, album=Album())


def with_members(album: Album, members: tuple[Member, ...], games: Games) -> Album:
    numbers = {member.number for member in members}
    records = {
        game: replace(record, details=games[game].only_members(record.details, numbers))
        for game, record in album.games.items()
    }
    return Album(records, members)


def _ending(table: Table, rules: AnyRules) -> Ending | None:
    match = require_match(table)
    if not match.counts_for_album or waiting(table, rules):
        return None
    winners = tuple(table.players[seat].name for seat in rules.tally(match.state).winners)
    ended_by = "" if match.ended_by is None else table.players[match.ended_by].name
    return Ending(match.game, match.dealt_at_step, *rules.ending(match.state), winners, ended_by)


def _to_keep(album: Album, games: Games) -> Album:
    records = {
        game: replace(record, details=games[game].without_answers(record.details))
        for game, record in album.games.items()
    }
    return replace(album, games=records)


def _enrol(
    album: Album, players: tuple[Player, ...], winners: tuple[Seat, ...]
) -> tuple[tuple[Member, ...], dict[Seat, int]]:
    members = {_identity(member): member for member in album.members}
    unused = max((member.number for member in album.members), default=0) + 1
    numbers = {}
    for seat, player in enumerate(players):
        if player.user_id:
            member = members.pop(_identity(player), Member(unused + seat, player.user_id, player.child, ""))
            wins = member.wins + (seat in winners and not player.level)
            members[_identity(player)] = replace(member, name=player.name, wins=wins)
            numbers[seat] = member.number
    return tuple(members.values()), numbers


def _identity(person: Member | Player) -> tuple[str | None, str]:
    return person.user_id, person.name if person.child else ""
