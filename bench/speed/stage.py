"""moto and the stand-in LINE behind TLS on loopback, with every call to them passing over one wire."""

import io
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from functools import partial
from pathlib import Path

import certifi
import urllib3

from bench.speed.container import Package
from bench.speed.tls import Answer, Certificate, Request, serving
from bench.speed.wire import Wire
from chabudai.app.settings import PARAMETERS, Settings
from chabudai.app.wiring import build_bot
from chabudai.cli.problem import Problem
from chabudai.handlers.webhook import make_handler
from chabudai.playground.dynamodb import LocalDynamoDB
from chabudai.playground.line import InProcessHttp, Json, StandInLine
from chabudai.playground.peek import stored_table
from chabudai.service.tables import TABLES
from chabudai.table.model import Table
from tests.support.page import page_event

QUOTA = 1_000_000
# Mozilla's roots, which are what a Linux system's own bundle holds.
SYSTEM_BUNDLE = Path(certifi.where())


class Stage:
    """It has a bot of its own, for the events that only lead up to a measured one."""

    def __init__(self, running: ExitStack) -> None:
        self.wire = Wire()
        self.line = line = StandInLine(quota=QUOTA)
        # Every deal can be pushed, but with a tenth left no drawn card is, on any day of the month.
        line.quota.used = QUOTA * 9 // 10
        self._aws = aws = running.enter_context(LocalDynamoDB())
        self._dynamodb = aws.client()
        self._certificate = Certificate(Path(running.enter_context(tempfile.TemporaryDirectory())))

        def behind_tls(server: Callable[[Request], Answer]) -> str:
            return running.enter_context(serving(partial(self.wire.carry, server), self._certificate))

        self._aws_url, line_url = behind_tls(self._ask_aws), behind_tls(self._ask_line)
        self._settings = Settings(
            table_name=aws.create_table(),
            channel_secret=line.channel_secret,
            access_token=line.access_token,
            line_api_url=line_url,
        )
        self._bot = build_bot(self._settings, dynamodb=self._dynamodb, http=InProcessHttp(line))
        self._prefix = f"/{self._settings.table_name}"
        self.store_credentials(self._prefix)

    def store_credentials(self, prefix: str) -> None:
        ssm = self._aws.client("ssm")
        for field in ("channel_secret", "access_token"):
            name, value = f"{prefix}/{PARAMETERS[field]}", getattr(self._settings, field)
            ssm.put_parameter(Name=name, Value=value, Type="SecureString")
        ssm.get_parameters(Names=[prefix])  # moto is slow at its first, which is not the bot's doing.

    def variables(self, package: Package, with_ssm: bool = False) -> dict[str, str]:
        """A container's whole environment."""
        credentials = {
            "LINE_CHANNEL_SECRET": self._settings.channel_secret,
            "LINE_CHANNEL_ACCESS_TOKEN": self._settings.access_token,
        }
        return {
            **self._aws.environment(),
            "AWS_LAMBDA_FUNCTION_NAME": "bench",
            "AWS_ENDPOINT_URL": self._aws_url,
            "AWS_ENDPOINT_URL_DYNAMODB": self._aws_url,
            "AWS_CA_BUNDLE": self._certificate.added_to(package.aws_bundle or SYSTEM_BUNDLE),
            "SSL_CERT_FILE": self._certificate.added_to(SYSTEM_BUNDLE),
            "TABLE_NAME": self._settings.table_name,
            "LINE_API_URL": self._settings.line_api_url,
            **({"PARAMETER_PREFIX": self._prefix} if with_ssm else credentials),
        }

    def play(self, event: Json) -> None:
        with redirect_stdout(io.StringIO()) as log:
            make_handler(lambda: self._bot)(self.line.webhook_request([event]), None)
        if '"outcome": "saved"' not in log.getvalue():
            raise Problem(f"{log.getvalue()}\nThe bot did not take {event['message']['text']} as a move.")

    def table(self, table_id: str) -> Table:
        return stored_table(self._bot.service, table_id)

    def poll(self, table_id: str, seat: int) -> Json:
        """The request that this seat's page makes."""
        table = self.table(table_id)
        return page_event(
            "GET", "/table/state", self._bot.service.links.token(table, table.players[seat].user_id)
        )

    def surround(self, table_id: str, others: int) -> None:
        """Stores copies of this table until there are so many besides it."""
        name = self._settings.table_name
        pages = self._dynamodb.get_paginator("scan").paginate(TableName=name, ProjectionExpression="pk")
        stored = sum(key.startswith(TABLES.prefix) for key in pages.search("Items[].pk.S"))
        item = self._dynamodb.get_item(TableName=name, Key={"pk": {"S": TABLES.prefix + table_id}})["Item"]
        copies = [
            item | {"pk": {"S": f"{TABLES.prefix}C{number:032x}"}} for number in range(stored, others + 1)
        ]
        for first in range(0, len(copies), 25):
            batch = [{"PutRequest": {"Item": copy}} for copy in copies[first : first + 25]]
            self._dynamodb.batch_write_item(RequestItems={name: batch})

    def _ask_aws(self, request: Request) -> Answer:
        url = self._aws.url + request.path
        answer = urllib3.request("POST", url, body=request.body, headers=request.headers, timeout=60)
        return Answer(answer.status, answer.headers, answer.data)

    def _ask_line(self, request: Request) -> Answer:
        answer = self.line.handle(*request)
        return Answer(answer.status, answer.headers, answer.body)


@contextmanager
def running_stage() -> Iterator[Stage]:
    with ExitStack() as running:
        yield Stage(running)
