"""The bot in bad weather. What it did is learnt by watching LINE and DynamoDB, never from its own word."""

import io
import json
from contextlib import redirect_stdout
from random import Random

from chabudai.app.wiring import build_bot
from chabudai.playground.line import InProcessHttp
from chabudai.service.store import Unavailable
from chabudai.service.tables import TABLES
from tests.simulation.faults import Death, FaultyDynamoDB, FaultyLine, key_of
from tests.simulation.lanes import Lanes
from tests.simulation.requests import DIED, Run, Sent


class Storm:
    def __init__(self, family, weather):
        self.weather, self.lanes, self.table = weather, Lanes(), family.table
        self._family, self._home, self._line = family, family.home, family.line
        self._key = TABLES.prefix + family.group.id
        self.cold_start()

    def cold_start(self):
        home, choose, wait = self._home, self.weather.choose, self.lanes.wait
        home.bot = build_bot(
            home.settings,
            now=home.clock,
            stopwatch=self.lanes,
            sleep=wait,
            rng_for=Random,
            dynamodb=FaultyDynamoDB(home.dynamodb, choose, wait, self._watch),
            http=FaultyLine(InProcessHttp(home.line), choose, wait),
        )

    def run(self, request, redelivery=False, calm=False):
        """With no request, the hourly round."""
        home, line = self._home, self._line
        invocation = {}
        if request:
            invocation = request.http or line.webhook_request([request.event], redelivery=redelivery)
        items = dict(home.dynamodb.items)
        run = self._run = Run(request, invocation, int(home.clock()), items, line.quota.used, self.table)
        self.weather.change(calm)
        line.calls.clear()
        self.lanes.now = 0.0
        with redirect_stdout(io.StringIO()) as log:
            self._invoke(run)
        run.log, run.seconds, run.struck = log.getvalue(), self.lanes.now, self.weather.struck
        run.sent += [
            Sent(
                call.json.get("to") or request.chat_id,
                call.kind,
                call.body.decode(),
                call.status == 200,
                call.messages,
            )
            for call in line.calls
            if call.kind in ("reply", "push")
        ]
        if home.dynamodb.items.get(self._key) != items.get(self._key):
            self.table = self._family.table
        run.after = self.table
        return run

    def _invoke(self, run):
        try:
            answer = (self._home.webhook if run.request else self._home.reminder)(run.invocation, None)
        except Death:
            self.cold_start()
            run.status = DIED
        except Unavailable:
            if run.request:
                raise
            run.status = 500
        else:
            run.status = answer["statusCode"] if run.request else 200
            if run.request and run.request.http:
                run.answer = json.loads(answer["body"] or "{}")
                run.sent.append(Sent.to_page(run.request, answer["body"]))

    def _watch(self, call, parameters, fault):
        if key_of(parameters) == self._key:
            self._run.wrote |= call == "put_item"
            self._run.knows_it_wrote |= self._run.wrote and fault is None
