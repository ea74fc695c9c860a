"""The parts of a game that lie open on the table, and so serve both its state and its views."""

from dataclasses import dataclass
from typing import Literal

from chabudai.games.base import Seat
from chabudai.games.omompakaru.cards import Hint, Topic

TOPICS_TO_CLEAR = 5
TOPICS_IN_A_SHORT_GAME = 3


@dataclass(frozen=True)
class Said:
    seat: Seat
    text: str
    """Empty once it has been erased, and for a card that was answered aloud or never."""
    message_id: str = ""


@dataclass(frozen=True)
class Clue:
    topic_index: int
    hint: Hint
    answer: Said


Groups = tuple[tuple[Said, ...], ...]
"""Revealed words, with those that are the same together."""


@dataclass(frozen=True)
class Round:
    topic: Topic
    challenger: Seat
    groups: Groups
    won: bool

    @property
    def outcome(self) -> Literal["alike", "agreed", "near", "apart"]:
        """A miss is near when at least half of the team thought alike."""
        sizes = [len(group) for group in self.groups]
        if self.won:
            return "agreed" if len(sizes) > 1 else "alike"
        return "near" if any(size > 1 and 2 * size >= sum(sizes) for size in sizes) else "apart"


@dataclass(frozen=True)
class News:
    """The latest public move."""

    what: Literal[
        "dealt",
        "moved",
        "corrected",
        "matched",
        "differed",
        "judged",
        "skipped",
        "called_off",
        "left",
        "joined",
        "played_on",
        "undone",
    ]
    seats: tuple[Seat, ...] = ()

    @property
    def closed_a_topic(self) -> bool:
        return self.what in ("matched", "differed", "judged")


AsideKind = Literal["skipped", "called_off", "left", "joined", "undone", "corrected"]


@dataclass(frozen=True)
class Aside:
    """Something that happened besides the moves, kept for whoever was not there."""

    what: AsideKind
    seats: tuple[Seat, ...]
    topic_index: int


@dataclass(frozen=True)
class Turn:
    seat: Seat
    kind: Literal["turn"] = "turn"


@dataclass(frozen=True)
class Answering:
    seat: Seat
    hint: Hint
    kind: Literal["answering"] = "answering"


@dataclass(frozen=True)
class Verdict:
    """In a game played aloud it has no groups: only the players heard the words."""

    challenger: Seat
    groups: Groups
    kind: Literal["verdict"] = "verdict"


@dataclass(frozen=True)
class Cleared:
    """The game is won and over, unless the team chooses to play on."""

    challenger: Seat
    kind: Literal["cleared"] = "cleared"


@dataclass(frozen=True)
class Finished:
    why: Literal["no_lives", "no_topics", "stopped", "too_few"]
    kind: Literal["finished"] = "finished"
