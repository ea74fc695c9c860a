"""Each game's options at a table."""

from dataclasses import replace
from typing import Any

from chabudai.games.rules import AnyRules
from chabudai.table.model import Table


def chosen(table: Table, rules: AnyRules) -> Any:
    return table.options.get(rules.name) or _defaults(rules)


def in_effect(table: Table, rules: AnyRules) -> Any:
    children = tuple(seat for seat, player in enumerate(table.players) if player.child)
    return rules.in_effect(chosen(table, rules), children)


def choose(table: Table, rules: AnyRules, options: Any) -> Table:
    """Defaults are not kept, so choosing them at a new table changes nothing."""
    others = {game: kept for game, kept in table.options.items() if game != rules.name}
    return replace(table, options=others if options == _defaults(rules) else others | {rules.name: options})


def _defaults(rules: AnyRules) -> Any:
    return rules.options_type() if rules.options_type else None
