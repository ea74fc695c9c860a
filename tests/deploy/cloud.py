"""An AWS account and a LINE channel on loopback, for `chabudai deploy` and `chabudai doctor`.

SSM, STS and DynamoDB are moto's. moto cannot expand a SAM template, so a small `sam` and
CloudFormation are written here.
"""

import json
import shlex
import sys
import uuid
from collections.abc import Mapping
from pathlib import Path
from xml.sax.saxutils import escape

from werkzeug.wrappers import Request, Response

from chabudai.playground.dynamodb import LocalDynamoDB
from chabudai.playground.line import StandInLine, sign
from chabudai.playground.template import load_template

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


class Cloud:
    def __init__(self, moto: LocalDynamoDB) -> None:
        self.moto = moto
        self.ssm = moto.client("ssm")
        self.line = StandInLine(channel_secret=SECRET, access_token=TOKEN, webhook_sender=self._webhook)
        self.stack_name = f"family-{uuid.uuid4().hex[:8]}"
        self.status: str | None = None
        self.parameters = {name: entry["Default"] for name, entry in load_template()["Parameters"].items()}
        self.outputs: dict[str, str] = {}
        self.sam_runs: list[list[str]] = []
        self.sam_fails = False
        self.webhook_troubles: list[int | OSError] = []
        self._secret_in_container: str | None = None

    def stored(self) -> dict[str, str]:
        found = self.ssm.get_parameters_by_path(Path=f"/{self.stack_name}", WithDecryption=True)["Parameters"]
        assert all(item["Type"] == "SecureString" for item in found)
        return {item["Name"].rpartition("/")[2]: item["Value"] for item in found}

    def __call__(self, environ, start_response):
        request = Request(environ)
        answer = self._deploy(json.loads(request.data)) if request.path == "/sam" else self._describe(request)
        return answer(environ, start_response)

    def _deploy(self, arguments: list[str]) -> Response:
        self.sam_runs.append(arguments)
        if self.sam_fails:
            return Response(status=500)
        assert arguments[arguments.index("--stack-name") + 1] == self.stack_name
        overrides = dict(
            pair.split("=") for pair in arguments[arguments.index("--parameter-overrides") + 1 :]
        )
        parameters = self.parameters | {name: value.strip('"') for name, value in overrides.items()}
        assert parameters.keys() == self.parameters.keys()
        if parameters["SecretsVersion"] != self.parameters["SecretsVersion"]:
            self._secret_in_container = None
        self.parameters, self.status = parameters, "CREATE_COMPLETE"
        if not self.outputs:
            values = {"WebhookUrl": URL, "TableName": self.moto.create_table(), "WebhookLogGroup": "the-logs"}
            self.outputs = {name: values[name] for name in load_template()["Outputs"]}
        return Response()

    def _describe(self, request: Request) -> Response:
        name = request.form["StackName"]
        if self.status is None or name != self.stack_name:
            error = f"<Code>ValidationError</Code><Message>Stack with id {name} does not exist</Message>"
            return Response(f"<ErrorResponse><Error>{error}</Error></ErrorResponse>", 400)
        stack = _members("Parameter", self.parameters) + _members("Output", self.outputs)
        stacks = f"<Stacks><member><StackStatus>{self.status}</StackStatus>{stack}</member></Stacks>"
        return Response(f"<Response><DescribeStacksResult>{stacks}</DescribeStacksResult></Response>")

    def _webhook(self, url: str, headers: Mapping[str, str], body: bytes) -> int:
        """Like the function, it reads the secret once for each container."""
        trouble = self.webhook_troubles.pop(0) if self.webhook_troubles else None
        if isinstance(trouble, OSError):
            raise trouble
        self._secret_in_container = self._secret_in_container or self.stored()["channel-secret"]
        return trouble or (
            200 if headers["x-line-signature"] == sign(self._secret_in_container, body) else 401
        )


def _members(kind: str, pairs: Mapping[str, str]) -> str:
    members = "".join(
        f"<member><{kind}Key>{key}</{kind}Key><{kind}Value>{escape(value)}</{kind}Value></member>"
        for key, value in pairs.items()
    )
    return f"<{kind}s>{members}</{kind}s>"
