"""What a table keeps of its days, and what its scrapbook keeps. These are stored formats."""

from datetime import date
from typing import NamedTuple

from chabudai.language import Text


class Author(NamedTuple):
    """A phone's owner, or a child who answers through it."""

    user_id: str
    name: str
    is_child: bool = False

    @property
    def who(self) -> tuple[str, str | None]:
        """The same whatever a grown-up is called, and as a grant names them."""
        return self.user_id, self.name if self.is_child else None


class Picture(NamedTuple):
    emoji: str
    text: Text


class Topic(NamedTuple):
    emoji: str
    text: Text
    pictures: tuple[Picture, ...] = ()
    is_personal: bool = False
    """Its text holds `{name}`."""


class Word(NamedTuple):
    author: Author
    text: str
    emoji: str = ""
    group: int = 0
    """Words that are alike have the same."""
    message_id: str = ""
    sent_at: int = 0


class Day(NamedTuple):
    date: date
    topic: Topic
    about: Author | None = None
    """Whom a personal topic is about, until they are forgotten."""
    words: tuple[Word, ...] = ()
    run: int = 1
    """How many days running the family has played, if this one has a word."""


class OpenDay(NamedTuple):
    day: Day
    ends_at: int
    withdrawn: tuple[Author, ...] = ()
    """They have taken out a word, after seeing another's or being seen."""
    edits: int = 0
    """So that the scrapbook can tell the later of two copies."""
    was_asked_for: bool = False


class Person(NamedTuple):
    author: Author
    shown: date | None = None
    """The last topic that they were shown in private, and when, in milliseconds."""
    shown_at: int = 0
    answered: date = date.min
    featured: date = date.min
    """When a topic was last about them."""


class Rotation(NamedTuple):
    """How far a group is through the topics, in a size that never grows. See choosing.py."""

    days: int = 0
    alike: int = -1
    about: int = -1
    own: tuple[int, ...] = ()


class Today(NamedTuple):
    open: OpenDay | None = None
    people: tuple[Person, ...] = ()
    """Those who hold a link, and their children."""
    authors: tuple[str, ...] = ()
    """Everyone whom a day may name, however old, so that "forget me" reaches it."""
    rotation: Rotation = Rotation()
    last_opened: date = date.min
    """A date names one topic, so none is opened twice."""
    last_played: date = date.min
    run: int = 0
    is_daily: bool = False
    unanswered_posts: int = 0

    @property
    def posts(self) -> bool:
        return self.is_daily and self.unanswered_posts < POSTS_BEFORE_RESTING

    @property
    def user_ids(self) -> set[str]:
        return {*self.authors, *(person.author.user_id for person in self.people)}

    def person(self, user_id: str | None, child: str | None = None) -> Person | None:
        return next((person for person in self.people if person.author.who == (user_id, child)), None)

    def renaming(self, user_id: str, child: str | None, name: str) -> "Today":
        """The scrapbook keeps what they were called then."""

        def renamed(author: Author) -> Author:
            return author._replace(name=name) if author.who == (user_id, child) else author

        if today := self.open:
            words = tuple(word._replace(author=renamed(word.author)) for word in today.day.words)
            day = today.day._replace(words=words, about=today.day.about and renamed(today.day.about))
            today = today._replace(day=day, withdrawn=tuple(map(renamed, today.withdrawn)))
        people = {renamed(it.author).who: it._replace(author=renamed(it.author)) for it in self.people}
        return self._replace(open=today, people=tuple(people.values()))


class Month(NamedTuple):
    """The days of one month that have ended with a word."""

    days: tuple[Day, ...] = ()
    latest: tuple[date, int] = (date.min, 0)
    """The last day to be filed, with its edits. No earlier copy may bring back what was erased since."""


class Contents(NamedTuple):
    """Of one table's scrapbook."""

    months: tuple[str, ...] = ()
    """As 2027-01, in order."""
    check_at: int = 0
    """When to see whether its table is still there."""


POSTS_BEFORE_RESTING = 3
