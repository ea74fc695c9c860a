"""The one place where the bot is put together. Time, chance and both services can be swapped here."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Any

from chabudai.app.aws import dynamodb_client
from chabudai.app.games import GAMES
from chabudai.app.settings import Settings
from chabudai.deadline import Deadline
from chabudai.line.api import Http, LineApi
from chabudai.line.pool import Pool
from chabudai.storage.gate import Gates
from chabudai.storage.items import Items
from chabudai.storage.people import People
from chabudai.storage.tables import Tables

LEFT_FOR_LAMBDA = 1.0
"""Seconds kept back, so that the function answers before it is stopped."""


@dataclass(frozen=True)
class Bot:
    settings: Settings
    line: LineApi
    tables: Tables
    people: People
    gates: Gates
    now: Callable[[], float]
    stopwatch: Callable[[], float]
    sleep: Callable[[float], None]
    rng_for: Callable[[str], Random]

    def deadline(self, context: Any, otherwise: float) -> Deadline:
        """The time that Lambda has left for this invocation."""
        remaining = getattr(context, "get_remaining_time_in_millis", None)
        seconds = remaining() / 1000 - LEFT_FOR_LAMBDA if remaining else otherwise
        return Deadline(self.stopwatch() + seconds, self.stopwatch, self.sleep)


def build_bot(
    settings: Settings,
    *,
    now: Callable[[], float] = time.time,
    stopwatch: Callable[[], float] = time.monotonic,
    sleep: Callable[[float], None] = time.sleep,
    rng_for: Callable[[str], Random] = lambda event_id: SystemRandom(),
    dynamodb: Any = None,
    http: Http | None = None,
) -> Bot:
    items = Items(dynamodb or dynamodb_client(), settings.table_name)
    line = LineApi(http or Pool(settings.line_api_url), settings.line_api_url, settings.access_token)
    tables = Tables(items, {name: game.rules for name, game in GAMES.items()})
    return Bot(settings, line, tables, People(items), Gates(items), now, stopwatch, sleep, rng_for)
