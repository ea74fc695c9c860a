"""Reach the stand-in over HTTP."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from werkzeug.wrappers import Request, Response

from chabudai.playground.line.api import StandInLine
from chabudai.playground.loopback import OWN_NAMES_WITH_DOCKER, LoopbackServer


class LineServer(LoopbackServer):
    """Its `url` is the bot's `LINE_API_URL`."""

    def __init__(self, line: StandInLine, *, port: int = 0, delay: float = 0.0) -> None:
        self._line = line
        super().__init__(self._forward, port=port, delay=delay, names=OWN_NAMES_WITH_DOCKER)

    def _forward(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        request = Request(environ)
        answer = self._line.handle(request.method, request.path, dict(request.headers), request.get_data())
        return Response(answer.body, answer.status, dict(answer.headers))(environ, start_response)
