"""The two kinds of card. A game stores its own copies, so the stock may change under it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from chabudai.games.base import Seat
from chabudai.language import Language, Text


class Picture(NamedTuple):
    """A word for a child who cannot read. A tuple, because a game stores a hundred of them."""

    emoji: str
    text: Text


@dataclass(frozen=True)
class Topic:
    id: str
    emoji: str
    text: Text
    """Show it with `say`: it may hold `{name}`."""
    about: Seat | None = None
    """Whose name fills `{name}`. The name is not copied here, so it goes when the seat's does."""
    pictures: tuple[Picture, ...] = ()
    """With the easy cards, words to choose from."""

    def say(self, language: Language, names: Sequence[str]) -> str:
        """The topic as it is shown, given every seat's name."""
        if self.about is None:
            return self.text.say(language)
        return self.text.say(language, name=names[self.about])


@dataclass(frozen=True)
class Hint:
    emoji: str
    text: Text
    choices: tuple[Text, ...] = ()
    """Answers to tap, for a child who cannot type."""
    choice_emoji: tuple[str, ...] = ()

    @property
    def answers(self) -> tuple[Picture, ...]:
        """Each choice with its emoji, which is empty on a card stored in format 1."""
        emoji = self.choice_emoji or ("",) * len(self.choices)
        return tuple(map(Picture, emoji, self.choices))


@dataclass(frozen=True)
class Question:
    """A hint of the stock, with what a deal needs to know of it."""

    hint: Hint
    asks: str
    """What it asks about, such as the word's size. A game asks about nothing twice."""
    weak_for: frozenset[str] = frozenset()
    """IDs of the topics whose words it would hardly tell apart, or would give away."""
    spelling: bool = False
    """It asks about the word's letters or sounds, which takes no thought about the other players."""


@dataclass(frozen=True)
class Theme:
    """Topics whose words are of one kind, such as food, and the questions that suit that kind."""

    name: str
    topics: tuple[Topic, ...]
    questions: tuple[Question, ...]


@dataclass(frozen=True)
class Stock:
    themes: tuple[Theme, ...]
    general_questions: tuple[Question, ...]
    """These make sense with every topic."""

    @property
    def topics(self) -> tuple[Topic, ...]:
        return tuple(topic for theme in self.themes for topic in theme.topics)

    @property
    def hints(self) -> tuple[Hint, ...]:
        questions = chain(self.general_questions, *(theme.questions for theme in self.themes))
        return tuple(dict.fromkeys(question.hint for question in questions))


@dataclass(frozen=True)
class Held:
    """A hint in a hand. Its number is never used again, so an old hand message cannot mislead."""

    number: int
    hint: Hint
