"""What a front end may show of today's topic and its scrapbook."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from itertools import chain, compress, islice

from chabudai.parallel import side_by_side
from chabudai.service import admission
from chabudai.service.actor import Actor
from chabudai.service.request import Request
from chabudai.service.today import scrapbook
from chabudai.table import grants, owed
from chabudai.table.model import Table
from chabudai.table.reasons import Reason
from chabudai.today import days, view, words
from chabudai.today.calendar import month_of
from chabudai.today.model import Author, Day, Person, Today
from chabudai.today.view import DayView, Post


def is_in_the_group(request: Request, table: Table) -> bool:
    """Whether the sender may see its days. A link goes when its holder leaves, so it saves asking."""
    user_id = request.actor.require_id()
    if table.is_practice or not admission.is_admitted(
        request.service, admission.as_on_record(request, table)
    ):
        return False
    return bool(grants.held_by(table, user_id)) or request.is_member(table.id, user_id)


def groups_of(request: Request, listed: Sequence[Table]) -> list[Table]:
    """Those that the sender is in. The one whose topic they were last shown comes first."""
    is_in = side_by_side([partial(is_in_the_group, request, table) for table in listed])
    groups = compress(listed, is_in)
    return sorted(groups, key=lambda it: (shown_at(request, it), bool(it.today), it.used_at), reverse=True)


def shown_at(request: Request, table: Table) -> int:
    person = _sender(request, table)
    return person.shown_at if person else 0


def may_have_read_the_post(request: Request, table: Table) -> bool:
    """For a table whose day is open: the group has had its topic, and the sender is one who answers."""
    person = _sender(request, table)
    is_posted = owed.first(table, "topic") is None
    return person is not None and is_posted and days.is_answering(person, table.today.open.day.date)


def why_not_for_today(request: Request, table: Table, named: date | None) -> Reason | None:
    """Of the sender's own word, so that a front end can show the topic in place of a bare refusal."""
    today = present_day(request, table)
    return words.why_not_for(
        today.date if today else date.max, named, _sender(request, table), request.sent_at
    )


def present_day(request: Request, table: Table, child: str | None = None) -> DayView | None:
    """For the sender or their child, in private. None until a `Daily` command has opened this day."""
    today: Today | None = table.today
    if today is None or today.open is None or days.has_ended(today, request.now):
        return None
    user_id, child = request.actor.user_id, request.actor.child or child
    return view.of_today(today.open, Author(user_id, child or "", child is not None) if user_id else None)


def post(request: Request, table: Table) -> Post:
    """For a table whose day is open. Whoever sends it settles the table's `topic` entry."""
    untold = owed.first(table, "topic")
    day = date.fromordinal(untold.number) if untold and untold.number else None
    last = [it for it in past_days(request, table, [month_of(day)]) if it.date == day] if day else []
    today: Today = table.today
    assert today.open is not None
    is_first = today.last_played == date.min
    return Post(view.of_today(today.open, None), last[0] if last else None, is_first, today.is_daily)


def months(request: Request, table: Table) -> list[str]:
    """Of its scrapbook, oldest first. A month may have lost all its words."""
    filed = scrapbook.months_of(request, table.id) if table.today else ()
    return sorted({*filed, *(month_of(day.date) for day in _unfiled(request, table))})


def past_days(request: Request, table: Table, months: Sequence[str]) -> list[DayView]:
    """Oldest first. A day that its table still holds is shown only from there, and only once it has ended."""
    today: Today | None = table.today
    if today is None:
        return []
    held = today.open.day.date if today.open else date.max
    filed = [day for day in scrapbook.days_of(request, table.id, months) if day.date < held]
    unfiled = [day for day in _unfiled(request, table) if month_of(day.date) in months]
    return [view.of_an_ended_day(day) for day in (*filed, *unfiled)]


def latest_days(request: Request, table: Table, most: int) -> list[DayView]:
    """Newest first."""
    found = (past_days(request, table, [month]) for month in reversed(months(request, table)))
    return list(islice(chain.from_iterable(map(reversed, found)), most))


def children_of(table: Table, actor: Actor) -> list[str]:
    """Those for whom this phone may answer."""
    if actor.child is not None:
        return [actor.child]
    people = table.today.people if table.today else ()
    known = [
        *((it.user_id, it.name) for it in table.who_has_played if it.child),
        *(person.author.who for person in people if person.author.is_child),
    ]
    return list(dict.fromkeys(name for user_id, name in known if user_id == actor.user_id))


def _sender(request: Request, table: Table) -> Person | None:
    today: Today | None = table.today
    return today.person(request.actor.user_id) if today else None


def _unfiled(request: Request, table: Table) -> list[Day]:
    has_ended = table.today and days.has_ended(table.today, request.now)
    return [table.today.open.day] if has_ended and table.today.open.day.words else []
