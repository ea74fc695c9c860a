"""Reach the stand-in without a socket."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from chabudai.playground.line.api import StandInLine
from chabudai.playground.line.wire import Response, compact


class InProcessHttp:
    """Takes the place of a urllib3 `PoolManager`, whatever the URL's host. Wrap it to inject faults."""

    def __init__(self, line: StandInLine) -> None:
        self._line = line

    def request(
        self,
        method: str,
        url: str,
        body: bytes | str | None = None,
        headers: Mapping[str, str] | None = None,
        json: object = None,
        **transport_options: Any,
    ) -> Response:
        if json is not None:
            body, headers = compact(json), {"content-type": "application/json", **(headers or {})}
        data = body.encode() if isinstance(body, str) else body or b""
        return self._line.handle(method.upper(), urlsplit(url).path, headers or {}, data)
