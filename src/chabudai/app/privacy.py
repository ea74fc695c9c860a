"""Forgetting: a message that was unsent, a person who asks, a group that the bot has left."""

from collections.abc import Iterable
from functools import partial
from zlib import crc32

from chabudai.app import saving, showing
from chabudai.app.actions import telling
from chabudai.app.games import game_at, is_running, rules_at
from chabudai.app.outcome import Outcome
from chabudai.app.parallel import side_by_side
from chabudai.app.visit import Visit
from chabudai.chat import flex
from chabudai.chat.cards import questions
from chabudai.chat.reading.meaning import Request
from chabudai.games.base import Refused
from chabudai.storage.items import NewerFormat
from chabudai.storage.tables import Stored
from chabudai.table import forgetting
from chabudai.table.model import Table
from chabudai.table.reasons import Reason

TICKET_LASTS_MS = 10 * 60 * 1000


def unsend(visit: Visit, table: Table) -> Outcome:
    """Only its author can unsend a message, and in a group LINE may not say who that was."""
    if table.match is None or not visit.event.message_id:
        return Outcome(table)
    seats = tuple(range(len(table.players)))
    return Outcome(forgetting.erase_typed(table, game_at(table).rules, seats, visit.event.message_id))


def unsend_anywhere(visit: Visit, tables: Iterable[Stored]) -> Outcome | None:
    """A word from the 1:1 chat may lie at any table that knows its author, seated or not."""
    outcomes = [saving.apply(visit, stored, partial(unsend, visit)) for stored in tables]
    return max(outcomes, key=lambda outcome: bool(outcome.label), default=None)


def forget_me(visit: Visit, request: Request) -> Outcome:
    event, bot = visit.event, visit.bot
    here = Table(event.chat_id)
    if event.sender is None:
        return telling.refused(visit, here, Refused(Reason.UNKNOWN_SENDER))
    scene = showing.scene(visit, here)
    tickets = [_ticket(event.sender, event.sent_at - age) for age in (0, TICKET_LASTS_MS)]
    if not request.meaning.confirmed or request.step not in tickets:
        return Outcome(here, [questions.forget(scene, tickets[0])])

    def forget(table: Table) -> Outcome:
        return Outcome(forgetting.forget(table, rules_at(table), visit.phone, visit.moment()))

    tables, is_all = {}, True
    for group in sorted({*bot.people.tables_of(event.sender, visit.save_by), event.chat_id} - {event.sender}):
        try:
            tables[group] = saving.apply(visit, group, forget).table
        except NewerFormat:
            is_all = False
    # A table that still knows them has met them since: this event is a late copy.
    if not any(event.sender in forgetting.everyone_known(table) for table in tables.values()):
        bot.tables.delete(event.sender, visit.save_by)
        if is_all:
            bot.people.delete(event.sender, visit.save_by)
    if not is_all:
        raise NewerFormat
    here = tables.get(event.chat_id, here)
    board = showing.where_we_are(visit, here) if is_running(here) else []
    return Outcome(here, [flex.plain(scene.say(questions.FORGOTTEN)), *board], label="erased")


def forget_group(visit: Visit) -> Outcome | None:
    """The table goes last, so that a redelivery can finish what a failure left."""
    event, bot = visit.event, visit.bot
    group = event.chat_id
    table = bot.tables.load(group, visit.now, visit.save_by).table
    may_be_late = event.is_redelivery or event.sent_at < table.turn_began_at
    if may_be_late and bot.line.is_in_chat(group, visit.save_by):  # It has been invited back since.
        return None
    phones = sorted(forgetting.everyone_known(table))
    side_by_side([partial(bot.people.remove, phone, group, visit.save_by) for phone in phones])
    if table.admitted_by or bot.settings.passphrase:
        bot.gates.update(lambda gate: gate.without_group(group), visit.now, visit.save_by)
    bot.tables.delete(group, visit.save_by)
    return Outcome(Table(group), label="erased")


def _ticket(phone: str, at: int) -> int:
    """Stands in for a step, so that the button is good only for the one who asked, and not for long."""
    return crc32(f"{phone}/{at // TICKET_LASTS_MS}".encode()) % 1_000_000
