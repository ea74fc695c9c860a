"""Keeping strangers away from the family's pushes, where a passphrase is set."""

import hmac
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from chabudai.games.base import Refused
from chabudai.parallel import side_by_side
from chabudai.service import damage, people
from chabudai.service.commands import TryPassphrase
from chabudai.service.ports import Service
from chabudai.service.records import Records
from chabudai.service.request import Request
from chabudai.table import history
from chabudai.table.lifetime import DAY, TABLE_LASTS
from chabudai.table.model import Table
from chabudai.table.reasons import Reason
from chabudai.table.stored_format import NewerFormat

TRIES_A_GROUP_A_DAY = 5
TRIES_A_DAY = 30
"""For all groups together, since anyone can make more groups."""
TRIES_A_DAY_WITH_FRIENDS = 300
"""The rest are for groups and people that the bot has served, so that strangers cannot spend them."""
MOST_GROUPS = 20
"""LINE is asked about each of them when someone with no seat writes to the bot."""
MOST_PASSPHRASES = 3
"""After a change, containers that hold the old one still run. Each keeps to its own entry."""


@dataclass(frozen=True)
class Admissions:
    passphrase: str
    """A digest of the one that all the rest is about."""
    groups: tuple[tuple[str, int], ...] = ()
    """Each with the day that it last gave the passphrase or dealt a game, oldest first."""
    day: int = 0
    attempts: tuple[tuple[str, str], ...] = ()
    """A digest of the group or person, and the event, of each wrong try on that day."""

    def as_of(self, now: int) -> "Admissions":
        groups = tuple((group, day) for group, day in self.groups if now < day * DAY + TABLE_LASTS)
        return Admissions(
            self.passphrase, groups, now // DAY, self.attempts if self.day == now // DAY else ()
        )

    def with_group(self, group: str) -> "Admissions":
        if (group, self.day) in self.groups:
            return self
        return replace(self, groups=(*self.without_group(group).groups, (group, self.day))[-MOST_GROUPS:])

    def without_group(self, group: str) -> "Admissions":
        return replace(self, groups=tuple(entry for entry in self.groups if entry[0] != group))


ADMISSIONS: Records[tuple[Admissions, ...]] = Records(
    "gate", tuple[Admissions, ...], (), TABLE_LASTS, 2, lambda old, format_: [old] if format_ == 1 else old
)
"""One record for the whole bot, with no name. The entry written last comes last."""


def is_admitted(service: Service, table: Table) -> bool:
    return not service.passphrase or table.admitted_by == _digest(service, service.passphrase)


def admitted(service: Service, table: Table) -> Table:
    return replace(table, admitted_by=_digest(service, service.passphrase)) if service.passphrase else table


def as_on_record(request: Request, table: Table) -> Table:
    """A damaged table's own word on its admission is lost."""
    with suppress(NewerFormat):
        if table.is_damaged and request.service.passphrase and table.id in _groups(request):
            return admitted(request.service, table)
    return table


def is_in_an_admitted_group(request: Request) -> bool:
    """Seated or not."""
    if not request.service.passphrase:
        return True
    user_id = request.actor.require_id()
    return any(side_by_side([partial(request.is_member, group, user_id) for group in _groups(request)]))


def renew(request: Request, table: Table) -> None:
    """At a deal, so that the group's members stay admitted. The deal does not depend on it."""
    with suppress(NewerFormat):
        if request.service.passphrase:
            _update(request, lambda entry: entry.with_group(table.id))


def remove_group(request: Request, group: str) -> None:
    with suppress(NewerFormat):
        ADMISSIONS.update(request, "", lambda entries: tuple(entry.without_group(group) for entry in entries))
    if damage.names(damage.copy_of(request, ADMISSIONS.prefix), group):
        damage.discard(request, ADMISSIONS.prefix)


def try_passphrase(request: Request, table: Table, command: TryPassphrase) -> Table:
    """A group that is already admitted is not told of a wrong one, which may only be talk."""
    service = request.service
    right = _digest(service, service.passphrase)
    is_right = bool(service.passphrase) and hmac.compare_digest(_digest(service, command.typed), right)
    if is_admitted(service, table) and not is_right:
        raise Refused(Reason.ALREADY_ADMITTED)
    # A try of an earlier day may have been one too many, which is no longer on record.
    if not command.typed or (request.is_redelivery and request.sent_at // 1000 // DAY < request.now // DAY):
        raise Refused(Reason.PASSPHRASE_NEEDED)
    _update(request, partial(_after_try, request, table, is_right))
    if not is_right:
        raise Refused(Reason.WRONG_PASSPHRASE)
    if is_admitted(service, table):
        return table
    # What the group sent until now was refused, and left no record.
    return history.forget_until(admitted(service, table), request.sent_at - 1)


def _after_try(request: Request, table: Table, is_right: bool, entry: Admissions) -> Admissions:
    """A wrong try is on record before it is answered, so tries sent at once cannot pass the limit."""
    if any(key == request.key for _, key in entry.attempts):
        return entry
    who = _whose_try(request, table, [who for who, _ in entry.attempts])
    if is_right:
        return entry.with_group(table.id)
    return replace(entry, attempts=(*entry.attempts, (who, request.key)))


def _whose_try(request: Request, table: Table, spent: list[str]) -> str:
    """The digest that it counts against. Raises `Refused` if they have none left."""
    group, user_id = _digest(request.service, table.id), request.actor.user_id
    if spent.count(group) < TRIES_A_GROUP_A_DAY and len(spent) < TRIES_A_DAY_WITH_FRIENDS:
        # No stranger can make a table, or get onto a person's list, while a passphrase is set.
        if len(spent) < TRIES_A_DAY or table.used_at or table.is_damaged:
            return group
        person = _digest(request.service, user_id or "")
        has_tries = spent.count(person) < TRIES_A_GROUP_A_DAY
        if (
            user_id
            and has_tries
            and (people.LISTS.recall(request, user_id).value or is_in_an_admitted_group(request))
        ):
            return person
    raise Refused(Reason.TOO_MANY_ATTEMPTS)


def _groups(request: Request) -> list[str]:
    return [group for group, _ in _own_entry(request, ADMISSIONS.recall(request, "").value).groups]


def _own_entry(request: Request, entries: tuple[Admissions, ...]) -> Admissions:
    right = _digest(request.service, request.service.passphrase)
    return next((entry for entry in entries if entry.passphrase == right), Admissions(right)).as_of(
        request.now
    )


def _update(request: Request, change: Callable[[Admissions], Admissions]) -> None:
    def changed(entries: tuple[Admissions, ...]) -> tuple[Admissions, ...]:
        before = _own_entry(request, entries)
        if (after := change(before)) == before:
            return entries
        others = (entry.as_of(request.now) for entry in entries if entry.passphrase != after.passphrase)
        return (*others, after)[-MOST_PASSPHRASES:]

    ADMISSIONS.load(
        request, ""
    )  # A right try writes nothing new, so only a fresh read holds it to the limit.
    ADMISSIONS.update(request, "", changed)


def _digest(service: Service, text: str) -> str:
    """Of the text as the bot would hear it."""
    return service.digest("passphrase", service.naming.as_heard(text))
