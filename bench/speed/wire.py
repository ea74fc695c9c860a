"""The calls that reach the local servers, and the wait that stands for a network."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple


class Call(NamedTuple):
    name: str
    began: float


@dataclass
class Traffic:
    delay: float = 0.0
    calls: list[Call] = field(default_factory=list)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(call.name for call in self.calls)

    @property
    def waited(self) -> float:
        """The added seconds that lay end to end. Calls made side by side wait once."""
        waits, free_at = 0, float("-inf")
        for began in sorted(call.began for call in self.calls):
            if began >= free_at:
                waits, free_at = waits + 1, began + self.delay
        return waits * self.delay


class Wire:
    def __init__(self) -> None:
        self._traffic: Traffic | None = None

    def carry(self, name: str) -> None:
        if traffic := self._traffic:
            traffic.calls.append(Call(name, time.perf_counter()))
            time.sleep(traffic.delay)

    @contextmanager
    def watched(self, delay: float = 0.0) -> Iterator[Traffic]:
        self._traffic = Traffic(delay)
        try:
            yield self._traffic
        finally:
            self._traffic = None
