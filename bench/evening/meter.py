"""What one request to the function calls, and what DynamoDB would charge for it."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil
from typing import Any


@dataclass
class Usage:
    rounds: list[str] = field(default_factory=list)
    """The service that each call waited for. Calls made side by side are one round."""
    saved_after: int | None = None
    """The round in which a table was written."""
    read_units: float = 0
    write_units: int = 0
    largest_item: int = 0
    """In bytes."""

    @property
    def units(self) -> float:
        return self.read_units + self.write_units


class Meter:
    def __init__(self) -> None:
        self.usage = Usage()
        self._pools: set[str] = set()
        self._lock = threading.Lock()

    def start(self) -> Usage:
        self.usage, self._pools = Usage(), set()
        return self.usage

    def around(self, client: Any, service: str) -> Any:
        return _Metered(
            client, lambda operation, request, answer: self._note(service, operation, request, answer)
        )

    def _note(self, service: str, operation: str, request: dict[str, Any], answer: Any) -> None:
        usage, thread = self.usage, threading.current_thread()
        pool = thread.name.rpartition("_")[0]
        with self._lock:
            if thread is threading.main_thread() or pool not in self._pools:
                usage.rounds.append(service)
                self._pools.add(pool)
            if service != "dynamodb":
                return
            size = max(
                1, sum(map(item_size, answer.get("Items", [request.get("Item") or answer.get("Item", {})])))
            )
            usage.largest_item = max(usage.largest_item, size)
            if operation in ("get_item", "query"):
                usage.read_units += ceil(size / 4096) * (1 if request.get("ConsistentRead") else 0.5)
            else:
                usage.write_units += ceil(size / 1024)
            if operation == "put_item" and "due_at" in request["Item"]:
                usage.write_units += 2  # Its entry in the index is deleted and written again.
                usage.saved_after = usage.saved_after or len(usage.rounds)


class _Metered:
    def __init__(self, client: Any, note: Callable[[str, dict[str, Any], Any], None]) -> None:
        self._client, self._note = client, note

    def __getattr__(self, operation: str) -> Callable[..., Any]:
        def call(*arguments: Any, **request: Any) -> Any:
            answer = getattr(self._client, operation)(*arguments, **request)
            self._note(operation, request, answer)
            return answer

        return call


def item_size(item: dict[str, dict[str, str]]) -> int:
    """As DynamoDB counts it. A number takes a byte for two significant digits, and one more."""
    return sum(
        len(name) + (len(value["S"].encode()) if "S" in value else ceil(len(value["N"].strip("0")) / 2) + 1)
        for name, value in item.items()
    )
