"""What can go wrong with a call to LINE or DynamoDB, and clients that make it go wrong on request.

A `choose(call, target)` function names the fault that a call meets, or None.
"""

import json
from urllib.parse import urlsplit

from botocore.exceptions import ClientError, ConnectionClosedError, ReadTimeoutError
from urllib3 import HTTPHeaderDict
from urllib3 import exceptions as network

from chabudai.playground.line import Response

DEATHS = ("death_before", "death_after")
_LINE = ("connect_timeout", "timeout", "timeout_after", "500", "500_after", "rate_limit", "dropped", *DEATHS)
_READ = ("timeout", "500", "throttled", "dropped", "death_before")
_WRITE = ("timeout", "500", "throttled", "dropped", "answer_lost", *DEATHS)
FAULTS = {
    "reply": (*_LINE, "dead_token"),
    "push": (*_LINE, "monthly_limit"),
    **dict.fromkeys(("profile", "count", "quota", "consumption", "info", "verify"), _LINE),
    **dict.fromkeys(("get_item", "query"), _READ),
    **dict.fromkeys(("put_item", "delete_item"), _WRITE),
}
"""By kind of call. "dropped", "answer_lost" and those that end in "after" strike once it has taken effect."""

DYNAMODB_TIMEOUT = 2
_REFUSALS = {
    "500": (500, "An error occurred"),
    "500_after": (500, "An error occurred"),
    "rate_limit": (429, "The API rate limit has been exceeded. Try again later."),
    "monthly_limit": (429, "You have reached your monthly limit."),
    "dead_token": (400, "Invalid reply token"),
}


class Death(BaseException):
    """The process is gone. No `except Exception` can see this."""


def takes_effect(fault):
    return fault in (None, "dropped", "answer_lost") or fault.endswith("after")


class FaultyLine:
    def __init__(self, http, choose, wait=lambda seconds: None):
        self._http, self._choose, self._wait = http, choose, wait
        self.sent = []

    def request(self, method, url, **options):
        path = urlsplit(url).path
        asks_a_name = "/member/" in path or "/profile/" in path or path.endswith("/summary")
        call = "profile" if asks_a_name else path.rpartition("/")[2]
        fault = self._choose(call, json.loads(options["body"])["to"] if call == "push" else path)
        self.sent.append((call, options["headers"].get("X-Line-Retry-Key"), options["body"]))
        response = self._http.request(method, url, **options) if takes_effect(fault) else None
        if fault in _REFUSALS:
            status, says = _REFUSALS[fault]
            headers = HTTPHeaderDict({"x-line-request-id": f"request-{fault}"})
            return Response(status, headers, json.dumps({"message": says}).encode())
        if fault in DEATHS:
            raise Death
        if fault == "dropped":
            raise network.ProtocolError("Connection aborted.")
        if fault:
            self._wait(options["timeout"].total)
            if fault == "connect_timeout":
                raise network.ConnectTimeoutError
            raise network.ReadTimeoutError(None, url, "Read timed out.")
        return response


class FaultyDynamoDB:
    """`watch(call, parameters, fault)` hears of each call that took effect."""

    def __init__(self, client, choose, wait=lambda seconds: None, watch=lambda *call: None):
        self._client, self._choose, self._wait, self._watch = client, choose, wait, watch

    def __getattr__(self, call):
        return lambda **parameters: self._call(call, parameters)

    def _call(self, call, parameters):
        fault, answer = self._choose(call, key_of(parameters)), None
        if takes_effect(fault):
            try:
                answer = getattr(self._client, call)(**parameters)
            except ClientError:
                if fault is None:
                    raise
            else:
                self._watch(call, parameters, fault)
        if fault in DEATHS:
            raise Death
        if fault == "dropped":
            raise ConnectionClosedError(endpoint_url="")
        if fault in ("timeout", "answer_lost"):
            self._wait(DYNAMODB_TIMEOUT)
            raise ReadTimeoutError(endpoint_url="")
        if fault:
            code, status = ("InternalServerError", 500) if fault == "500" else ("ThrottlingException", 400)
            raise ClientError({"Error": {"Code": code}, "ResponseMetadata": {"HTTPStatusCode": status}}, call)
        return answer


def key_of(parameters):
    item = parameters.get("Key") or parameters.get("Item")
    return item["pk"]["S"] if item else ""
