"""Which topic a group gets on a day.

Each group has an order of its own, by a digest of each topic's key. So one number says how far it has come,
and topics may be added or removed with none coming twice.
"""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from hashlib import blake2s
from typing import NamedTuple

from chabudai.language import Text
from chabudai.today.model import Rotation, Topic

PERSONAL_EVERY = 4
OWN_EVERY = 7
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


class Card(NamedTuple):
    topic: Topic
    day: str = ""
    """As 02-03, or 09-mon-3 for September's third Monday."""
    season: str = ""
    """Its first and last day, as 12-01 02-28."""


Stock = Mapping[str, Card]


def choose(
    stock: Stock, own: Sequence[str], rotation: Rotation, day: date, group: str, may_be_personal: bool
) -> tuple[Topic, Rotation]:
    usable = {key: card for key, card in stock.items() if may_be_personal or not card.topic.is_personal}
    if dated := _for_the_day(usable, day) or _for_the_season(usable, day, group):
        return dated, rotation
    own_by_place = {_place(group, text): text for text in own}
    met = tuple(place for place in rotation.own if place in own_by_place)
    rotation = rotation._replace(days=rotation.days + 1, own=met)
    if rotation.days % OWN_EVERY == 3 and (unmet := [place for place in own_by_place if place not in met]):
        text = own_by_place[unmet[0]]
        return Topic("🏠", Text(text, text)), rotation._replace(own=(*met, unmet[0]))
    is_personal = may_be_personal and rotation.days % PERSONAL_EVERY == 2
    ring = {
        _place(group, key): card.topic
        for key, card in stock.items()
        if card.topic.is_personal == is_personal and not (card.day or card.season)
    }
    reached = rotation.about if is_personal else rotation.alike
    place = min((place for place in ring if place > reached), default=min(ring))
    return ring[place], rotation._replace(about=place) if is_personal else rotation._replace(alike=place)


def _for_the_day(stock: Stock, day: date) -> Topic | None:
    """A day's topics take turns by the year."""
    names = (f"{day:%m-%d}", f"{day:%m}-{_WEEKDAYS[day.weekday()]}-{(day.day + 6) // 7}")
    topics = [card.topic for card in stock.values() if card.day in names]
    return topics[day.year % len(topics)] if topics else None


def _for_the_season(stock: Stock, day: date, group: str) -> Topic | None:
    """Each has one day of its season for this group, every other year."""
    for key, card in stock.items():
        if card.season:
            first, last = (date.fromisoformat(f"2001-{end}") for end in card.season.split())
            place, length = _place(group, key), (last - first).days % 365 + 1
            its_day = first + timedelta(days=place // 2 % length)
            if (day.year % 2, day.month, day.day) == (place % 2, its_day.month, its_day.day):
                return card.topic
    return None


def _place(group: str, key: str) -> int:
    return int.from_bytes(blake2s(f"{group}/{key}".encode(), digest_size=6).digest())
