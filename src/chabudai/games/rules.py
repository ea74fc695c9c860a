"""All that a table knows of a game. A game fills in the abstract methods, and whichever others it needs.

States, moves, options and records are frozen dataclasses, stored or sent as JSON by their annotations.
Each phase and each move has a `kind`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from random import Random
from typing import Any, Generic, TypeVar

from chabudai.games.base import Level, Over, Seat, TableMove, Tally, Waiting

State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View")


class Rules(ABC, Generic[State, Move, View]):
    name: str
    seat_counts: range
    state_type: type[State]
    move_type: Any
    """The union of its moves."""
    options_type: type | None = None
    """What a group may choose. Called with no arguments, it gives the defaults."""
    record_type: type | None = None
    """What the album keeps of it, besides games played and won. It too starts from its defaults."""
    computer: Callable[[View, Level, Random], Move] | None = None
    """Chooses the next move of an awaited seat, from that seat's view."""
    takes_latecomers = False
    """Someone may join a running game, as its last seat."""

    @abstractmethod
    def start(self, players: int, starter: Seat, options: Any, rng: Random) -> State: ...

    @abstractmethod
    def play(self, state: State, seat: Seat, move: Move | TableMove, rng: Random) -> State:
        """The state after a move. Raises `Refused`."""

    @abstractmethod
    def view(self, state: State, seat: Seat | None) -> View:
        """All that one seat, or with None the whole group, may see."""

    @abstractmethod
    def legal(self, view: View) -> tuple[Move, ...]:
        """Each single step that the viewer can take now. A move's `text` is left empty, to be filled in."""

    @abstractmethod
    def status(self, state: State) -> Waiting | Over: ...

    @abstractmethod
    def ends_turn(self, before: State, move: Move | TableMove, after: State) -> bool:
        """Whether this move makes the buttons sent so far old, and the moves still on their way late."""

    @abstractmethod
    def tally(self, state: State) -> Tally: ...

    def ending(self, state: State) -> tuple[str, int]:
        """Why a game that is over ended, and its score: with the winners, all that outlasts its state."""
        return "won" if self.tally(state).winners else "stopped", 0

    def seats_in(self, state: State) -> int | None:
        """How many seats it has, so that a stored table with another number is known to be damaged."""
        return None

    def progress(self, state: State) -> int:
        """How many public moves have been made, for a board that sums up those not yet told."""
        return 0

    def is_secret(self, move: Move) -> bool:
        """Whether the others must not see the move."""
        return False

    def outlives_turn(self, move: Move) -> bool:
        """Whether the move itself says what it is about, and so is good at any step of its game."""
        return False

    def who_drew(self, before: State, after: State) -> tuple[Seat, ...]:
        """The seats that have a new card in hand."""
        return ()

    def welcome(self, state: State, seats: tuple[Seat, ...]) -> State:
        """With these latecomers, or leavers who come back."""
        return state

    def is_out(self, state: State, seat: Seat) -> bool:
        """Whether everyone can see that the game will never wait for this seat again."""
        return False

    def was_cut_short(self, state: State) -> bool:
        """Whether it is over only because players left, and would go on if they came back."""
        return False

    def erase(self, state: State, seat: Seat, message_id: str | None) -> State:
        """Without what a seat typed in one message, or with None in any."""
        return state

    def configure(self, options: Any, setting: Any) -> Any:
        """The options after one of the game's own settings, each of which says if it is `for_one_lobby`."""
        raise NotImplementedError

    def lobby_settings(self, options: Any) -> tuple[Any, ...]:
        """The settings that a lobby with these options offers. An empty `text` is to be filled in."""
        return ()

    def for_new_lobby(self, options: Any) -> Any:
        """Without what an earlier lobby chose. A rematch keeps that."""
        return options

    def in_effect(self, options: Any, children: tuple[Seat, ...]) -> Any:
        """With whatever the group left open settled to suit those seated."""
        return options

    def check_allowed(self, options: Any, move: Move) -> None:
        """Raises `Refused` if the group has switched this move off."""

    def own_topics(self, options: Any) -> tuple[str, ...]:
        """What the group wrote for this game that can also be a day's topic."""
        return ()

    def carry_over(self, options: Any, state: State) -> Any:
        """The options with what the next deal should know of this game."""
        return options

    def remember(self, record: Any, state: State, members: Mapping[Seat, int]) -> Any:
        """The record with one more finished game. `members` has each person's number in the album."""
        return record

    def without_answers(self, record: Any) -> Any:
        """The record as it is kept once its game is cleared away: with nothing that anyone typed."""
        return record

    def only_members(self, record: Any, members: Collection[int]) -> Any:
        """The record with nothing about anyone else."""
        return record


AnyRules = Rules[Any, Any, Any]
