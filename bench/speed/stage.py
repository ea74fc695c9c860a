"""moto and the stand-in LINE on loopback, with every call to them passing over one wire."""

import io
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from wsgiref.types import StartResponse, WSGIEnvironment

from bench.speed.wire import Wire
from chabudai.app.settings import PARAMETERS, Settings
from chabudai.app.wiring import build_bot
from chabudai.cli.problem import Problem
from chabudai.handlers.webhook import make_handler
from chabudai.playground.dynamodb import LocalDynamoDB
from chabudai.playground.line import InProcessHttp, Json, Response, StandInLine
from chabudai.playground.line.server import LineServer
from chabudai.storage.items import key_of
from chabudai.storage.tables import PREFIX
from chabudai.table.model import Table

QUOTA = 1_000_000


class _Aws(LocalDynamoDB):
    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        super().__init__()

    def _one_at_a_time(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        self._wire.carry(environ["HTTP_X_AMZ_TARGET"].partition(".")[2])
        return super()._one_at_a_time(environ, start_response)


class _Line(StandInLine):
    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        super().__init__(quota=QUOTA)
        # Every deal can be pushed, but with over half gone, no drawn card is.
        self.quota.used = QUOTA // 2 + 1

    def handle(self, method: str, path: str, headers: Mapping[str, str], body: bytes = b"") -> Response:
        self._wire.carry(path.rpartition("/")[2])
        return super().handle(method, path, headers, body)


class Stage:
    """It has a bot of its own, for the events that only lead up to a measured one."""

    def __init__(self, wire: Wire, aws: LocalDynamoDB, line: StandInLine, line_url: str) -> None:
        self.wire, self.line = wire, line
        self._aws, self._dynamodb = aws, aws.client()
        self._settings = Settings(
            table_name=aws.create_table(),
            channel_secret=line.channel_secret,
            access_token=line.access_token,
            line_api_url=line_url,
        )
        self._bot = build_bot(self._settings, dynamodb=self._dynamodb, http=InProcessHttp(line))
        self._prefix = f"/{self._settings.table_name}"
        ssm = aws.client("ssm")
        for field in ("channel_secret", "access_token"):
            name, value = f"{self._prefix}/{PARAMETERS[field]}", getattr(self._settings, field)
            ssm.put_parameter(Name=name, Value=value, Type="SecureString")
        ssm.get_parameters(Names=[self._prefix])  # moto is slow at its first, which is not the bot's doing.

    def variables(self, with_ssm: bool = False) -> dict[str, str]:
        """A container's whole environment."""
        credentials = {
            "LINE_CHANNEL_SECRET": self._settings.channel_secret,
            "LINE_CHANNEL_ACCESS_TOKEN": self._settings.access_token,
        }
        return {
            **self._aws.environment(),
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
        return self._bot.tables.load(table_id, int(self._bot.now()), self._bot.deadline(None, 60)).table

    def surround(self, table_id: str, others: int) -> None:
        """Stores copies of this table until there are so many besides it."""
        name = self._settings.table_name
        pages = self._dynamodb.get_paginator("scan").paginate(TableName=name, ProjectionExpression="pk")
        stored = sum(key.startswith(PREFIX) for key in pages.search("Items[].pk.S"))
        item = self._dynamodb.get_item(TableName=name, Key=key_of(PREFIX + table_id))["Item"]
        copies = [item | key_of(f"{PREFIX}C{number:032x}") for number in range(stored, others + 1)]
        for first in range(0, len(copies), 25):
            batch = [{"PutRequest": {"Item": copy}} for copy in copies[first : first + 25]]
            self._dynamodb.batch_write_item(RequestItems={name: batch})


@contextmanager
def running_stage() -> Iterator[Stage]:
    wire = Wire()
    line = _Line(wire)
    with _Aws(wire) as aws, LineServer(line) as line_server:
        yield Stage(wire, aws, line, line_server.url)
