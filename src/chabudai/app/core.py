"""The service and the page, put together from any store and any people. Nothing here knows LINE or AWS."""

import time
from collections.abc import Callable, Sequence
from pkgutil import resolve_name
from random import Random, SystemRandom
from typing import TYPE_CHECKING

from chabudai.app.games import HOSTED, LEXICON, ByName, Game
from chabudai.chat.parsing.grammar import Grammar
from chabudai.chat.parsing.names import Names
from chabudai.chat.parsing.vocabulary import BOARD
from chabudai.service.links import Links
from chabudai.service.ports import Directory, Service
from chabudai.service.store import Store
from chabudai.table.catalog import Catalog
from chabudai.words import same_answer

if TYPE_CHECKING:
    from chabudai.web.front_end import Login, WebFrontEnd


def build_service(
    store: Store,
    directory: Directory,
    secret: str,
    *,
    public_url: str = "",
    passphrase: str = "",
    time_zone: str = "Asia/Tokyo",
    now: Callable[[], float] = time.time,
    stopwatch: Callable[[], float] = time.monotonic,
    sleep: Callable[[float], None] = time.sleep,
    rng_for: Callable[[str], Random] = lambda key: SystemRandom(),
    games: Sequence[Game] = HOSTED,
) -> Service:
    """It has no messenger, and so sends nothing."""
    return Service(
        games=Catalog(ByName(games, lambda game: game.rules)),
        days_topics=lambda: resolve_name("chabudai.decks.today:load_stock")(),
        same_answer=same_answer,
        store=store,
        directory=directory,
        naming=Names(Grammar([game.words for game in games], LEXICON).is_command),
        messenger=None,
        links=Links(secret),
        public_url=public_url.rstrip("/"),
        secret=secret,
        passphrase=passphrase,
        time_zone=time_zone,
        now=now,
        stopwatch=stopwatch,
        sleep=sleep,
        rng_for=rng_for,
    )


def build_page(
    service: Service, games: Sequence[Game] = HOSTED, login: "Login | None" = None
) -> "WebFrontEnd":
    from chabudai.web.front_end import WebFrontEnd  # The webhook loads none of web/.

    return WebFrontEnd(service, ByName(games, lambda game: game.page), BOARD.text, login)
