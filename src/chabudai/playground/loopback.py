"""Serve a WSGI app from a background thread, to this machine alone."""

import socket
import threading
import time
from collections.abc import Collection, Iterable
from typing import Any, Self
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.serving import WSGIRequestHandler, make_server
from werkzeug.wrappers import Response

LOOPBACK = "127.0.0.1"
OWN_NAMES = (LOOPBACK, "localhost")
# What a container started by `sam local invoke` calls this machine.
OWN_NAMES_WITH_DOCKER = (*OWN_NAMES, "host.docker.internal")


class _QuietHandler(WSGIRequestHandler):
    disable_nagle_algorithm = True

    def log_request(self, *args: Any, **kwargs: Any) -> None:
        """A line for every request would bury the address that the user is looking for."""


class LoopbackServer:
    """Listens at once, or raises `OSError`. Port 0 takes a free one. Each call waits `delay` seconds."""

    def __init__(
        self, app: WSGIApplication, *, port: int = 0, delay: float = 0.0, names: Collection[str] = OWN_NAMES
    ) -> None:
        self.delay = delay
        self._app = app
        self._names = names
        # Left to bind by itself, werkzeug exits the process when the port is taken.
        with socket.create_server((LOOPBACK, port)) as listener:
            self.port: int = listener.getsockname()[1]
            self._server = make_server(
                LOOPBACK,
                self.port,
                self._serve,
                threaded=True,
                request_handler=_QuietHandler,
                fd=listener.fileno(),
            )
        self.url = f"http://{LOOPBACK}:{self.port}"
        self._thread = threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._server.shutdown()
        self._thread.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def _serve(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Loopback is no barrier to a web page open in the user's browser, so check who is asking.
        host = environ.get("HTTP_HOST", "")
        own_origin = f"http://{host}"
        if host.partition(":")[0] not in self._names or environ.get("HTTP_ORIGIN", own_origin) != own_origin:
            return Response(f"This server answers only at {self.url}\n", 403)(environ, start_response)
        if self.delay:
            time.sleep(self.delay)
        return self._app(environ, start_response)
