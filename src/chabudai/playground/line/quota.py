"""The month's allowance of pushes."""

from collections.abc import Callable
from datetime import datetime, timedelta, timezone

from chabudai.playground.line.wire import ApiError

FREE_PLAN = 200
JAPAN = timezone(timedelta(hours=9))


class Quota:
    """`limit` (None for a plan without one) and `used` can both be set. Months turn in Japan's time."""

    def __init__(self, limit: int | None, now: Callable[[], float]) -> None:
        self.limit = limit
        self._now = now
        self._used_in: dict[tuple[int, int], int] = {}

    @property
    def used(self) -> int:
        return self._used_in.get(self._month(), 0)

    @used.setter
    def used(self, count: int) -> None:
        self._used_in[self._month()] = count

    def charge(self, recipients: int) -> None:
        if self.limit is not None and self.used + max(recipients, 1) > self.limit:
            raise ApiError(429, "You have reached your monthly limit.")
        self.used += recipients

    def _month(self) -> tuple[int, int]:
        today = datetime.fromtimestamp(self._now(), JAPAN)
        return today.year, today.month
