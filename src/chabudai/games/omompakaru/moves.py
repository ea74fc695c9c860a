"""What a player can do, and why it may be refused."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

LONGEST_ANSWER = 40


@dataclass(frozen=True)
class TurnUp:
    """Play a card, and with `answer` answer it in the same breath. Aloud, it needs no answer."""

    number: int
    answer: str | None = None
    message_id: str = ""
    kind: Literal["hint"] = "hint"


@dataclass(frozen=True)
class Answer:
    """To the card that is up, or until the next move, in place of the answer just given."""

    text: str
    message_id: str = ""
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True)
class CallChallenge:
    kind: Literal["challenge"] = "challenge"


@dataclass(frozen=True)
class GiveWord:
    """In a challenge, or early: at any time during its topic."""

    text: str
    message_id: str = ""
    topic_index: int | None = None
    """The topic that its sender saw, where that is known."""
    kind: Literal["word"] = "word"


@dataclass(frozen=True)
class Reveal:
    kind: Literal["reveal"] = "reveal"


@dataclass(frozen=True)
class Judge:
    same: bool
    kind: Literal["judge"] = "judge"


@dataclass(frozen=True)
class PlayOn:
    kind: Literal["continue"] = "continue"


@dataclass(frozen=True)
class Undo:
    kind: Literal["undo"] = "undo"


Move = TurnUp | Answer | CallChallenge | GiveWord | Reveal | Judge | PlayOn | Undo


class Reason(Enum):
    NO_SUCH_CARD = auto()
    NO_CARDS_LEFT = auto()
    ANSWER_YOUR_CARD = auto()
    NO_CARD_IS_UP = auto()
    EMPTY_ANSWER = auto()
    ANSWER_TOO_LONG = auto()
    CHALLENGE_IS_ON = auto()
    NO_CHALLENGE = auto()
    SAY_IT_ALOUD = auto()
    ALREADY_REVEALED = auto()
    KEEP_IT_SECRET = auto()
    WORDS_MISSING = auto()
    JUDGE_FIRST = auto()
    NOTHING_TO_JUDGE = auto()
    NOT_CLEARED = auto()
    NOTHING_TO_UNDO = auto()
    OTHER_TOPIC = auto()
    CARD_NEEDED = auto()
    CARD_TOO_LONG = auto()
    CARD_EXISTS = auto()
    TOO_MANY_CARDS = auto()
    NO_SUCH_OWN_CARD = auto()
