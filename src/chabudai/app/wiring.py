"""The bot, put together for LINE and AWS. Time, chance, games, LINE and AWS can be swapped."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Any

from chabudai.app.aws import dynamodb_client
from chabudai.app.core import build_page, build_service
from chabudai.app.games import HOSTED, LEXICON, ByName, Game
from chabudai.app.settings import Settings
from chabudai.chat.chats import Chats
from chabudai.chat.handling.event_context import ChatFrontEnd
from chabudai.chat.handling.pushes import LineMessenger
from chabudai.chat.handling.rendering import Renderer
from chabudai.line.api import Http, LineApi
from chabudai.line.pool import Pool
from chabudai.service.ports import Service
from chabudai.storage.dynamodb import DynamoDBStore

if TYPE_CHECKING:
    from chabudai.web.front_end import WebFrontEnd


@dataclass(frozen=True)
class Bot:
    settings: Settings
    service: Service
    chat: ChatFrontEnd
    http: Http
    games: Sequence[Game]


def build_bot(
    settings: Settings,
    *,
    now: Callable[[], float] = time.time,
    stopwatch: Callable[[], float] = time.monotonic,
    sleep: Callable[[float], None] = time.sleep,
    rng_for: Callable[[str], Random] = lambda event_id: SystemRandom(),
    dynamodb: Any = None,
    http: Http | None = None,
    games: Sequence[Game] = HOSTED,
) -> Bot:
    http = http or Pool(settings.line_api_url)
    line = LineApi(http, settings.line_api_url, settings.access_token)
    service = build_service(
        DynamoDBStore(dynamodb or dynamodb_client(), settings.table_name),
        line,
        settings.channel_secret,
        public_url=settings.public_url,
        passphrase=settings.passphrase,
        time_zone=settings.time_zone,
        now=now,
        stopwatch=stopwatch,
        sleep=sleep,
        rng_for=rng_for,
        games=games,
    )
    chats = Chats([game.words for game in games], ByName(games, lambda game: game.chat), LEXICON)
    renderer = Renderer(service.games, chats, service.links, settings.liff_id)
    service = replace(service, messenger=LineMessenger(line, renderer))
    return Bot(settings, service, ChatFrontEnd(service, renderer, line, settings.channel_secret), http, games)


def build_web(bot: Bot) -> "WebFrontEnd":
    """Apart from the rest, so that the webhook loads none of it."""
    from chabudai.line.login import LineLogin

    settings = bot.settings
    login = LineLogin(
        bot.http, settings.line_api_url, settings.login_channel_id, settings.login_channel_secret
    )
    return build_page(bot.service, bot.games, login if settings.liff_id else None)
