"""HTTP on a home network: who may call, how much, and for how long. Tornado does the rest."""

import asyncio
import base64
import re
import socket
from collections.abc import Awaitable, Callable
from typing import Any, cast

from tornado.http1connection import HTTP1Connection
from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application, RequestHandler, stream_request_body

from chabudai.web.game_page import Json
from chabudai.web.http import LARGEST_BODY, HttpRequest, Rejected, rejection

MOST_CONNECTIONS = 200
"""macOS lets a process open 256 files."""
SECONDS_TO_ASK = 10
"""For a request's headers, and again for its body."""
LARGEST_HEADERS = 16 * 1024

Respond = Callable[[HttpRequest], Awaitable[Json]]


class Guests:
    """The open connections, oldest first, and whether each is waiting for an answer."""

    def __init__(self) -> None:
        self.is_waiting: dict[IOStream, bool] = {}

    def admit(self, stream: IOStream) -> None:
        """A newcomer always gets in, so connections that never finish cannot keep the family out."""
        self.is_waiting = {one: waits for one, waits in self.is_waiting.items() if not one.closed()}
        if len(self.is_waiting) >= MOST_CONNECTIONS:
            min(self.is_waiting, key=self.is_waiting.__getitem__).close()
        self.is_waiting[stream] = False


class Listener(HTTPServer):
    guests: Guests

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self.guests.admit(stream)
        super().handle_stream(stream, address)


def listen(sockets: list[socket.socket], guests: Guests, respond: Respond, name: str) -> Listener:
    """`name` is one that the server may be called by, besides its address."""
    routes = [(".*", _Handler, {"guests": guests, "respond": respond, "name": name})]
    listener = Listener(
        Application(cast(Any, routes), log_function=lambda handler: None),
        idle_connection_timeout=SECONDS_TO_ASK,
        body_timeout=SECONDS_TO_ASK,
        max_header_size=LARGEST_HEADERS,
        max_buffer_size=1024 * 1024,
        max_body_size=100 * 1024 * 1024,  # Read and dropped, so that its sender hears why.
    )
    listener.guests = guests
    listener.add_sockets(sockets)
    return listener


@stream_request_body
class _Handler(RequestHandler):
    def initialize(self, guests: Guests, respond: Respond, name: str) -> None:
        self._guests, self._respond, self._name = guests, respond, name
        self._stream = cast(HTTP1Connection, self.request.connection).stream
        self._content = b""
        self._answering: asyncio.Task[Any] | None = None

    def data_received(self, chunk: bytes) -> None:
        self._content = (self._content + chunk)[: LARGEST_BODY + 1]

    async def get(self) -> None:
        if self._stream.closed():
            return
        if not self._is_ours():
            self._send(rejection(Rejected(403, "foreign", "Open the address in the QR code.")))
            return
        event = {"body": base64.b64encode(self._content).decode(), "isBase64Encoded": True}
        query = {key: values[-1].decode(errors="replace") for key, values in self.request.arguments.items()}
        headers = {name.lower(): value for name, value in self.request.headers.items()}
        http = HttpRequest(self.request.method or "", self.request.path, query, headers, event)
        self._guests.is_waiting[self._stream] = True
        self._answering = asyncio.current_task()
        try:
            self._send(await self._respond(http))
        except asyncio.CancelledError:  # Whoever asked has gone, or the server is stopping.
            self._answering = None
            self._stream.close()
        self._guests.is_waiting[self._stream] = False

    post = get

    def on_connection_close(self) -> None:
        super().on_connection_close()
        if self._answering and self.request.method == "GET":
            self._answering.cancel()

    def compute_etag(self) -> None:
        """The routes make their own."""

    def _is_ours(self) -> bool:
        """Another site can point its own name at this address, but cannot make a browser send ours."""
        host = self.request.headers.get("host", "").lower()
        address = self._stream.socket.getsockname()[0]
        is_known = re.sub(r":\d+$", "", host).strip("[]") in (address, "localhost", self._name.lower())
        return is_known and self.request.headers.get("origin", f"http://{host}").lower() == f"http://{host}"

    def _send(self, answer: Json) -> None:
        self.set_status(answer["statusCode"])
        self.clear_header("server")
        for name, value in answer["headers"].items():
            self.set_header(name, value)
        if body := answer["body"]:
            self.write(base64.b64decode(body) if answer.get("isBase64Encoded") else body)
