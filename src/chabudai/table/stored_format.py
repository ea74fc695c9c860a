"""A table as JSON. A game's parts follow the types that its rules name, which only its tables load."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from chabudai.games.rules import AnyRules
from chabudai.table.model import Table

FORMAT = 3
"""Raised, with a migration, for any change to a stored type once this format has been released.

That includes a new field with a default: older code would drop it on saving, and the number makes it refuse.
"""
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
"""What reading a damaged item can raise."""


class NewerFormat(Exception):
    """A later version of the bot wrote this item, so this one leaves it alone."""


def read(body: str, format_: int, rules: Mapping[str, AnyRules]) -> Table:
    """Raises `NewerFormat` for a game that is not hosted here, and one of `UNREADABLE` for damage."""
    if format_ < FORMAT:
        from chabudai.table import migrations  # Each table needs it once.

        body = json.dumps(migrations.to_the_present(json.loads(body), format_))
    table: Table = adapter(Table).validate_json(body)
    named = {*table.options, *table.album.games, *([table.activity.game] if table.activity else [])}
    if not named <= set(rules):
        raise NewerFormat
    table = _with_games_parts(table, rules, lambda type_, part: adapter(type_).validate_python(part))
    if table.match and rules[table.match.game].seats_in(table.match.state) not in (None, len(table.players)):
        raise ValueError("The game is for other seats than the table has")
    return table


def write(table: Table, rules: Mapping[str, AnyRules]) -> str:
    # Left to find out the games' types by itself, pydantic takes twice as long.
    plain = _with_games_parts(table, rules, lambda type_, part: adapter(type_).dump_python(part, mode="json"))
    return adapter(Table).dump_json(plain, exclude={"is_damaged"}).decode()


def _with_games_parts(
    table: Table, rules: Mapping[str, AnyRules], convert: Callable[[Any, Any], Any]
) -> Table:
    options = {game: convert(rules[game].options_type, part) for game, part in table.options.items()}
    records = {
        game: replace(record, details=record.details and convert(rules[game].record_type, record.details))
        for game, record in table.album.games.items()
    }
    table = replace(table, options=options, album=replace(table.album, games=records))
    if table.today is not None:
        from chabudai.today.model import Today

        table = replace(table, today=convert(Today, table.today))
    if match := table.match:
        state = convert(rules[match.game].state_type, match.state)
        table = replace(table, activity=replace(match, state=state))
    return table


@cache
def adapter(stored_type: type) -> TypeAdapter[Any]:
    """Built on first use, so that a cold start pays for one game only."""
    return TypeAdapter(stored_type)
