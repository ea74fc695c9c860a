"""The rules of every hosted game, and what they say of a table."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from chabudai.games.base import Seat, Waiting, is_new_wait
from chabudai.games.rules import AnyRules
from chabudai.table import album, faces, grants, history, lifetime, match
from chabudai.table.model import Change, Expired, Owed, Table


class Catalog(Mapping[str, AnyRules]):
    def __init__(self, rules: Mapping[str, AnyRules]) -> None:
        self._rules = rules

    def __getitem__(self, name: str) -> AnyRules:
        return self._rules[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)

    def at(self, table: Table) -> AnyRules:
        """For a table that has a lobby or a game."""
        assert table.activity is not None
        return self[table.activity.game]

    def view(self, table: Table, seat: Seat | None) -> Any:
        state = match.require_match(table).state
        return self.at(table).view(state, seat)

    def waiting(self, table: Table) -> Waiting | None:
        return match.waiting(table, self.at(table)) if table.match else None

    def is_running(self, table: Table) -> bool:
        return self.waiting(table) is not None

    def newly_awaited(self, change: Change) -> tuple[Seat, ...]:
        was, is_now = None if change.is_deal else self.waiting(change.before), self.waiting(change.after)
        return is_now.seats if is_now and is_new_wait(was, is_now) else ()

    def has_just_ended(self, change: Change) -> bool:
        return bool(change.after.match) and self.is_running(change.before) > self.is_running(change.after)

    def cleared(self, table: Table) -> Table:
        return album.put_away(table, self) if table.activity else table

    def as_of(self, table: Table, now: int) -> Table:
        """Whatever has expired is gone, whether or not that has been saved yet."""
        return faces.for_everyone(self._unexpired(history.unexpired(grants.unexpired(table, now), now), now))

    def _unexpired(self, table: Table, now: int) -> Table:
        ends_at = lifetime.ends_at(table)
        if table.activity is None or ends_at is None or now < ends_at:
            return table
        is_unfinished = table.lobby or self.is_running(table)
        expired = Expired(table.activity.game, was_dealt=table.lobby is None) if is_unfinished else None
        owed = (Owed("expiry", None, ends_at),) if expired else ()
        topic = (entry for entry in table.owed if entry.about == "topic")
        return replace(self.cleared(table), expired=expired, owed=(*owed, *topic))
