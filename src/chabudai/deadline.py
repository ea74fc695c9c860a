"""One time limit that all of an event's calls and retries share.

Calls keep to it by their sockets' time-outs, which bound neither the look-up of a name nor an answer that
keeps trickling in. Lambda then stops the function, and LINE may deliver the event again.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import uniform

FIRST_PAUSE = 0.025
LONGEST_PAUSE = 0.4


@dataclass(frozen=True)
class Deadline:
    ends_at: float
    stopwatch: Callable[[], float]
    sleep: Callable[[float], None]

    def remaining(self) -> float:
        return self.ends_at - self.stopwatch()

    def within(self, seconds: float) -> "Deadline":
        return Deadline(min(self.ends_at, self.stopwatch() + seconds), self.stopwatch, self.sleep)

    def attempts(self, most: int) -> Iterator[int]:
        """Counts tries while there is time. The pauses grow, and vary so that rivals fall out of step."""
        for attempt in range(most):
            pause = uniform(0.5, 1) * min(FIRST_PAUSE * 2**attempt, LONGEST_PAUSE) if attempt else 0
            if self.remaining() <= pause:
                return
            if pause:
                self.sleep(pause)
            yield attempt
