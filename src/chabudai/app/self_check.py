"""What `chabudai doctor` asks of the deployed function: to use its table, with its own settings and role."""

from collections.abc import Callable
from typing import Any
from uuid import uuid4

from chabudai.app.wiring import Bot
from chabudai.event_log import EventLog
from chabudai.service.store import Item

SECONDS = 6.0
# If deleting fails, the table's own expiry clears the item away.
KEPT_FOR = 3600


class ReadBackWrong(Exception):
    """The table gave back something other than what had just been written."""


def check_table(get_bot: Callable[[], Bot], lambda_context: Any) -> dict[str, Any]:
    """Failures are as the log would give them, but go to the caller, who needs no alarm."""
    log = EventLog("self_check")
    try:
        _write_read_and_delete(get_bot(), lambda_context)
    except Exception as error:
        log.failed(error)
    return {"failures": log.failures}


def _write_read_and_delete(bot: Bot, lambda_context: Any) -> None:
    deadline = bot.service.deadline(lambda_context, SECONDS)
    key = f"self-check#{uuid4()}"
    store, written = bot.service.store, Item(key, "ちゃぶ台", 1, 1, int(bot.service.now()) + KEPT_FOR)
    store.put(written, deadline)
    read = store.get(key, deadline)
    store.delete(written, deadline)
    if read != written:
        raise ReadBackWrong
