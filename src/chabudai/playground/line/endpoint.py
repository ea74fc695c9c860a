"""The channel's webhook URL, and LINE's test of it."""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime

import urllib3

from chabudai.playground.line.limits.checks import all_of, enforce, matching, record, text
from chabudai.playground.line.webhook import sign, webhook_headers
from chabudai.playground.line.wire import Absent, Json, Request, compact
from chabudai.playground.line.world import World

# Posts (url, headers, body) and returns the status, or raises TimeoutError or another OSError.
Sender = Callable[[str, Mapping[str, str], bytes], int]

DEADLINE = 2.0
_LOOPBACK_URL = r"http://(?:127\.0\.0\.1|localhost)(?::\d+)?(?:/\S*)?"
# LINE takes only HTTPS. Loopback is let through as well, since nothing there can have a certificate.
_URL = all_of(text(500), matching(rf"https://\S+|{_LOOPBACK_URL}", "an HTTPS URL"))


def post_to_loopback(url: str, headers: Mapping[str, str], body: bytes) -> int:
    if not re.fullmatch(_LOOPBACK_URL, url):
        raise ConnectionRefusedError("The stand-in posts only to loopback")
    try:
        with urllib3.PoolManager(retries=False, timeout=DEADLINE) as http:
            return http.request("POST", url, body=body, headers=headers, redirect=False).status
    except urllib3.exceptions.ReadTimeoutError as error:
        raise TimeoutError("Request timeout") from error
    except urllib3.exceptions.HTTPError as error:
        raise ConnectionError("Failure to connect") from error


class WebhookEndpoint:
    """`active` is the console's "Use webhook" switch, which no API call can flip."""

    def __init__(self, world: World, secret: Callable[[], str], sender: Sender) -> None:
        self.url: str | None = None
        self.active = True
        self.sender = sender
        self._world = world
        self._secret = secret

    def put(self, request: Request) -> Json:
        enforce(record({"endpoint": _URL}), request.json)
        self.url = request.json["endpoint"]
        return {}

    def get(self, request: Request) -> Json:
        if self.url is None:
            raise Absent("Webhook endpoint not found")
        return {"endpoint": self.url, "active": self.active}

    def test(self, request: Request) -> Json:
        enforce(record({}, {"endpoint": _URL}), request.json)
        url = request.json.get("endpoint") or self.get(request)["endpoint"]
        body = compact({"destination": self._world.bot.user_id, "events": []})
        try:
            status = self.sender(url, webhook_headers(sign(self._secret(), body)), body)
        except TimeoutError as error:
            return self._outcome(0, "REQUEST_TIMEOUT", str(error))
        except OSError as error:
            return self._outcome(0, "COULD_NOT_CONNECT", str(error))
        return self._outcome(status, "OK" if 200 <= status < 300 else "ERROR_STATUS_CODE", str(status))

    def _outcome(self, status: int, reason: str, detail: str) -> Json:
        return {
            "success": reason == "OK",
            "timestamp": datetime.fromtimestamp(self._world.now(), UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
            "statusCode": status,
            "reason": reason,
            "detail": detail,
        }
