"""Connections to LINE that suit a function which is frozen between events."""

import ssl
import time
from typing import Any

import urllib3

SIDE_BY_SIDE = 8
STALE_AFTER = 50


class Pool:
    def __init__(self, base_url: str) -> None:
        # One context for all: otherwise each connection loads the certificates again.
        options: dict[str, Any] = (
            {"ssl_context": ssl.create_default_context()} if base_url.startswith("https") else {}
        )
        self._manager = urllib3.PoolManager(maxsize=SIDE_BY_SIDE, **options)
        self._emptied_at = time.time()

    def request(self, method: str, url: str, **options: Any) -> urllib3.BaseHTTPResponse:
        # A connection may have died unnoticed during a freeze, and a reply gets only one try.
        # It goes by age, since moves keep one connection busy while the rest of a deal's lie idle.
        if time.time() - self._emptied_at > STALE_AFTER:
            self._manager.clear()
            self._emptied_at = time.time()
        return self._manager.request(method, url, **options)
