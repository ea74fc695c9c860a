"""What this container knows of the messages that it has seen. LINE names a quoted one, but not its sender.

The bot learns its own messages' IDs only after a move is saved, so storing them would take a second write.
"""

from collections.abc import Iterable
from threading import Lock

MOST_REMEMBERED = 2000


class RecentMessages:
    """It holds IDs and steps, never text, and goes with the process."""

    def __init__(self) -> None:
        self._seen: dict[str, int | None] = {}
        self._lock = Lock()

    def heard(self, message_id: str) -> None:
        self._remember([message_id], None)

    def showed_board(self, step: int, message_ids: Iterable[str]) -> None:
        self._remember(message_ids, step)

    def is_from_a_person(self, message_id: str) -> bool:
        return self._seen.get(message_id, 0) is None

    def is_board_of(self, step: int, message_id: str) -> bool:
        return self._seen.get(message_id) == step

    def _remember(self, message_ids: Iterable[str], step: int | None) -> None:
        with self._lock:
            self._seen.update(dict.fromkeys(message_ids, step))
            while len(self._seen) > MOST_REMEMBERED:
                del self._seen[next(iter(self._seen))]
