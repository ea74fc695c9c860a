"""Plays any game by its legal moves. An adapter makes each move, through one front end."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from chabudai.games.base import Seat
from chabudai.games.rules import AnyRules
from chabudai.table.catalog import Catalog
from chabudai.table.model import Table

MOST_MOVES = 3000


class Stuck(AssertionError):
    pass


class Turn(NamedTuple):
    """A seat that can move, and all that it knows."""

    seat: Seat
    user_id: str | None
    names: tuple[str, ...]
    rules: AnyRules
    view: Any

    @property
    def moves(self) -> tuple[Any, ...]:
        return self.rules.legal(self.view)


def turn_of(games: Catalog, table: Table, seat: Seat) -> Turn:
    names = tuple(player.name for player in table.players)
    return Turn(seat, table.players[seat].user_id, names, games.at(table), games.view(table, seat))


def open_turns(games: Catalog, table: Table) -> Iterator[Turn]:
    """Those of the awaited seats, and then of anyone who may act in their place."""
    if waiting := games.waiting(table):
        others = range(len(table.players)) if waiting.anyone else ()
        turns = (turn_of(games, table, seat) for seat in dict.fromkeys((*waiting.seats, *others)))
        yield from (turn for turn in turns if turn.user_id and turn.moves)


def turns(games: Catalog, table: Callable[[], Table]) -> Iterator[Turn]:
    """Until the game is over. The caller makes a move at each."""
    for _ in range(MOST_MOVES):
        if not games.is_running(now := table()):
            return
        if (turn := next(open_turns(games, now), None)) is None:
            raise Stuck("Nobody who is awaited has a move")
        yield turn
    raise Stuck("The game goes on for ever")


def needs_text(move: Any) -> bool:
    return getattr(move, "text", None) == ""


def with_text(move: Any, text: str) -> Any:
    return replace(move, text=text) if needs_text(move) else move
