"""Taking a message, or a whole person, out of a table."""

from dataclasses import replace

from chabudai.games.base import Seat
from chabudai.table import album, match
from chabudai.table.model import AnyRules, Table


def erase_typed(table: Table, rules: AnyRules, seats: tuple[Seat, ...], message_id: str | None) -> Table:
    if table.match is None:
        return table
    state = table.match.state
    for seat in seats:
        state = rules.erase(state, seat, message_id)
    return replace(table, activity=replace(table.match, state=state))


def forget(table: Table, rules: AnyRules | None, phone: str, moment: match.Moment) -> Table:
    """Their seats leave the game and lose their names. Their words and their counts go."""
    if rules and (seats := table.seats_of(phone)):
        table = match.leave(table, rules, seats, moment)
    theirs = tuple(seat for seat, player in enumerate(table.players) if player.phone == phone)
    if rules:
        table = erase_typed(table, rules, theirs, None)
    return replace(
        table,
        players=tuple(
            replace(player, name=f"X{seat + 1}", phone=None, child=False) if seat in theirs else player
            for seat, player in enumerate(table.players)
        ),
        nicknames=tuple(entry for entry in table.nicknames if entry[0] != phone),
        album=album.with_members(
            table.album, tuple(member for member in table.album.members if member.phone != phone)
        ),
    )


def everyone_known(table: Table) -> set[str]:
    phones = {player.phone for player in table.players if player.phone}
    return phones | {member.phone for member in table.album.members} | set(dict(table.nicknames))
