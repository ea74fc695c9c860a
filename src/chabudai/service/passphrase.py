"""Keeping strangers away from the family's pushes, where a passphrase is set."""

import hmac
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from chabudai.games.base import Refused
from chabudai.parallel import side_by_side
from chabudai.service import overtaken, person_index
from chabudai.service.commands import TryPassphrase
from chabudai.service.damage import despite_damage
from chabudai.service.digests import digest
from chabudai.service.ports import Service
from chabudai.service.request import Request
from chabudai.storage.items import NewerFormat
from chabudai.storage.passphrase import KEY, PassphraseRecord
from chabudai.table.lifetime import DAY
from chabudai.table.model import Table
from chabudai.table.reasons import Reason
from chabudai.table.remembering import forget_until

TRIES_A_GROUP_A_DAY = 5
TRIES_A_DAY = 30
"""For all groups together, since anyone can make more groups."""
TRIES_A_DAY_WITH_FRIENDS = 300
"""The rest are for groups and people that the bot has served, so that strangers cannot spend them."""


def is_admitted(service: Service, table: Table) -> bool:
    return not service.passphrase or table.admitted_by == _digest(service, service.passphrase)


def admitted(service: Service, table: Table) -> Table:
    return replace(table, admitted_by=_digest(service, service.passphrase)) if service.passphrase else table


def is_in_an_admitted_group(request: Request) -> bool:
    """Seated or not."""
    if not request.service.passphrase:
        return True
    user_id = request.actor.require_id()
    return any(side_by_side([partial(request.is_member, group, user_id) for group in _groups(request)]))


def as_the_gate_knows(request: Request, table: Table) -> Table:
    """For a table whose own word on its admission is lost."""
    with suppress(NewerFormat):
        if request.service.passphrase and table.id in _groups(request):
            return admitted(request.service, table)
    return table


def renew(request: Request, table: Table) -> None:
    """At a deal, so that the group's members stay admitted. The deal does not depend on it."""
    with suppress(NewerFormat):
        _update(request, lambda record: record.with_group(table.id))


def remove_group(request: Request, group: str) -> None:
    service, save_by = request.service, request.save_by
    with suppress(NewerFormat):
        despite_damage(request, partial(service.admissions.remove_group, group, request.now, save_by))
    if (copy := service.damaged.copy_of(KEY, save_by)) and group in copy.chat_ids():
        service.damaged.delete_copy(KEY, save_by)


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
    # The gate is written before the table, so the table's own check would come too late for it.
    if overtaken.if_still_wanted(request, table, table, is_retry=False) is None:
        raise Refused(Reason.TOO_LATE)
    _update(request, partial(_after_try, request, table, is_right))
    if not is_right:
        raise Refused(Reason.WRONG_PASSPHRASE)
    if is_admitted(service, table):
        return table
    # What the group sent until now was refused, and left no record.
    return forget_until(replace(table, admitted_by=right), request.sent_at - 1)


def _after_try(request: Request, table: Table, is_right: bool, record: PassphraseRecord) -> PassphraseRecord:
    """A wrong try is on record before it is answered, so tries sent at once cannot pass the limit."""
    if any(key == request.key for _, key in record.attempts):
        return record
    who = _whose_try(request, table, [who for who, _ in record.attempts])
    if is_right:
        return record.with_group(table.id)
    return replace(record, attempts=(*record.attempts, (who, request.key)))


def _whose_try(request: Request, table: Table, spent: list[str]) -> str:
    """The digest that it counts against. Raises `Refused` if they have none left."""
    group, user_id = _digest(request.service, table.id), request.actor.user_id
    if spent.count(group) < TRIES_A_GROUP_A_DAY and len(spent) < TRIES_A_DAY_WITH_FRIENDS:
        # No stranger can make a table, or get onto a person's list, while a passphrase is set.
        if len(spent) < TRIES_A_DAY or table.used_at or table.is_damaged:
            return group
        person = _digest(request.service, user_id or "")
        if user_id and spent.count(person) < TRIES_A_GROUP_A_DAY and _is_served(request, user_id):
            return person
    raise Refused(Reason.TOO_MANY_ATTEMPTS)


def _is_served(request: Request, user_id: str) -> bool:
    return bool(person_index.tables_of(request, user_id)) or is_in_an_admitted_group(request)


def _groups(request: Request) -> list[str]:
    service = request.service
    load = partial(
        service.admissions.load, _digest(service, service.passphrase), request.now, request.save_by
    )
    return [group for group, _ in despite_damage(request, load).groups]


def _update(request: Request, change: Callable[[PassphraseRecord], PassphraseRecord]) -> None:
    service = request.service
    right = _digest(service, service.passphrase)
    despite_damage(request, partial(service.admissions.update, right, change, request.now, request.save_by))


def _digest(service: Service, text: str) -> str:
    """Of the text as the bot would hear it."""
    return digest(service, "passphrase", service.naming.as_heard(text))
