"""What can be asked of today's topic. `child` names one of the sender's own."""

from dataclasses import dataclass
from datetime import date

LONGEST_WORD = 40
MOST_PEOPLE = 30
MOST_AUTHORS = 100
"""In all of a scrapbook's years, since its table remembers each of them."""


@dataclass(frozen=True)
class Ask:
    """In the group, where it shows the topic to nobody in particular."""

    is_daily: bool | None = None
    """Switches the morning's post as well."""


@dataclass(frozen=True)
class See:
    """In a 1:1 chat or on the page. Their next word is for this topic."""

    child: str | None = None
    is_poll: bool = False
    """Only the day's first is worth a write."""


@dataclass(frozen=True)
class Give:
    text: str
    day: date | None = None
    """None for the topic that they were last shown."""
    child: str | None = None


@dataclass(frozen=True)
class TakeOut:
    """Of today, or of any day in the scrapbook."""

    day: date
    child: str | None = None


@dataclass(frozen=True)
class AddChild:
    """For one who has never had a seat."""

    name: str


Move = Ask | See | Give | TakeOut | AddChild
