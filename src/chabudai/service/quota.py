"""The one rule for pushes. A hand always goes. The less a push is needed, the sooner it gives way."""

from calendar import monthrange
from collections.abc import Callable
from datetime import datetime, timedelta, timezone
from functools import partial
from math import isinf
from typing import NamedTuple

from chabudai.deadline import Deadline
from chabudai.parallel import side_by_side
from chabudai.service.request import Request
from chabudai.table.lifetime import DAY

KEPT_FOR_DEALS = 0.1
SHARE_OF_NEWS = 0.2
"""A call, a reminder, a result, a lobby that needs players."""
SHARE_OF_THE_DAYS_TOPIC = 0.7
SHARE_OF_DRAWN_CARDS = 0.8
_JAPAN = timezone(timedelta(hours=9))
"""LINE's month turns there, wherever the family lives."""


class Quota(NamedTuple):
    limit: float = 0
    used: float = 0

    def can_spare(self, pushes: int, share: float, now: int) -> bool:
        reserve = self.limit * (KEPT_FOR_DEALS + share * _month_to_come(now))
        return isinf(self.limit) or self.limit - self.used - pushes >= round(reserve, 6)


def look_up(request: Request) -> Quota:
    """A look-up that fails counts as no quota."""
    if (messenger := request.service.messenger) is None:
        return Quota()
    calls: list[Callable[[Deadline], float]] = [messenger.monthly_limit, messenger.pushes_used]
    found = request.optional(lambda request: side_by_side([partial(call, request.save_by) for call in calls]))
    return Quota(*found or ())


def _month_to_come(now: int) -> float:
    today = datetime.fromtimestamp(now, _JAPAN)
    gone = now - today.replace(day=1, hour=0, minute=0, second=0).timestamp()
    return 1 - gone / (monthrange(today.year, today.month)[1] * DAY)
