"""The calls to LINE that a game needs, as plain JSON: the SDK's client is too slow to import."""

import json
import math
import re
from typing import Any, Literal, Protocol
from urllib.parse import quote

from urllib3 import Timeout
from urllib3.exceptions import ConnectTimeoutError, HTTPError

from chabudai.deadline import Deadline
from chabudai.event_log import Loggable

Message = dict[str, Any]

CALL_TIMEOUT = 2.0
TRIES = 3
MOST_PROPERTIES = 10


class Http(Protocol):
    def request(self, method: str, url: str, **options: Any) -> Any: ...


class LineError(Loggable):
    def __init__(
        self,
        call: str,
        status: int | None = None,
        request_id: str | None = None,
        says: str = "",
        properties: tuple[str, ...] = (),
    ):
        super().__init__(f"{call}: {status or 'no answer'}")
        self.call = call
        self.status = status
        self.request_id = request_id
        self.properties = properties
        self.is_rate_limit = status == 429 and "monthly" not in says.lower()
        self.is_dead_token = status == 400 and "reply token" in says.lower()

    def log_fields(self) -> dict[str, Any]:
        # A spent quota, and the spent token of a redelivery, are part of normal life.
        expected = self.is_dead_token or self.status == 429
        return {
            "call": self.call,
            "status": self.status,
            "line_request_id": self.request_id,
            **({"properties": list(self.properties)} if self.properties else {}),
            "expected": expected,
        }


class LineApi:
    def __init__(self, http: Http, base_url: str, access_token: str) -> None:
        self._http = http
        self._base_url = base_url.rstrip("/") + "/v2/bot/"
        self._headers = {"Authorization": f"Bearer {access_token}", "Content-Type": "application/json"}
        self._info: dict[str, Any] = {}

    def reply(self, token: str, messages: list[Message], ring: bool, deadline: Deadline) -> list[str]:
        """The IDs that LINE gave the messages."""
        body = {"replyToken": token, "messages": messages, "notificationDisabled": not ring}
        sent = self._call("reply", "message/reply", deadline, body, repeatable=False).get("sentMessages")
        listed = sent if isinstance(sent, list) else []
        return [str(each["id"]) for each in listed if isinstance(each, dict) and "id" in each]

    def push(self, to: str, messages: list[Message], retry_key: str, ring: bool, deadline: Deadline) -> None:
        body = {"to": to, "messages": messages, "notificationDisabled": not ring}
        try:
            self._call("push", "message/push", deadline, body, headers={"X-Line-Retry-Key": retry_key})
        except LineError as error:
            if error.status != 409:  # An earlier try was accepted.
                raise

    def display_name(self, chat_id: str, user_id: str, deadline: Deadline) -> str | None:
        """None if LINE does not know them there. Only the member call serves non-friends."""
        kind = {"C": "group", "R": "room"}.get(chat_id[0])
        path = f"{kind}/{quote(chat_id)}/member/{quote(user_id)}" if kind else f"profile/{quote(user_id)}"
        try:
            return str(self._call("profile", path, deadline).get("displayName", ""))
        except LineError as error:
            if error.status in (400, 404):
                return None
            raise

    def head_count(self, chat_id: str, deadline: Deadline) -> int | None:
        """None unless the bot is in this group or room now."""
        kind = "room" if chat_id.startswith("R") else "group"
        try:
            return int(
                self._call("members", f"{kind}/{quote(chat_id)}/members/count", deadline).get("count", 0)
            )
        except LineError as error:
            if error.status in (400, 404):
                return None
            raise

    def kind_of(self, chat_id: str) -> Literal["group", "practice"]:
        return "practice" if chat_id.startswith("U") else "group"

    def ids_in(self, text: str) -> set[str]:
        return set(re.findall("[CRU][0-9a-f]{32}", text))

    def group_name(self, chat_id: str, deadline: Deadline) -> str:
        """Empty for a room, which has none, and for a group that the bot has left."""
        if not chat_id.startswith("C"):
            return ""
        try:
            return str(self._call("group", f"group/{quote(chat_id)}/summary", deadline).get("groupName", ""))
        except LineError as error:
            if error.status in (400, 404):
                return ""
            raise

    def monthly_limit(self, deadline: Deadline) -> float:
        """Infinite on a plan with no limit."""
        quota = self._call("quota", "message/quota", deadline)
        return math.inf if quota.get("type") == "none" else int(quota.get("value", 0))

    def pushes_used(self, deadline: Deadline) -> int:
        return int(self._call("quota", "message/quota/consumption", deadline).get("totalUsage", 0))

    def bot_id(self, deadline: Deadline) -> str:
        return self._own("basicId", deadline)

    def bot_name(self, deadline: Deadline) -> str:
        return self._own("displayName", deadline)

    def _own(self, field: str, deadline: Deadline) -> str:
        if not self._info.get(field):
            self._info = self._call("info", "info", deadline)
        return str(self._info.get(field, ""))

    def _call(
        self,
        call: str,
        path: str,
        deadline: Deadline,
        body: Message | None = None,
        headers: dict[str, str] | None = None,
        repeatable: bool = True,
    ) -> dict[str, Any]:
        """A call that is not repeatable is tried again only if LINE surely did not act on it."""
        payload = compact_json(body) if body else None
        failure = LineError(call)
        for _ in deadline.attempts(TRIES):
            try:
                response = self._http.request(
                    "POST" if body else "GET",
                    self._base_url + path,
                    body=payload,
                    headers=self._headers | (headers or {}),
                    timeout=Timeout(total=max(0.01, min(CALL_TIMEOUT, deadline.remaining()))),
                    retries=False,
                )
            except HTTPError as error:
                failure = LineError(call)
                if repeatable or isinstance(error, ConnectTimeoutError):
                    continue
                break
            answer = json_object(response.data)
            if response.status == 200 and (answer or body):
                return answer
            request_id = response.headers.get("x-line-request-id")
            failure = LineError(
                call, response.status, request_id, str(answer.get("message", "")), _faulty_properties(answer)
            )
            if not (failure.is_rate_limit or (repeatable and response.status >= 500)):
                break
        raise failure


def compact_json(body: Message) -> bytes:
    """Spaces and ASCII escapes would push a full board past LINE's size limit."""
    return json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode()


def _faulty_properties(answer: dict[str, Any]) -> tuple[str, ...]:
    """Where in the request LINE found fault. What it says of each may quote a player, so that is left out."""
    details = answer.get("details")
    listed = details[:MOST_PROPERTIES] if isinstance(details, list) else []
    return tuple(str(each["property"]) for each in listed if isinstance(each, dict) and each.get("property"))


def json_object(data: bytes) -> dict[str, Any]:
    try:
        answer = json.loads(data)
    except ValueError:
        return {}
    return answer if isinstance(answer, dict) else {}
