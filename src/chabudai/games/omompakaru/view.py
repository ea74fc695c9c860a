"""What one seat, or the whole group, may see of a game."""

from dataclasses import dataclass

from chabudai.games.base import Seat
from chabudai.games.omompakaru.cards import Held, Picture, Topic
from chabudai.games.omompakaru.public import (
    Answering,
    Aside,
    Cleared,
    Clue,
    Finished,
    News,
    Round,
    Turn,
    Verdict,
)


@dataclass(frozen=True)
class Thinking:
    """A challenge, without its words."""

    challenger: Seat
    missing: tuple[Seat, ...]


@dataclass(frozen=True)
class View:
    seat: Seat | None
    phase: Turn | Answering | Thinking | Verdict | Cleared | Finished
    topic: Topic | None
    clues: tuple[Clue, ...]
    """Those of the topic in play."""
    past_clues: tuple[Clue, ...]
    rounds: tuple[Round, ...]
    lives: int
    lives_at_start: int
    card_numbers: tuple[tuple[int, ...], ...]
    pile_size: int
    news: News
    asides: tuple[Aside, ...]
    can_undo: bool
    corrector: Seat | None
    """The seat that can still correct the last answer."""
    hand: tuple[Held, ...]
    word: str | None
    gone: tuple[Seat, ...]
    given: tuple[Seat, ...]
    """The seats whose word is in, early or in a challenge."""
    pictures: tuple[Picture, ...]
    """Words to choose from, in this seat's own order."""
    goal: int
    aloud: bool

    @property
    def won(self) -> int:
        return sum(round_.won for round_ in self.rounds)

    @property
    def cleared(self) -> bool:
        return self.won >= self.goal

    @property
    def takes_words(self) -> bool:
        return not self.aloud and isinstance(self.phase, Turn | Answering | Thinking)

    @property
    def asked_early(self) -> tuple[Seat, ...]:
        """Who is led to give a word ahead of the challenge: after their hint, or with pictures before it."""
        if not self.takes_words or isinstance(self.phase, Thinking):
            return ()
        hinted = {clue.answer.seat for clue in self.clues}
        without = (seat for seat in range(len(self.card_numbers)) if seat not in self.given + self.gone)
        return tuple(seat for seat in without if self.pictures or seat in hinted)
