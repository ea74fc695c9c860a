"""From one day to the next: filing the last, choosing a topic, and owing it to the group."""

from dataclasses import replace

from chabudai.service.request import Request
from chabudai.service.today import scrapbook
from chabudai.table import history, owed
from chabudai.table.model import Owed, Table
from chabudai.today import calendar, choosing, days
from chabudai.today.model import Today

REMEMBERED_FOR = 60 * 60
"""Seconds before a day's beginning. Earlier requests are let go, so that the table does not grow by days."""


def closed(request: Request, table: Table) -> Table:
    """With a day that has ended in its scrapbook. The group is owed its words until it is next told."""
    today: Today = table.today
    if today.open is None or not days.has_ended(today, request.now):
        return table
    if today.open.edits:
        scrapbook.file(request, table.id, today.open)
    day, untold = today.open.day, owed.first(table, "topic")
    table = replace(table, today=days.closed(today, was_posted=untold is None))
    return _owing(request, table, since=0, cause="", words_of=day.date.toordinal() if day.words else 0)


def opened(request: Request, table: Table) -> Table:
    """With the present day open."""
    table = closed(request, table if table.today else replace(table, today=_begun(request, table)))
    if table.today.open:
        return table
    service, today = request.service, table.today
    # A request may have begun before 4:00, and the family's time zone may have moved west.
    day = max(calendar.day_at(request.now, service.time_zone), today.last_opened + calendar.ONE_DAY)
    today = days.with_members(today, {grant.user_id for grant in table.grants}, day)
    own = [
        text for game, options in table.options.items() for text in service.games[game].own_topics(options)
    ]
    may_be_personal = days.next_to_feature(today, day) is not None
    topic, rotation = choosing.choose(
        service.days_topics(), own, today.rotation, day, table.id, may_be_personal
    )
    today = days.opened(
        today._replace(rotation=rotation), day, topic, calendar.end_of(day, service.time_zone)
    )
    began_at = min(request.now, calendar.end_of(day - calendar.ONE_DAY, service.time_zone))
    # Forgetting an act spoils the offers of its step, and some of a game's are good until it ends.
    step = table.match.dealt_at_step if table.match and service.games.is_running(table) else table.step
    table = history.let_go(table, (began_at - REMEMBERED_FOR) * 1000, step)
    return _owing(request, replace(table, today=today), request.now, f"topic/{day}", words_of=0)


def by_the_clock(request: Request, table: Table) -> Table:
    """What the hourly round does. It is nobody's use of the bot, so it makes nothing last longer."""
    table = request.service.games.as_of(table, request.now)
    table = closed(request, table) if table.today else table
    return opened(request, table) if table.today and table.today.posts else table


def _begun(request: Request, table: Table) -> Today:
    """A table that was begun afresh after damage takes up its scrapbook again."""
    kept = scrapbook.days_of(request, table.id, scrapbook.months_of(request, table.id))
    if not kept:
        return Today()
    named = (author for day in kept for author in (day.about, *(word.author for word in day.words)) if author)
    authors, last = tuple(sorted({author.user_id for author in named})), kept[-1]
    return Today(authors=authors, last_opened=last.date, last_played=last.date, run=last.run)


def _owing(request: Request, table: Table, since: int, cause: str, words_of: int) -> Table:
    if request.service.messenger is None:
        return table
    earlier = owed.first(table, "topic")
    entry = Owed("topic", None, since, cause, words_of or (earlier.number if earlier else 0))
    return replace(table, owed=(*(other for other in table.owed if other is not earlier), entry))
