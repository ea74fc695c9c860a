"""What a home refuses, while its game goes on."""

import socket
from contextlib import ExitStack, suppress

from bench.home.computer import PATIENCE
from chabudai.home.http_server import MOST_CONNECTIONS
from chabudai.web.http import LARGEST_BODY


def test_another_site_cannot_call_it_by_any_name(computer, people):
    token, port = computer.tokens[people[0]], computer.port
    joining = {"code": computer.code, "name": "だれか"}
    hosts = (
        f"example.test:{port}",
        f"127.0.0.1.example.test:{port}",
        f"192.168.77.10:{port}",
        "example.test",
    )
    origins = ("http://example.test", "null", f"http://127.0.0.1:{port + 1}", f"https://127.0.0.1:{port}")
    foreign = [{"host": host, "origin": f"http://{host}"} for host in hosts] + [{"host": hosts[0]}]
    for headers in (*foreign, *({"origin": origin} for origin in origins)):
        for asked in (("/table",), ("/table/state", token), ("/table/join", "", joining)):
            answer = computer.ask(*asked, **headers)
            assert (answer.status, "access-control-allow-origin" in answer.headers) == (403, False), headers
    for host in (f"127.0.0.1:{port}", f"localhost:{port}"):
        assert computer.ask("/table/state", token, host=host, origin=f"http://{host}").status == 200
    assert len(computer.table().nicknames) == 3


def test_a_body_that_is_too_large_or_no_json_is_refused(computer, people):
    for route in ("join", "act", "claim", "confirm"):
        bodies = (" " * LARGEST_BODY + "{}", "x" * 5_000_000, "[", "[]")
        answers = [computer.ask(f"/table/{route}", computer.tokens[people[0]], body) for body in bodies]
        assert [answer.status for answer in answers] == [413, 413, 400, 400]
    computer.deal("kazuate", people)


def test_connections_that_never_finish_are_closed_and_keep_nobody_out(computer, people):
    beginnings = (
        b"",
        b"GET /table HTTP/1.1\r\nHost: 127",
        b"POST /table/join HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 99\r\n\r\n{",
    )
    with ExitStack() as stack:
        unfinished = []
        for number in range(MOST_CONNECTIONS + 40):
            unfinished.append(
                stack.enter_context(socket.create_connection(("127.0.0.1", computer.port), PATIENCE))
            )
            unfinished[-1].sendall(beginnings[number % 3])
        computer.deal("kazuate", people)
        for connection in unfinished:
            with suppress(ConnectionResetError):
                assert connection.recv(1) == b""
    assert computer.page.takes(people[0], "ready")["stage"] == "game"
    assert computer.output.endswith("nothing is lost.\n")
