"""A clock that can be moved on."""

import time
from collections.abc import Callable

HOUR = 3600
DAY = 24 * HOUR


class Clock:
    """Call it for the time in seconds. With `frozen_at`, only `advance` moves it."""

    def __init__(self, frozen_at: float | None = None) -> None:
        self._base: Callable[[], float] = time.time if frozen_at is None else lambda: frozen_at
        self._ahead = 0.0

    def __call__(self) -> float:
        return self._base() + self._ahead

    def advance(self, seconds: float) -> None:
        self._ahead += seconds
