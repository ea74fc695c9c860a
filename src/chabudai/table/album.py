"""What outlives a game.

A game is counted in the same write that clears it off the table, so it is counted exactly once.
Until then the album is shown with that game added, and a verdict can still be taken back.
"""

from collections import Counter
from dataclasses import replace

from chabudai.games.base import Seat, Tally
from chabudai.table import lobby
from chabudai.table.model import Album, AnyRules, GameCount, Member, Player, Table

MOST_MEMBERS = 20
MOST_RECENT_CARDS = 100


def put_away(table: Table, rules: AnyRules) -> Table:
    """Clear the table of its game or lobby."""
    if table.match:
        played = rules.tally(table.match.state).cards_played
        recent = (*(card for card in table.recent_cards if card not in played), *played)
        table = replace(table, album=up_to_date(table, rules), recent_cards=recent[-MOST_RECENT_CARDS:])
    return lobby.close(table)


def up_to_date(table: Table, rules: AnyRules) -> Album:
    if table.match is None or not table.match.counts_for_album:
        return table.album
    tally = rules.tally(table.match.state)
    return _with_game(table.album, rules.name, tally, table.players) if tally.finished else table.album


def erase(table: Table, rules: AnyRules | None) -> Table:
    if table.match and rules and rules.tally(table.match.state).finished:
        table = replace(table, activity=replace(table.match, counts_for_album=False))
    return replace(table, album=Album())


def with_members(album: Album, members: tuple[Member, ...]) -> Album:
    numbers = {member.number for member in members}
    return replace(album, members=members, alike=tuple(row for row in album.alike if {*row[:2]} <= numbers))


def _with_game(album: Album, game: str, tally: Tally, players: tuple[Player, ...]) -> Album:
    is_team_game = tally.run > 0
    counts = {count.game: count for count in album.games}
    count = counts.get(game, GameCount(game))
    counts[game] = GameCount(
        game,
        played=count.played + 1,
        team_wins=count.team_wins + (is_team_game and bool(tally.winners)),
        best_run=max(count.best_run, tally.run),
    )
    members, numbers = _enrol(album, players, () if is_team_game else tally.winners)
    alike = Counter({(one, other): times for one, other, times in album.alike})
    for pair in tally.alike:
        if set(pair) <= numbers.keys():
            one, other = sorted(numbers[seat] for seat in pair)
            alike[one, other] += 1
    rows = tuple((one, other, times) for (one, other), times in alike.items())
    return with_members(Album(tuple(counts.values()), alike=rows), members[-MOST_MEMBERS:])


def _enrol(
    album: Album, players: tuple[Player, ...], winners: tuple[Seat, ...]
) -> tuple[tuple[Member, ...], dict[Seat, int]]:
    members = {_identity(member): member for member in album.members}
    unused = max((member.number for member in album.members), default=0) + 1
    numbers = {}
    for seat, player in enumerate(players):
        if player.phone:
            member = members.pop(_identity(player), Member(unused + seat, player.phone, player.child, ""))
            wins = member.wins + (seat in winners and not player.level)
            members[_identity(player)] = replace(member, name=player.name, wins=wins)
            numbers[seat] = member.number
    return tuple(members.values()), numbers


def _identity(person: Member | Player) -> tuple[str | None, str]:
    return person.phone, person.name if person.child else ""
