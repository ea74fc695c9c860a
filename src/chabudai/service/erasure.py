"""Erasing that reaches beyond one table's record: a person, their links, a message, a group."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from chabudai.parallel import side_by_side
from chabudai.service import admission, damage, dispatch, door, people, presence
from chabudai.service import commands as c
from chabudai.service.door import Intent, Result, Shown
from chabudai.service.request import Request
from chabudai.service.tables import TABLES
from chabudai.service.timing import ERASURES, Erasure
from chabudai.table import history
from chabudai.table.erasure import everyone_known
from chabudai.table.model import Table
from chabudai.table.stored_format import NewerFormat


def forget_everywhere(request: Request, also_at: str) -> list[Result[bool]]:
    """Raises `NewerFormat`, once all else is erased."""
    user_id = request.actor.require_id()
    name = request.service.digest("erased", user_id)
    earlier = ERASURES.load(request, name).value
    if earlier.is_finished and request.sent_at <= earlier.asked_at:
        return []  # A late copy must not erase what they have done since.
    asked_at = max(request.sent_at, earlier.asked_at)
    # First, so that a request on its way either finds this, or has saved what is read from here on.
    ERASURES.update(request, name, lambda _: Erasure(asked_at))
    results, newer = [], None
    for table_id in _tables_of(request, also_at):
        try:
            results.append(door.command(request, table_id, c.ForgetMe()))
            erase_damaged(request, table_id)
            if user_id not in everyone_known(
                results[-1].table
            ):  # Or they have come back, and this is a copy.
                people.remove(request, table_id, user_id)
        except NewerFormat as error:
            newer = error
    damage.discard(request, people.LISTS.prefix + user_id)
    if newer:
        request.log.failed(newer)
        raise newer
    request.optional(lambda request: ERASURES.update(request, name, lambda _: Erasure(asked_at, True)))
    return results


def forget_here(request: Request, table_id: str, parse: Callable[[Table], Intent[Shown]]) -> Result[Shown]:
    """By a link, which has power over its own table only. It can ask again until it goes, so that is last."""
    user_id, table = request.actor.require_id(), TABLES.current(request, table_id)
    if dispatch.may_ask(request.actor, table, c.ForgetMe()):
        if table.is_practice:  # No table will be left to keep out what they sent it.
            ERASURES.update(
                request, request.service.digest("erased", table_id), lambda _: Erasure(request.sent_at)
            )
        else:
            door.command(
                replace(request, key=f"{request.key}/first"), table_id, c.ForgetMe(but_for_this_link=True)
            )
        erase_damaged(request, table_id)
        people.remove(request, table_id, user_id)
    return door.handle(request, table_id, parse)


def void_links(request: Request) -> list[Result[bool]]:
    """At every table that knows the sender, seated or not."""
    results = []
    for table_id in _tables_of(request):
        try:
            results.append(door.command(request, table_id, c.NewLink()))
        except NewerFormat:  # This version opens none of its links.
            continue
    return results


def unsend(request: Request, table_id: str, message_id: str) -> bool:
    """Whether anything was erased."""
    if not message_id:
        return False
    erase_damaged(request, table_id, naming=message_id)
    return door.command(request, table_id, c.Unsend(message_id), needs_no_record=True).outcome == "saved"


def forget_group(request: Request, group: str) -> bool:
    """False if the bot has been invited back since. The table goes late, so a redelivery can finish."""
    service = request.service

    def erased(table: Table) -> Table:
        copy = damage.copy_of(request, key)
        if table.today or copy.exists:
            _erase_scrapbook(request, group)
        known = everyone_known(table) | service.directory.ids_in(copy.body)
        side_by_side([partial(people.remove, request, group, user_id) for user_id in sorted(known)])
        if table.admitted_by or service.passphrase:
            admission.remove_group(request, group)
        damage.discard(request, key)
        return request.blank_table(group)

    try:
        table, key = TABLES.load(request, group).value, TABLES.prefix + group
        latest = max([table.turn_began_at, *(seen.at for seen in history.of(table).seen)])
        may_be_late = request.is_redelivery or request.sent_at < latest
        if may_be_late and service.directory.head_count(group, request.save_by) is not None:
            return False
        if table.used_at or table.is_damaged:
            ERASURES.update(request, service.digest("erased", group), lambda _: Erasure(request.sent_at))
        TABLES.update(request, group, erased)
        presence.VISITS.erase(request, group)
    except NewerFormat as error:
        request.log.failed(error)
        raise
    return True


def erase_damaged(request: Request, table_id: str, naming: str = "") -> None:
    """Nothing can be taken out of a damaged table, so it goes as a whole, with its copy."""

    def afresh(table: Table) -> Table:
        cleared = replace(admission.as_on_record(request, table), is_damaged=False, used_at=request.now)
        return cleared if table.is_damaged else table

    TABLES.recall(request, table_id)  # If it is damaged, that makes the copy.
    copy = damage.copy_of(request, TABLES.prefix + table_id)
    if copy.exists and (not naming or damage.names(copy, naming)):
        table = TABLES.update(request, table_id, afresh)
        if table.today is None:  # It is the damaged table's.
            _erase_scrapbook(request, table_id)
        damage.discard(request, TABLES.prefix + table_id)
        people.prune(request, table, request.service.directory.ids_in(copy.body))


def _erase_scrapbook(request: Request, table_id: str) -> None:
    from chabudai.service.today import scrapbook

    scrapbook.erase(request, table_id)


def _tables_of(request: Request, *others: str) -> list[str]:
    """Their own comes last, listed or not: a link to any of the others can open a game there."""
    user_id = request.actor.require_id()
    request.loaded.clear()
    return [*sorted({*people.LISTS.load(request, user_id).value, *others} - {user_id}), user_id]
