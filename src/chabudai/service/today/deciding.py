"""From a move of today's topic, or an erasure, to the table after it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from chabudai.games.base import Refused
from chabudai.parallel import side_by_side
from chabudai.service import admission, people
from chabudai.service.commands import Daily
from chabudai.service.request import Request
from chabudai.service.today import reading, scrapbook, turning
from chabudai.table import grants, lifetime
from chabudai.table.model import Table
from chabudai.table.reasons import Reason
from chabudai.today import days, moves, words
from chabudai.today.calendar import month_of
from chabudai.today.model import Author, Person, Today, Word

MONTHS_AN_UNSEND_REACHES = 2
"""LINE lets nobody unsend a message that is more than a week old."""


def decide(request: Request, table: Table, command: Daily) -> Table:
    if table.is_damaged:  # Only naming a game asks for a fresh start.
        raise Refused(Reason.DAMAGED)
    table = turning.opened(request, replace(table, language=table.language or command.language))
    move = command.move
    if isinstance(move, moves.Ask):
        today = days.asked_for(table.today)
        today = today if move.is_daily is None else today._replace(is_daily=move.is_daily)
        return replace(table, today=today, bot_id=table.bot_id or request.bot_id())
    table = _as_a_member(request, table)
    if isinstance(move, moves.AddChild):
        return _add_child(request, table, move.name)
    child = request.actor.child or move.child
    if isinstance(move, moves.TakeOut):  # Also for a child whom only the scrapbook still knows.
        return _take_out(request, table, (request.actor.require_id(), child), move.day)
    if isinstance(move, moves.See):  # The day that it has just opened may have let go of the child.
        is_known = child in reading.children_of(table, request.actor)
        return _see(request, table, _person(request, table, child if is_known else None), move)
    return _give(request, table, _person(request, table, child), move)


def forget(request: Request, table: Table, user_id: str) -> Table:
    """The scrapbook comes first, since a table that no longer knows them would not be asked again."""
    if user_id not in table.today.user_ids:
        return table
    months = scrapbook.months_of(request, table.id)
    scrapbook.edit(request, table.id, months, partial(words.without_person, user_id=user_id), user_id)
    return replace(table, today=words.forget(table.today, user_id))


def unsend(request: Request, table: Table, message_id: str) -> Table:
    def is_it(word: Word) -> bool:
        return word.message_id == message_id

    months = scrapbook.months_of(request, table.id)[-MONTHS_AN_UNSEND_REACHES:]
    scrapbook.edit(request, table.id, months, partial(words.without, is_to_go=is_it), message_id)
    today: Today = table.today
    return replace(table, today=today._replace(open=today.open and words.take_out(today.open, is_it)))


def _as_a_member(request: Request, table: Table) -> Table:
    """A link is how a table remembers that someone is in its group: it goes when they leave."""
    user_id = request.actor.require_id()
    if request.actor.grant_id or grants.held_by(table, user_id):
        return table
    if not request.is_member(table.id, user_id):
        raise Refused(Reason.NOT_IN_THE_GROUP)
    return _with_link(request, table, None, lifetime.LOBBY_LASTS)


def _with_link(request: Request, table: Table, child: str | None, lasts: int) -> Table:
    rng = partial(request.service.rng_for, f"{request.key}/today")
    return grants.give(table, request.actor.require_id(), child, request.now, rng, lasts)


def _person(request: Request, table: Table, child: str | None) -> Person:
    user_id, naming = request.actor.require_id(), request.service.naming
    known: Person | None = table.today.person(user_id, child)
    if child is not None:
        if child not in reading.children_of(table, request.actor):
            raise Refused(Reason.NO_SUCH_CHILD)
        return known or Person(Author(user_id, child, is_child=True))
    named = (it.name for it in table.who_has_played if it.user_id == user_id and not it.child)
    name = dict(table.nicknames).get(user_id) or next(named, "") or (known and known.author.name)
    if not name:
        name = naming.for_person(
            request.name_in(table.id, user_id) or "", table.language or "ja", _names(table)
        )
    return (known or Person(Author(user_id, name)))._replace(author=Author(user_id, name))


def _add_child(request: Request, table: Table, typed: str) -> Table:
    child = Author(request.actor.require_id(), request.service.naming.chosen(typed, _names(table)), True)
    return replace(table, today=days.with_person(table.today, Person(child, table.today.open.day.date)))


def _see(request: Request, table: Table, person: Person, move: moves.See) -> Table:
    day = table.today.open.day.date
    if person.shown != day or not move.is_poll:
        # A word that was sent before the topic could have reached them was not meant for it.
        person = person._replace(shown=day, shown_at=max(request.sent_at, int(request.service.now() * 1000)))
    return replace(table, today=days.with_person(days.asked_for(table.today), person))


def _give(request: Request, table: Table, person: Person, move: moves.Give) -> Table:
    today, author = table.today, person.author
    day = today.open.day.date
    if reason := words.why_not_for(day, move.day, person, request.sent_at):
        raise Refused(reason)
    word = Word(author, move.text, message_id=request.message_id, sent_at=request.sent_at)
    given = words.give(today.open, word, request.service.same_answer)
    today = today._replace(open=given, authors=tuple(sorted({*today.authors, author.user_id})))
    if len(today.authors) > moves.MOST_AUTHORS:
        raise Refused(Reason.TOO_MANY_PEOPLE, limit=moves.MOST_AUTHORS)
    today = days.with_person(days.asked_for(today), person._replace(shown=day, answered=day))
    if today == table.today:
        return table
    for child in (None, *([author.name] if author.is_child else [])):
        if grants.held_by(table, author.user_id, child):
            table = _with_link(request, table, child, lifetime.GRANT_LASTS)
    renewals: list[Callable[[], Any]] = [
        partial(admission.renew, request, table),
        partial(people.renew, request, author.user_id),
    ]
    side_by_side(renewals)
    return replace(table, today=today)


def _take_out(request: Request, table: Table, who: tuple[str, str | None], day: date) -> Table:
    def is_it(word: Word) -> bool:
        is_newer = request.sent_at < word.sent_at and not request.actor.grant_id  # An act bears no time.
        if word.author.who == who and is_newer:
            raise Refused(Reason.TOO_LATE)
        return word.author.who == who

    today = table.today
    if day == today.open.day.date:
        return replace(table, today=today._replace(open=words.take_out(today.open, is_it)))
    scrapbook.edit(
        request, table.id, [month_of(day)], lambda it: words.without(it, is_it) if it.date == day else it, ""
    )
    return table


def _names(table: Table) -> list[str]:
    return [person.author.name for person in table.today.people]
