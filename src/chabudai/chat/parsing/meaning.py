"""What a message can mean."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Any, Literal, NamedTuple

from chabudai.games.base import Seat
from chabudai.language import Language, Text

LONGEST_NAME = 16
"""In half-width characters: 16 letters or 8 kana."""


class Certainty(IntEnum):
    """How sure it is that words in the group were meant for the bot. A mention or a button makes it clear."""

    UNLIKELY = auto()
    """Chatter."""
    UNCLEAR = auto()
    """Asked about if the game is waiting for it, and otherwise chatter."""
    EVERYDAY = auto()
    """A command if the game is waiting for it, and otherwise chatter."""
    FROM_A_PLAYER = auto()
    """Clear when it comes from someone who is playing, and otherwise everyday."""
    CLEAR = auto()
    """Always answered, if only with a refusal."""


class Verb(Enum):
    MENU = auto()
    OPEN = auto()
    JOIN = auto()
    LEAVE = auto()
    CHILD = auto()
    COMPUTER = auto()
    START = auto()
    UNDO_START = auto()
    BOARD = auto()
    HAND = auto()
    SKIP = auto()
    END = auto()
    AGAIN = auto()
    RULES = auto()
    HELP = auto()
    RENAME = auto()
    LANGUAGE = auto()
    SETTINGS = auto()
    TEXT_SIZE = auto()
    REMINDERS = auto()
    COMMENTARY = auto()
    NEW_LINK = auto()
    ALBUM = auto()
    ERASE_ALBUM = auto()
    FORGET = auto()
    PASSPHRASE = auto()
    TODAY = auto()
    TODAYS_WORD = auto()
    TAKE_OUT = auto()
    DAILY = auto()
    SCRAPBOOK = auto()


@dataclass(frozen=True)
class Command:
    """Something asked of the table."""

    verb: Verb
    certainty: Certainty
    argument: str = ""
    game: str = ""
    seats: tuple[Seat, ...] = ()
    confirmed: bool = False
    handle: str = ""
    """Of the table that it names, as typed."""


@dataclass(frozen=True)
class Play:
    """Something done in a game."""

    game: str
    move: Any
    certainty: Certainty
    place: Literal["group", "private", "any"] = "group"
    spelled: str = ""
    """For a secret move, plain words that a button can send to make it."""
    seat: Seat | None = None
    confirmed: bool = False
    then: Any = None
    """A move that was half made when this one came, and whose next tap is to be offered again."""
    taken_back_by: Text | None = None
    """For an everyday word, the words that undo it for one seat until the next public move."""
    ends_in_text: bool = False
    """Its last words are the sender's own, so a closing #1 may be theirs too."""


@dataclass(frozen=True)
class Setting:
    """One of a game's own settings, or with None a look at its options."""

    game: str
    setting: Any
    certainty: Certainty
    confirmed: bool = False
    ends_in_text: bool = False


Meaning = Command | Play | Setting


@dataclass(frozen=True)
class Parsed:
    meaning: Meaning
    step: int | None = None
    decorated: bool = False
    """It ends in punctuation or an emoji, and nothing says that it is for the bot."""
    addressed: bool = False
    """By a mention, a leading slash or a button's step."""
    then: tuple[Command, ...] = ()
    """The further commands of a button that gives several seats back."""

    @property
    def verb(self) -> Verb | None:
        return self.meaning.verb if isinstance(self.meaning, Command) else None


class Lexicon(NamedTuple):
    """What the parser asks of a dictionary, in the terms of `chabudai.words`. The defaults know no word."""

    name_likelihood: Callable[[str], str] = lambda text: "unclear"
    phrase_kind: Callable[[str], str] = lambda text: "unknown"
    is_word: Callable[[str], bool] = lambda text: False
    is_name: Callable[[str], bool] = lambda text: False


NO_WORDS = Lexicon()


@dataclass(frozen=True)
class ParseContext:
    """Where words were said."""

    private: bool
    names: tuple[str, ...] | None = None
    """The seats' names. None before the table is loaded, when anything might be a name."""
    message_id: str = ""
    game: str | None = None
    """The table's game, whose words are read first."""
    language: Language = "ja"
    lexicon: Lexicon = NO_WORDS
