"""Connections that are kept between events. The stand-in's server closes each one, so this has another."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from chabudai.line import pool


class TellsCallersPort(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        self.send_response(204)
        self.send_header("x-port", self.client_address[1])
        self.end_headers()

    def log_message(self, *arguments):
        pass


@pytest.fixture
def call_at(monkeypatch):
    clock = SimpleNamespace(time=lambda: 0)
    monkeypatch.setattr(pool, "time", clock)
    with ThreadingHTTPServer(("127.0.0.1", 0), TellsCallersPort) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        connections = pool.Pool(url)

        def call(second):
            """Its connection stays taken until the answer is released."""
            clock.time = lambda: second
            return connections.request("GET", url, preload_content=False, timeout=30)

        yield call
        server.shutdown()


def ports_of(*answers):
    for answer in answers:
        answer.drain_conn()
        answer.release_conn()
    return {answer.headers["x-port"] for answer in answers}


def test_a_connection_serves_the_next_move_but_not_one_after_a_long_freeze(call_at):
    first, next_move, after_freeze = (ports_of(call_at(second)) for second in (0, 10, 600))

    assert first == next_move != after_freeze


def test_a_deals_spare_connections_are_not_kept_for_the_next_deal_by_the_moves_between(call_at):
    first_deal = ports_of(call_at(0), call_at(0), call_at(0))
    for second in range(30, 600, 30):
        ports_of(call_at(second))

    assert not first_deal & ports_of(call_at(600), call_at(600), call_at(600))
