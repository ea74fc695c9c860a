"""After the save: the reply and the pushes. What fails here is logged, and the next board makes it good."""

from collections.abc import Callable
from functools import partial
from uuid import NAMESPACE_URL, uuid5

from chabudai.app.outcome import Outcome
from chabudai.app.parallel import side_by_side
from chabudai.app.pushes import Pushes
from chabudai.app.report import Report
from chabudai.app.visit import Visit
from chabudai.deadline import Deadline
from chabudai.line.api import LineApi, LineError


def send(visit: Visit, outcome: Outcome) -> None:
    match = outcome.table.match
    # A drawn card is no news: its owner has only just played.
    ring = match is not None and match.dealt_at_step == outcome.table.step
    calls = push_calls(visit.bot.line, outcome.pushes, visit.event.id, ring, visit.deadline)
    if outcome.reply and visit.event.reply_token:
        calls.insert(0, partial(_reply, visit, visit.event.reply_token, outcome))
    send_all(calls, visit.report)


def push_calls(
    line: LineApi, pushes: Pushes, cause: str, ring: bool, deadline: Deadline
) -> list[Callable[[], None]]:
    """The same cause gives the same retry key, so LINE delivers each push once however often it is tried."""
    return [
        partial(line.push, phone, messages, str(uuid5(NAMESPACE_URL, f"{cause}/{phone}")), ring, deadline)
        for phone, messages in pushes.items()
    ]


def send_all(calls: list[Callable[[], None]], report: Report) -> None:
    def attempt(call: Callable[[], None]) -> None:
        try:
            call()
        except Exception as error:
            report.failed(error)

    side_by_side([partial(attempt, call) for call in calls])


def _reply(visit: Visit, token: str, outcome: Outcome) -> None:
    line, ring = visit.bot.line, outcome.call_out is not None
    if outcome.call_out:
        try:
            line.reply(
                token, [*outcome.reply[:-1], outcome.call_out, outcome.reply[-1]], ring, visit.deadline
            )
        except LineError as error:
            # One mention of someone who has left sinks the whole reply, so it goes again without.
            if error.status != 400 or error.is_dead_token:
                raise
            visit.report.failed(error)
        else:
            return
    line.reply(token, outcome.reply, ring, visit.deadline)
