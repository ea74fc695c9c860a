"""Pass connections from another of this machine's addresses to the same port on loopback."""

import select
import socket
import socketserver
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from chabudai.playground.loopback import LOOPBACK


class _Forward(socketserver.BaseRequestHandler):
    def handle(self) -> None:
        port = self.request.getsockname()[1]
        with suppress(OSError), socket.create_connection((LOOPBACK, port)) as server:
            other_end = {self.request: server, server: self.request}
            while True:
                speaker = select.select(list(other_end), [], [])[0][0]
                if not (data := speaker.recv(65536)):
                    return
                other_end[speaker].sendall(data)


class _Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 32  # pushes go side by side


@contextmanager
def relayed(address: str, port: int) -> Iterator[None]:
    with _Relay((address, port), _Forward) as relay:
        threading.Thread(target=relay.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield
        finally:
            relay.shutdown()
