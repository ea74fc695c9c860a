"""A second bot, which meets no fault and runs an invocation again on a copy of what was stored before it."""

import io
import json
from contextlib import redirect_stdout
from dataclasses import replace
from random import Random

from chabudai.app.wiring import build_bot
from chabudai.chat.flex import plain
from chabudai.chat.handling.pushes import LineMessenger
from chabudai.chat.handling.rendering import Renderer
from chabudai.handlers import reminder, webhook
from chabudai.playground.line import InProcessHttp, Response
from chabudai.service.tables import TABLES
from chabudai.table import stored_format
from chabudai.table.model import Table
from tests.simulation.requests import Sent
from tests.simulation.store import Store
from tests.support.games import CATALOG


class Replay:
    """What it sends reaches nobody."""

    def __init__(self, home):
        self._home, self._look_ups, self._store = home, InProcessHttp(home.line), Store()
        self._bot = bot = build_bot(
            home.settings,
            now=home.clock,
            stopwatch=lambda: 0,
            rng_for=Random,
            dynamodb=self._store,
            http=self,
        )
        # Drawing cards is most of a move's cost, and no part of what is stored.
        service = replace(bot.service, messenger=_Idle(**vars(bot.service.messenger)))
        chat = replace(bot.chat, service=service, renderer=_Blank(**vars(bot.chat.renderer)))
        self._blank_bot = replace(bot, service=service, chat=chat)

    def table_after(self, run):
        self._invoke(self._blank_bot, run, run.items_before)
        if (item := self._store.items.get(TABLES.prefix + run.before.id)) is None:
            return Table(run.before.id)
        return stored_format.read(item["body"]["S"], int(item["format"]["N"]), CATALOG)

    def sent_at(self, twin, run):
        """All that would have been sent, had the table been `twin`."""
        key, body = TABLES.prefix + twin.id, stored_format.write(twin, CATALOG)
        item = run.items_before[key] | {"body": {"S": body}, "format": {"N": str(stored_format.FORMAT)}}
        self._invoke(self._bot, run, run.items_before | {key: item})
        return self._sent

    def _invoke(self, bot, run, items):
        self._store.items, self._sent, self._request = dict(items), [], run.request
        handler = (webhook if run.request else reminder).make_handler(lambda: bot)
        quota = self._home.line.quota
        used, quota.used = quota.used, run.pushes_used
        with redirect_stdout(io.StringIO()) as log:
            answer = handler(run.invocation, None)
        quota.used = used
        assert '"level": "error"' not in log.getvalue(), (
            f"It failed with no fault in its way: {log.getvalue()}"
        )
        if run.request and run.request.http:
            self._sent.append(Sent.to_page(run.request, answer["body"]))

    def request(self, method, url, **options):
        if method == "GET" or url.endswith("/verify"):
            return self._look_ups.request(method, url, **options)
        body = options["body"].decode()
        self._sent.append(
            Sent(json.loads(body).get("to") or self._request.chat_id, url.rpartition("/")[2], body)
        )
        return Response(200, {}, b"{}")


class _Idle(LineMessenger):
    def prepare(self, *what):
        return lambda deadline: None


class _Blank(Renderer):
    def board(self, *what):
        return [plain("board")]

    def hands(self, *what):
        return [plain("hands")]

    hands_and_board = hands
