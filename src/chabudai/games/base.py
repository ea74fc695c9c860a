"""The vocabulary that every game shares, and all that a table knows of one."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from random import Random
from typing import Literal, Protocol, TypeVar

Seat = int
"""A place in the order of play, from 0. It does not change during a game."""

Level = Literal["easy", "normal", "hard"]


class Refused(Exception):
    """A move that the rules do not allow. The reason depends only on what the mover may see."""

    def __init__(self, reason: Enum, **details: object) -> None:
        super().__init__(reason.name)
        self.reason = reason
        self.details = details


class Objection(Enum):
    """Reasons for a refusal that any game may give."""

    NOT_YOUR_TURN = "not_your_turn"
    GAME_OVER = "game_over"
    NOBODY_TO_SKIP = "nobody_to_skip"


@dataclass(frozen=True)
class Waiting:
    seats: tuple[Seat, ...]
    anyone: bool = False
    """Any player may act in place of `seats`, so there is nobody to skip."""
    discreet: bool = False
    """The group is told how many are awaited, and not who."""


@dataclass(frozen=True)
class Over:
    pass


@dataclass(frozen=True)
class Skip:
    """Pass over awaited seats. Any player may make this move."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Leave:
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class End:
    """Stop the game where it stands."""


TableMove = Skip | Leave | End


@dataclass(frozen=True)
class Options:
    """What a group brings to a deal. A game takes what it has a use for."""

    easy: bool = False
    own_topics: tuple[str, ...] = ()
    own_hints: tuple[str, ...] = ()
    recent_cards: tuple[str, ...] = ()
    """IDs of cards lately played, oldest first."""


@dataclass(frozen=True)
class Tally:
    """What a game leaves behind."""

    finished: bool = False
    """It reached a win or a loss, and so counts as a game played."""
    winners: tuple[Seat, ...] = ()
    run: int = 0
    """A team's score."""
    alike: tuple[tuple[Seat, Seat], ...] = ()
    """A pair for each time that two seats thought the same."""
    cards_played: tuple[str, ...] = ()


State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View")


class Rules(Protocol[State, Move, View]):
    """A state is a frozen dataclass, stored as JSON by its annotations."""

    name: str
    seat_counts: range
    state_type: type[State]
    computer: Callable[[View, Level, Random], Move] | None
    """Chooses the next move of an awaited seat, from that seat's view."""

    def start(self, players: int, starter: Seat, options: Options, rng: Random) -> State: ...

    def play(self, state: State, seat: Seat, move: Move | TableMove, rng: Random) -> State:
        """The state after a move. Raises `Refused`."""

    def view(self, state: State, seat: Seat | None) -> View:
        """All that one seat, or with None the whole group, may see."""

    def status(self, state: State) -> Waiting | Over: ...

    def is_secret(self, move: Move) -> bool:
        """Whether the move is made in the 1:1 chat."""

    def phase(self, state: State) -> str:
        """The phase's name. A secret move advances the table's step only if it changes this."""

    def tally(self, state: State) -> Tally: ...

    def erase(self, state: State, seat: Seat, message_id: str | None) -> State:
        """Without what a seat typed in one message, or with None in any."""
