"""An AWS account and a LINE channel on loopback, for `chabudai deploy` and `chabudai doctor`.

SSM, STS, DynamoDB and CloudWatch are moto's. moto cannot expand a SAM template, so a small `sam` and
CloudFormation are in `stack.py`. The function is the real handler.
What a new account refuses is written here, in AWS's words.
"""

import base64
import json
import re
import shlex
import sys
import time
import uuid
from collections.abc import Mapping
from pathlib import Path

import urllib3
from botocore.exceptions import ClientError
from werkzeug.wrappers import Request, Response

from chabudai.app.settings import Settings
from chabudai.app.wiring import Bot, build_bot
from chabudai.handlers.webhook import make_handler
from chabudai.playground.dynamodb import REGION, LocalDynamoDB
from chabudai.playground.line import InProcessHttp, StandInLine, sign
from tests.deploy.stack import StandInStack
from tests.support.page import page_event

SECRET = "0123456789abcdef0123456789abcdef"
TOKEN = "long+lived/token=" * 10
URL = "https://family.example/callback"

# A `#!` line cannot name a path that has a space. This reads as both shell and Python.
_RUN_BY_PYTHON = f"#!/bin/sh\n'''exec' {shlex.quote(sys.executable)} -IS \"$0\" \"$@\"\n' '''"

SAM = """{python}
import http.client, json, sys
cloud = http.client.HTTPConnection("127.0.0.1", {port})
cloud.request("POST", "/sam", json.dumps(sys.argv[1:]))
sys.exit(cloud.getresponse().status != 200)
"""


def install_program(path: Path, script: str, **blanks: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(script.format(python=_RUN_BY_PYTHON, **blanks))
    path.chmod(0o755)


def log_line(*failures: dict, level: str = "error", kind: str = "text", outcome: str = "failed") -> str:
    return json.dumps({"level": level, "kind": kind, "outcome": outcome, "failures": failures})


class Cloud:
    def __init__(self, moto: LocalDynamoDB) -> None:
        self.moto = moto
        self.ssm = moto.client("ssm")
        self.line = StandInLine(channel_secret=SECRET, access_token=TOKEN, webhook_sender=self._webhook)
        self.stack = StandInStack(f"family-{uuid.uuid4().hex[:8]}", self._create_resources)
        self.url = ""
        self.only_region: str | None = None
        self.free_plan_ends: float | None = None
        self.webhook_troubles: list[int | OSError] = []
        self.function = make_handler(self._bot)
        self.function_crash: str | None = None
        self.denied_to_role: str | None = None
        self.page_troubles: dict[str, int] = {}  # the end of a path, and the status that it gets
        self.denied_to_user: tuple[str, ...] = ()
        self._container: tuple[str, str] | None = None

    def stored(self) -> dict[str, str]:
        found = self.ssm.get_parameters_by_path(Path=f"/{self.stack.name}", WithDecryption=True)["Parameters"]
        assert all(item["Type"] == "SecureString" for item in found)
        return {item["Name"].rpartition("/")[2]: item["Value"] for item in found}

    def log(self, line: str, hours_ago: float = 0, group: str = "WebhookLogGroup") -> None:
        event = {
            "timestamp": int((time.time() - hours_ago * 3600) * 1000),
            "message": line,
        }
        self._logs.put_log_events(
            logGroupName=self.stack.outputs[group], logStreamName="1", logEvents=[event]
        )

    def __call__(self, environ, start_response):
        return self._answer(Request(environ))(environ, start_response)

    def _answer(self, request: Request) -> Response:
        body = request.get_data()
        if request.path == "/sam":
            return self.stack.sam(json.loads(body))
        if request.path.startswith("/table"):
            return self._page(request.path)
        region, service = re.search(
            r"/([\w-]+)/(\w+)/aws4_request", request.headers["Authorization"]
        ).groups()
        if service == "freetier":
            return self._plan()
        if self.only_region not in (None, region) and service != "sts":
            return _refusal(
                f"Not authorized to use {service} with an explicit deny in a service control policy"
            )
        if service in self.denied_to_user:
            return _refusal(f"No identity-based policy allows {service}")
        if service == "lambda":
            return self._invoke(request.path, json.loads(body))
        if service == "cloudformation":
            return self.stack.answer(request.form)
        # moto's store for one region stands for whichever the account uses.
        headers = {name: value.replace(region, REGION) for name, value in request.headers if name != "Host"}
        answer = urllib3.request(request.method, self.moto.url + request.path, body=body, headers=headers)
        return Response(answer.data, answer.status, dict(answer.headers))

    def _page(self, path: str) -> Response:
        if status := next((status for end, status in self.page_troubles.items() if path.endswith(end)), None):
            return Response(status=status)
        answer = self.function(page_event("GET", path), None)
        body = base64.b64decode(answer["body"]) if answer.get("isBase64Encoded") else answer["body"]
        return Response(body, answer["statusCode"], answer["headers"])

    def _invoke(self, path: str, event: dict) -> Response:
        assert path.split("/")[3] == self.stack.outputs["WebhookFunctionName"]
        if self.function_crash:
            return Response(
                json.dumps({"errorType": self.function_crash}), 200, {"X-Amz-Function-Error": "Unhandled"}
            )
        return Response(json.dumps(self.function(event, None)))

    def _bot(self) -> Bot:
        dynamodb = self.moto.client()
        if self.denied_to_role:
            dynamodb.meta.events.register(f"before-call.dynamodb.{self.denied_to_role}", _deny)
        settings = Settings(
            table_name=self.stack.outputs["TableName"], channel_secret=SECRET, access_token=TOKEN
        )
        return build_bot(settings, dynamodb=dynamodb, http=InProcessHttp(self.line))

    def _plan(self) -> Response:
        if self.free_plan_ends is None:
            return _refusal("Not authorized to perform: freetier:GetAccountPlanState")
        return Response(
            json.dumps({"accountPlanType": "FREE", "accountPlanExpirationDate": self.free_plan_ends})
        )

    def _create_resources(self) -> dict[str, str]:
        groups = {
            f"{kind}LogGroup": f"{self.stack.name}-{kind}Logs-{uuid.uuid4().hex[:8]}"
            for kind in ("Webhook", "Reminder")
        }
        self._logs = self.moto.client("logs")
        for group in groups.values():
            self._logs.create_log_group(logGroupName=group)
            self._logs.create_log_stream(logGroupName=group, logStreamName="1")
        return groups | {
            "WebhookUrl": URL,
            "PageUrl": f"{self.url}/table",
            "ApiId": f"{self.stack.name}-api",
            "WebhookFunctionName": f"{self.stack.name}-WebhookFunction",
            "TableName": self.moto.create_table(),
        }

    def _webhook(self, url: str, headers: Mapping[str, str], body: bytes) -> int:
        """Like the function, it reads the secret once for each container."""
        trouble = self.webhook_troubles.pop(0) if self.webhook_troubles else None
        if isinstance(trouble, OSError):
            raise trouble
        version = self.stack.parameters["SecretsVersion"]
        if self._container is None or self._container[0] != version:
            self._container = (version, self.stored()["channel-secret"])
        return trouble or (200 if headers["x-line-signature"] == sign(self._container[1], body) else 401)


def _refusal(message: str) -> Response:
    return Response(json.dumps({"__type": "AccessDeniedException", "message": message}), 400)


def _deny(**call):
    raise ClientError(
        {"Error": {"Code": "AccessDeniedException"}, "ResponseMetadata": {"HTTPStatusCode": 400}}, ""
    )
