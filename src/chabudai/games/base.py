"""The vocabulary that every game shares."""

import unicodedata
from dataclasses import dataclass
from enum import Enum
from typing import Literal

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


def is_new_wait(before: Waiting | Over | None, after: Waiting | Over | None) -> bool:
    if not isinstance(after, Waiting):
        return False
    # Being awaited for a move of one's own is not the same wait as one that anyone could end.
    known = before.seats if isinstance(before, Waiting) and after.anyone == before.anyone else ()
    return not set(after.seats) <= set(known)


def shows_nothing(text: str) -> bool:
    """Unicode files the Hangul fillers under letters, and the blank Braille cell under symbols."""
    return all(
        unicodedata.name(letter, "").endswith((" FILLER", "PATTERN BLANK"))
        or unicodedata.category(letter) in ("Cc", "Cf", "Mn", "Zs", "Zl", "Zp")
        for letter in text
    )


@dataclass(frozen=True)
class Skip:
    """Pass over awaited seats. Any player may make this move."""

    seats: tuple[Seat, ...]
    kind: Literal["skip"] = "skip"


@dataclass(frozen=True)
class Leave:
    seats: tuple[Seat, ...]
    kind: Literal["leave"] = "leave"


@dataclass(frozen=True)
class End:
    """Stop the game where it stands."""

    kind: Literal["end"] = "end"


TableMove = Skip | Leave | End


@dataclass(frozen=True)
class Tally:
    """How a game came out."""

    finished: bool = False
    """It reached a win or a loss, and so counts as a game played."""
    winners: tuple[Seat, ...] = ()
    """Those who beat the others. A team's success goes in its game's own record."""
