"""Requests and responses in HTTP API payload 2.0."""

import base64
import hashlib
import json
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl

from chabudai.web.game_page import Json

LARGEST_BODY = 16 * 1024
_PRIVATE = {
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
}


class Rejected(Exception):
    def __init__(self, status: int, error: str, message: str) -> None:
        self.status = status
        self.error = error
        self.message = message


@dataclass(frozen=True)
class HttpRequest:
    method: str
    path: str
    query: dict[str, str]
    headers: dict[str, str]
    """By their names in lower case."""
    event: Json

    @classmethod
    def of(cls, event: Json) -> "HttpRequest":
        context = event.get("requestContext") or {}
        method = (context.get("http") or {}).get("method") or str(event.get("routeKey")).partition(" ")[0]
        path = event["rawPath"].removeprefix(f"/{context.get('stage')}")
        query = event.get("queryStringParameters") or dict(parse_qsl(event.get("rawQueryString") or ""))
        headers = {name.lower(): value for name, value in (event.get("headers") or {}).items()}
        return cls(method, path, query, headers, event)

    def json(self) -> Json:
        text = self.event.get("body") or ""
        try:
            body = base64.b64decode(text) if self.event.get("isBase64Encoded") else text.encode()
            if len(body) > LARGEST_BODY:
                raise Rejected(413, "body_too_large", f"The body may have at most {LARGEST_BODY} bytes.")
            parsed = json.loads(body)
        except (ValueError, RecursionError):
            parsed = None
        if not isinstance(parsed, dict):
            raise malformed("The body must be a JSON object.")
        return parsed

    def token(self) -> str:
        scheme, _, token = self.headers.get("authorization", "").partition(" ")
        return token.strip() if scheme.lower() == "bearer" else ""

    def seat(self) -> int | None:
        if (seat := self.query.get("seat")) is None:
            return None
        if not (seat.isascii() and seat.isdigit() and len(seat) < 9):
            raise malformed('"seat" must be a whole number, from 0.')
        return int(seat)


def malformed(message: str) -> Rejected:
    return Rejected(400, "malformed", message)


def compact(content: Any) -> str:
    return json.dumps(content, ensure_ascii=False, separators=(",", ":"))


def response(status: int, body: str = "", **headers: str) -> Json:
    content_type = {"content-type": "application/json; charset=utf-8"} if body else {}
    return {"statusCode": status, "headers": _PRIVATE | content_type | headers, "body": body}


def rejection(rejected: Rejected) -> Json:
    return response(rejected.status, compact({"error": rejected.error, "message": rejected.message}))


def if_changed(http: HttpRequest, content: Json) -> Json:
    body = compact(content)
    # Not the table's revision, which would tell when someone rearranged their tiles.
    etag = f'"{hashlib.blake2s(body.encode(), digest_size=12).hexdigest()}"'
    is_known = etag in http.headers.get("if-none-match", "")
    return response(304, etag=etag) if is_known else response(200, body, etag=etag)


def file_response(status: int, headers: dict[str, str], body: bytes) -> Json:
    if "content-encoding" not in headers:
        return {"statusCode": status, "headers": headers, "body": body.decode()}
    return {
        "statusCode": status,
        "headers": headers,
        "body": base64.b64encode(body).decode(),
        "isBase64Encoded": True,
    }
