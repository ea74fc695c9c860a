"""A request is held until its own viewer would see a difference, and neither answer nor moment tells more."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http.client import HTTPResponse
from importlib import import_module
from random import Random
from select import select

import pytest

from bench.home.computer import GAMES, PATIENCE
from chabudai.home.folder import patiently
from chabudai.playground.driver import turns, with_text
from chabudai.table import stored_format
from tests.support.playing import sensible

MOVES_A_GAME = 14


class Held:
    def __init__(self, computer, token, query=""):
        self._computer, self._query = computer, query
        self.etag = computer.ask(f"/table/state?{query}", token).headers["etag"]
        self._socket = socket.create_connection(("127.0.0.1", computer.port), PATIENCE)
        self._socket.sendall(
            f"GET /table/state?wait=25&{query} HTTP/1.1\r\nHost: 127.0.0.1:{computer.port}\r\n"
            f"Authorization: Bearer {token}\r\nIf-None-Match: {self.etag}\r\n\r\n".encode()
        )
        self._let_it_work()

    def news(self):
        """What it has been answered by now, or None. That ends it."""
        self._let_it_work()
        with self._socket:
            if not select([self._socket], [], [], 0)[0]:
                return None
            answer = HTTPResponse(self._socket)
            answer.begin()
            return answer.read() or None  # A very slow machine lets it run out.

    def _let_it_work(self):
        """The server has one loop, so by these answers it has done all that it could do before them."""
        for _ in range(2):
            self._computer.ask(f"/table/state?{self._query}" if self._query else "/")


def put(computer, table):
    item = computer.item()
    body = stored_format.write(table, GAMES)
    computer.store.put(item._replace(body=body, revision=item.revision + 1), patiently())


def test_a_wait_ends_with_304_or_with_the_move(computer, people):
    token = computer.tokens[people[0]]
    etag = computer.ask("/table/state", token).headers["etag"]
    assert computer.ask("/table/state?wait=0.2", token, if_none_match=etag).status == 304
    assert computer.ask("/table/state?wait=25", token, if_none_match='"older"').status == 200
    assert {computer.ask(f"/table/state?wait={wait}", token).status for wait in ("-1", "nan", "x")} == {400}
    with ThreadPoolExecutor() as threads:
        computer.page.state(people[1])
        etag = computer.ask("/table/state", token).headers["etag"]
        held = threads.submit(computer.ask, "/table/state?wait=999", token, if_none_match=etag)
        computer.page.takes(people[1], "open", game="kazuate")
        assert held.result().json["stage"] == "lobby"


def test_rearranging_tiles_answers_nobody_else(computer, people):
    mama = people[0]
    computer.deal("kazuate", people)
    while not any(offer["kind"] == "arrange" for offer in computer.page.state(mama)["offers"]):
        computer.page.takes(mama, "end")
        computer.page.takes(mama, "again")
    held = [Held(computer, token) for token in (*computer.tokens.values(), computer.screen)]
    computer.page.takes(mama, "arrange")
    assert [bool(one.news()) for one in held] == [True, False, False, False]


@pytest.mark.parametrize("game", GAMES)
def test_dealing_again_what_a_screen_cannot_see_neither_answers_it_nor_changes_a_byte(computer, people, game):
    computer.deal(game, people)
    redeal, rng = import_module(f"tests.games.{game}.redeal").redeal, Random(game)
    viewers = {(): computer.screen} | {(seat,): computer.tokens[who] for seat, who in enumerate(people)}
    caught = 0
    for _, turn in zip(range(MOVES_A_GAME), turns(GAMES, computer.table), strict=False):
        table = computer.table()
        for seats in ((), (rng.randrange(3),)):
            held = {others: Held(computer, viewers[others]) for others in (seats, (turn.seat,))}
            real = computer.ask("/table/state", viewers[seats])
            put(
                computer,
                replace(table, activity=replace(table.match, state=redeal(table.match.state, seats, rng))),
            )
            computer.ask("/table/knock", body={"code": computer.code})  # Every held request looks again.
            assert held.pop(seats).news() is None
            assert computer.ask("/table/state", viewers[seats]) == real
            caught += sum(bool(other.news()) for other in held.values())
            put(computer, table)
        computer.page(turn, with_text(sensible(turn, rng), "りんご"))
    assert caught > 3, "A seat whose own secrets were dealt again must be answered"


def test_a_stamp_answers_every_held_request_and_is_never_stored(computer, people):
    computer.deal("kazuate", people)
    mama, *others = (computer.tokens[person] for person in people)
    face, item = computer.ask("/table/state", mama).json["face"], computer.item()
    for token in others:
        computer.ask("/table/state", token)
    held = [Held(computer, token) for token in (*others, computer.screen)]
    for stamp in ("wow", "wow"):
        computer.ask(f"/table/state?stamp={stamp}", mama)
    for one in held:
        assert [(it["face"], it["stamp"]) for it in json.loads(one.news())["stamps"]] == [(face, "wow")]
    assert computer.item() == item
