"""The two kinds of card. A game keeps its own copies, so the stock may change under it."""

from dataclasses import dataclass

from chabudai.language import Text


@dataclass(frozen=True)
class Topic:
    id: str
    emoji: str
    text: Text


@dataclass(frozen=True)
class Hint:
    emoji: str
    text: Text
    choices: tuple[Text, ...] = ()
    """Answers to tap, for a child who cannot type."""


@dataclass(frozen=True)
class Stock:
    topics: tuple[Topic, ...]
    hints: tuple[Hint, ...]


@dataclass(frozen=True)
class Held:
    """A hint in a hand. Its number is never used again, so an old hand message cannot mislead."""

    number: int
    hint: Hint
