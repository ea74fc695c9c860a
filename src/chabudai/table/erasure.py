"""Taking a message, or a whole person, out of a table."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from chabudai.games.base import Seat
from chabudai.language import Text
from chabudai.table import album, grants, match
from chabudai.table.catalog import Catalog
from chabudai.table.model import Grant, Member, Player, Table

SOMEONE = Text("だれかさん", "Someone")
"""What whoever has been forgotten is called."""


def erase_typed(table: Table, games: Catalog, seats: Iterable[Seat], message_id: str | None) -> Table:
    if table.match is None:
        return table
    rules, state = games.at(table), table.match.state
    for seat in seats:
        state = rules.erase(state, seat, message_id)
    return replace(table, activity=replace(table.match, state=state))


def forget(
    table: Table, games: Catalog, user_id: str, moment: match.Moment, new_name: Callable[[list[str]], str]
) -> Table:
    """Their seats leave the game and lose their names. Their words and their counts go.

    `new_name` gives a name for nobody in particular, from those that are taken.
    """
    ending = table.album.last_ending  # Whoever stopped a game is named there, even when no longer known.
    if user_id not in everyone_known(table) and not (ending and ending.ended_by):
        return table
    if seats := table.seats_of(user_id):
        table = match.leave(table, games.at(table), seats, moment)
    theirs = tuple(seat for seat, player in enumerate(table.players) if player.user_id == user_id)
    table = erase_typed(table, games, theirs, None)
    players = list(table.players)
    for seat in theirs:
        name = new_name([player.name for player in players])
        players[seat] = replace(players[seat], name=name, user_id=None, child=False)
    return replace(
        grants.revoke(table, user_id),
        players=tuple(players),
        owed=tuple(owed for owed in table.owed if owed.about != "last_result"),  # It may name them.
        nicknames=tuple(entry for entry in table.nicknames if entry[0] != user_id),
        album=album.with_members(
            table.album, tuple(member for member in table.album.members if member.user_id != user_id), games
        ),
    )


def everyone_known(table: Table) -> set[str]:
    people: tuple[Player | Member | Grant, ...] = (*table.players, *table.album.members, *table.grants)
    owner = [table.id] if table.is_practice and table.used_at else []
    others = (*dict(table.nicknames), *owner, *(table.today.user_ids if table.today else ()))
    return {*(person.user_id for person in people if person.user_id), *others}
