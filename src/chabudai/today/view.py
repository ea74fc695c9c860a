"""What one person, or the group, may see of a day. The front ends get these, and never a `Day`."""

from datetime import date
from random import Random
from typing import NamedTuple

from chabudai.language import Text
from chabudai.table.erasure import SOMEONE
from chabudai.today import words
from chabudai.today.model import Author, Day, OpenDay, Picture


class Said(NamedTuple):
    author: Author
    """Its user ID is for finding a face, and must not be sent."""
    text: str
    emoji: str


class DayView(NamedTuple):
    date: date
    emoji: str
    title: Text
    """With any name filled in, so it is said with no fields."""
    about: Author | None
    answered: tuple[Author, ...]
    groups: tuple[tuple[Said, ...], ...]
    """Those who thought alike, the largest first. Empty while the words are secret."""
    run: int
    """Days running on which the family has played, with this one only once it has a word."""
    mine: Said | None = None
    may_give: bool = False
    pictures: tuple[Picture, ...] = ()


class Post(NamedTuple):
    """What the group is told."""

    today: DayView
    last: DayView | None
    """The last day with words, if the group has not seen them."""
    is_first: bool
    """No word has been kept yet, so it must say that words are."""
    is_daily: bool


def of_an_ended_day(day: Day) -> DayView:
    alike: dict[int, list[Said]] = {}
    for word in day.words:
        alike.setdefault(word.group, []).append(Said(word.author, word.text, word.emoji))
    groups = tuple(map(tuple, sorted(alike.values(), key=len, reverse=True)))
    topic, answered = day.topic, tuple(word.author for word in day.words)
    title = (
        topic.text.fill(name=day.about.name if day.about else SOMEONE) if topic.is_personal else topic.text
    )
    return DayView(day.date, topic.emoji, title, day.about, answered, groups, day.run - (not day.words))


def of_today(today: OpenDay, reader: Author | None) -> DayView:
    """Only a word of one's own shows the others'. With no reader it is the group's."""
    whole, pictures = of_an_ended_day(today.day), list(today.day.topic.pictures)
    if reader is None:
        return whole._replace(groups=(), pictures=tuple(pictures))
    # Each has them in an order of their own, or taking the first would match.
    Random(f"{today.day.date}/{reader.who}").shuffle(pictures)
    mine = next((said for group in whole.groups for said in group if said.author.who == reader.who), None)
    return whole._replace(
        groups=whole.groups if mine else (),
        mine=mine,
        may_give=words.objection(today, reader) is None,
        pictures=tuple(pictures),
    )
