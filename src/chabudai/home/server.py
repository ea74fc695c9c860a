"""A running home: it listens, holds requests until there is news, and follows the computer's address."""

import asyncio
import logging
import re
import signal
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from tornado.netutil import bind_sockets

from chabudai.event_log import EventLog
from chabudai.home import http_server, network, routes, trouble
from chabudai.home.network import LOOPBACK, Choice
from chabudai.home.room import Room
from chabudai.home.trouble import Trouble
from chabudai.language import Text
from chabudai.web.game_page import Json
from chabudai.web.http import HttpRequest, Rejected, malformed, rejection, response

EVERYWHERE = "0.0.0.0"
LONGEST_WAIT = 25
SWEEP_EVERY = 5
CLEAR_EVERY = 3600

NOT_SAVED = Text(
    "パソコンに ほぞん できないよ。おとなの ひとは ターミナルを みてね。なおったら つづくよ",
    "The computer can't save. Its terminal says why, and the game goes on once that is mended.",
)


class Server:
    def __init__(self, room: Room, warn: Callable[[Text], None]) -> None:
        self._room, self._warn = room, warn
        self._guests = http_server.Guests()
        self._listeners: dict[str, http_server.Listener] = {}
        self._news = asyncio.Event()
        self._read_since_news: dict[str, Any] = {}
        # Changes wait for the disk, so off the loop. Joining does not queue behind a wait for the dictionary.
        self._moves, self._others = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._last_warning: Text | None = None
        self.port = 0

    async def run(self, host: str | None, port: int, announce: Callable[[Text | None], None]) -> None:
        """Until a signal. `announce` is called once it listens, and whenever the link for joining changes."""
        logging.getLogger("tornado.general").setLevel(logging.ERROR)  # Bad requests would scroll the QR away.
        loop, stopping = asyncio.get_running_loop(), asyncio.Event()
        for stop in (signal.SIGINT, signal.SIGTERM):  # Windows has no loop.add_signal_handler.
            signal.signal(stop, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stopping.set))
        self.port, cleared_at = port, 0.0
        await self._move_to(chosen := _choice(host), host)
        announce(chosen.remark)
        stopped = asyncio.create_task(stopping.wait())
        while not (await asyncio.wait([stopped], timeout=SWEEP_EVERY))[0]:
            if (choice := _choice(host)).address != chosen.address:
                with suppress(Trouble):  # A new address may not be usable at once.
                    await self._move_to(choice, host)
                    announce((chosen := choice).remark)
            if self._room.sweep():
                self._wake()
            if abs(time.time() - cleared_at) > CLEAR_EVERY:
                cleared_at = time.time()
                self._others.submit(self._room.clear_expired)
        await self._stop_listening(list(self._listeners))

    async def _move_to(self, choice: Choice, host: str | None) -> None:
        address = choice.address
        wanted = [EVERYWHERE] if host == EVERYWHERE else [LOOPBACK, address]
        for one in wanted:
            if one not in self._listeners:
                self._listeners[one] = self._listen(one, address)
        await self._stop_listening(self._listeners.keys() - wanted)
        self._room.url = (
            f"http://[{address}]:{self.port}" if ":" in address else f"http://{address}:{self.port}"
        )
        self._wake()

    def _listen(self, address: str, name: str) -> http_server.Listener:
        try:
            sockets = bind_sockets(self.port, address)
        except OSError as error:
            raise trouble.with_port(error, address, self.port) from error
        self.port = sockets[0].getsockname()[1]
        return http_server.listen(sockets, self._guests, self._respond, name)

    async def _stop_listening(self, addresses: Iterable[str]) -> None:
        for listener in map(self._listeners.pop, addresses):
            listener.stop()
            await listener.close_all_connections()

    async def _respond(self, http: HttpRequest) -> Json:
        if http.method != "GET":
            thread = self._moves if http.path == "/table/act" else self._others
            answer = await asyncio.get_running_loop().run_in_executor(thread, self._answer, http, {})
            if answer["statusCode"] == 200:
                self._wake()
            return answer
        if http.path == "/":  # As it is typed on a television.
            return response(302, location="/table")
        if not re.fullmatch(r"[0-9]+(\.[0-9]+)?", wait := http.query.get("wait", "0")):
            return rejection(malformed('"wait" must be a number of seconds.'))
        if "today" in http.query and http.path in routes.HELD:  # The day's first look is a change.
            await asyncio.get_running_loop().run_in_executor(self._others, self._answer, http, {})
            self._wake()
        if routes.has_just_come(self._room, http):
            self._wake()
        stamps, answer = self._room.stamps, self._answer(http, {})
        if self._room.stamps != stamps:
            self._wake()
        http.query.pop("stamp", None)  # It is sent once, however long its request is held.
        with suppress(TimeoutError):
            async with asyncio.timeout(min(float(wait), LONGEST_WAIT)):
                while answer["statusCode"] == 304 and http.path in routes.HELD:
                    await self._news.wait()
                    answer = self._answer(http, self._read_since_news)
        return answer

    def _wake(self) -> None:
        """Every held request looks again, and is answered only if its own viewer would see a difference."""
        self._news.set()
        self._news, self._read_since_news = asyncio.Event(), {}

    def _answer(self, http: HttpRequest, loaded: dict[str, Any]) -> Json:
        log = EventLog("page")
        try:
            with self._room.folder.explained():
                answer = routes.answer(self._room, http, log, loaded)
        except Rejected as rejected:
            answer = rejection(rejected)
        except Trouble as found:
            if found.text != self._last_warning:
                self._last_warning = found.text
                self._warn(found.text)
            answer = rejection(Rejected(507, "not_saved", NOT_SAVED.say(self._room.language)))
        except Exception as error:
            log.outcome = "failed"
            log.failed(error)
            log.write()
            answer = rejection(Rejected(500, "failed", "Try again."))
        if log.outcome == "saved":
            self._last_warning = None
        return answer


def _choice(host: str | None) -> Choice:
    if host == "localhost":
        return Choice(LOOPBACK)
    return Choice(host) if host and host != EVERYWHERE else network.choose(network.interfaces())
