"""A whole game, secrets included. This is a stored format: see `FORMAT` in storage/tables.py."""

from dataclasses import dataclass, replace
from typing import Literal

from chabudai.games.base import Seat
from chabudai.games.omompakaru.cards import Held, Hint, Topic
from chabudai.games.omompakaru.public import (
    TOPICS_TO_CLEAR,
    Answering,
    Aside,
    AsideKind,
    Cleared,
    Clue,
    Finished,
    News,
    Round,
    Said,
    Turn,
    Verdict,
)

FEWEST_LIVES = 3
MOST_ASIDES = 30


@dataclass(frozen=True)
class Hand:
    cards: tuple[Held, ...]
    drawn: int


@dataclass(frozen=True)
class Challenge:
    challenger: Seat
    words: tuple[Said, ...] = ()
    skipped: tuple[Seat, ...] = ()
    kind: Literal["challenge"] = "challenge"


@dataclass(frozen=True)
class Game:
    hands: tuple[Hand, ...]
    pile: tuple[Hint, ...]
    topics: tuple[Topic, ...]
    phase: Turn | Answering | Challenge | Verdict | Cleared | Finished
    news: News
    clues: tuple[Clue, ...] = ()
    rounds: tuple[Round, ...] = ()
    gone: tuple[Seat, ...] = ()
    early_words: tuple[Said, ...] = ()
    """Given before a challenge. They outlast one that is taken back or called off."""
    goal: int = TOPICS_TO_CLEAR
    aloud: bool = False
    latecomers: int = 0
    asides: tuple[Aside, ...] = ()
    corrector: Seat | None = None
    """The seat whose answer was the last move, and can still be corrected."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Those who still play."""
        return tuple(seat for seat in range(len(self.hands)) if seat not in self.gone)

    @property
    def won(self) -> int:
        return sum(round_.won for round_ in self.rounds)

    @property
    def cleared(self) -> bool:
        return self.won >= self.goal

    @property
    def lives_at_start(self) -> int:
        return max(FEWEST_LIVES, len(self.hands) - self.latecomers)

    @property
    def lives(self) -> int:
        return self.lives_at_start - (len(self.rounds) - self.won)

    @property
    def words(self) -> tuple[Said, ...]:
        """The secret words for the topic in play."""
        if isinstance(self.phase, Challenge):
            return self.phase.words
        return self.early_words if isinstance(self.phase, Turn | Answering) else ()

    def noting(self, what: AsideKind, seats: tuple[Seat, ...] = ()) -> "Game":
        return replace(self, asides=(*self.asides, Aside(what, seats, len(self.rounds)))[-MOST_ASIDES:])

    def first_from(self, seat: Seat) -> Seat:
        """This seat, or the next one round the table if its player has left."""
        return min(self.seats, key=lambda other: (other - seat) % len(self.hands))
