"""The hourly round: remind those who have been awaited for a day, and clear expired games away."""

from dataclasses import replace
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from chabudai.app import showing
from chabudai.app.games import as_of, game_at
from chabudai.app.report import Report
from chabudai.app.sending import push_calls, send_all
from chabudai.app.wiring import Bot
from chabudai.chat import flex
from chabudai.chat.cards import hands, parts
from chabudai.deadline import Deadline
from chabudai.storage.items import Conflict, NewerFormat
from chabudai.table import lifetime, match
from chabudai.table.model import Table

DAYTIME = range(9, 20)
SECONDS_A_ROUND = 50.0
SECONDS_A_TABLE = 6.0


def make_round(bot: Bot, context: Any) -> dict[str, int]:
    """Counts the tables by outcome. Those that there is no time for are still due next hour."""
    now, deadline = int(bot.now()), bot.deadline(context, SECONDS_A_ROUND)
    is_daytime = datetime.fromtimestamp(now, ZoneInfo(bot.settings.time_zone)).hour in DAYTIME
    counts: dict[str, int] = {}
    for table_id in bot.tables.due(now, deadline):
        if deadline.remaining() <= 1:
            break
        report = Report("reminder")
        try:
            report.outcome = _attend(bot, table_id, now, is_daytime, deadline.within(SECONDS_A_TABLE), report)
        except (Conflict, NewerFormat):  # Someone has just moved, or the table is not ours to touch.
            pass
        except Exception as error:
            report.outcome = "failed"
            report.failed(error)
        report.write()
        counts[report.outcome] = counts.get(report.outcome, 0) + 1
    return counts


def _attend(bot: Bot, table_id: str, now: int, is_daytime: bool, deadline: Deadline, report: Report) -> str:
    stored = bot.tables.load(table_id, now, deadline)
    table = as_of(stored.table, now)
    if table != stored.table:
        bot.tables.save(table, stored.revision, deadline)
        return "expired"
    # The index may lag behind the table, so the table has the last word.
    remind_at = lifetime.remind_at(table, game_at(table).rules) if table.match else None
    if remind_at is None or now < remind_at or not is_daytime:
        return "ignored"
    bot.tables.save(
        replace(table, activity=replace(match.require_match(table), reminded=True)), stored.revision, deadline
    )
    cause = f"reminder/{table.id}/{stored.revision}"
    send_all(push_calls(bot.line, _reminders(table), cause, True, deadline), report)
    return "reminded"


def _reminders(table: Table) -> dict[str, list[flex.Message]]:
    rules, chat = game_at(table)
    waiting, scene = match.waiting(table, rules), showing.scene_of(table, private=True)
    assert waiting is not None
    view = showing.view_of(table, None)
    nudge = flex.plain(
        f"{scene.say(hands.REMINDER, game=parts.label(scene, chat.title))}\n{chat.headline(view, scene)}"
    )
    return {
        phone: [nudge, *showing.hands_of(table, phone), *chat.beside_hand(view, scene)]
        for phone in table.phones_of(waiting.seats)
    }
