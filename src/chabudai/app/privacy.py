"""Forgetting: a message that was unsent, a person who asks, a group that the bot has left."""

from dataclasses import replace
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
from chabudai.storage.gate import Gate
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

    groups = {*bot.people.tables_of(event.sender, visit.save_by), event.chat_id} - {event.sender}
    tables = {group: saving.apply(visit, group, forget).table for group in sorted(groups)}
    # A seat that is still there was taken since: this event is a late copy.
    if not any(table.seats_of(event.sender) for table in tables.values()):
        bot.tables.delete(event.sender, visit.save_by)
        bot.people.delete(event.sender, visit.save_by)
    here = tables.get(event.chat_id, here)
    board = showing.where_we_are(visit, here) if is_running(here) else []
    return Outcome(here, [flex.plain(scene.say(questions.FORGOTTEN)), *board], label="erased")


def forget_group(visit: Visit) -> Outcome | None:
    group, bot = visit.event.chat_id, visit.bot
    table = bot.tables.load(group, visit.now, visit.save_by).table
    if visit.event.sent_at < table.turn_began_at:  # The bot has been invited back since.
        return None

    def without_group(gate: Gate) -> Gate:
        return replace(gate, groups=tuple(other for other in gate.groups if other != group))

    side_by_side(
        [
            partial(bot.people.remove, phone, group, visit.save_by)
            for phone in forgetting.everyone_known(table)
        ]
    )
    if table.admitted_by:
        bot.gates.update(without_group, visit.now, visit.save_by)
    bot.tables.delete(group, visit.save_by)
    return Outcome(Table(group), label="erased")


def _ticket(phone: str, at: int) -> int:
    """Stands in for a step, so that the button is good only for the one who asked, and not for long."""
    return crc32(f"{phone}/{at // TICKET_LASTS_MS}".encode()) % 1_000_000
