"""Opening and closing a day, and who takes part in it."""

from collections.abc import Collection
from datetime import date, timedelta

from chabudai.games.base import Refused
from chabudai.table.reasons import Reason
from chabudai.today.calendar import ONE_DAY
from chabudai.today.model import Day, OpenDay, Person, Today, Topic
from chabudai.today.moves import MOST_PEOPLE

ANSWERING_FOR = timedelta(days=14)
CHILD_LASTS = timedelta(days=30)


def has_ended(today: Today, now: int) -> bool:
    return today.open is not None and now >= today.open.ends_at


def closed(today: Today, was_posted: bool) -> Today:
    assert today.open is not None
    day = today.open.day
    is_wanted = day.words or today.open.was_asked_for
    today = today._replace(
        open=None, unanswered_posts=0 if is_wanted else today.unanswered_posts + was_posted
    )
    return today._replace(last_played=day.date, run=day.run) if day.words else today


def with_members(today: Today, user_ids: Collection[str], day: date) -> Today:
    """Without those who have lost their link, and the children who have never answered, or not lately."""
    people = (
        person
        for person in today.people
        if person.author.user_id in user_ids
        and not (person.author.is_child and day - person.answered > CHILD_LASTS)
    )
    return today._replace(people=tuple(people))


def is_answering(person: Person, day: date) -> bool:
    return day - person.answered <= ANSWERING_FOR


def next_to_feature(today: Today, day: date) -> Person | None:
    """It takes two: one to answer truly, and one to guess."""
    answering = [person for person in today.people if is_answering(person, day)]
    return min(answering, key=lambda person: person.featured) if len(answering) > 1 else None


def opened(today: Today, day: date, topic: Topic, ends_at: int) -> Today:
    featured = next_to_feature(today, day) if topic.is_personal else None
    if featured:
        today = with_person(today, featured._replace(featured=day))
    run = today.run + 1 if today.last_played + ONE_DAY == day else 1
    open_ = OpenDay(Day(day, topic, featured and featured.author, run=run), ends_at)
    return today._replace(open=open_, last_opened=day)


def asked_for(today: Today) -> Today:
    """It wakes a morning's post that was resting."""
    assert today.open is not None
    return today._replace(open=today.open._replace(was_asked_for=True), unanswered_posts=0)


def with_person(today: Today, person: Person) -> Today:
    if today.person(*person.author.who):
        people = (person if other.author.who == person.author.who else other for other in today.people)
        return today._replace(people=tuple(people))
    if len(today.people) >= MOST_PEOPLE:
        raise Refused(Reason.TOO_MANY_PEOPLE, limit=MOST_PEOPLE)
    return today._replace(people=(*today.people, person))
