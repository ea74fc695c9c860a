"""SIGKILL at random moments of seeded games."""

import threading
import time
from http.client import HTTPException
from random import Random

import pytest

from bench.home.computer import GAMES
from chabudai.playground.driver import turns, with_text
from chabudai.playground.page_adapter import offer_for
from tests.support.playing import sensible

KILLS = 6


def send(computer, token, act):
    try:
        return computer.ask("/table/act", token, act)
    except (OSError, HTTPException):
        return None


@pytest.mark.parametrize("game", GAMES)
def test_it_comes_back_with_every_answered_move_and_no_other_change(computer, people, game):
    rng, kills, took = Random(game), 0, 0.0
    computer.deal(game, people)
    for number, turn in enumerate(turns(GAMES, computer.table)):
        token, shown = computer.tokens[turn.user_id], computer.page.state(turn.user_id, turn.seat)
        offer = offer_for(with_text(sensible(turn, rng), "りんご"), shown["offers"])
        act, before = {"key": f"move-{number:04}", "step": shown["step"], "offer": offer}, computer.item()
        if kills == KILLS or number % 2 == 0:
            began_at = time.perf_counter()
            assert send(computer, token, act).status == 200
            took = time.perf_counter() - began_at
            continue
        kills += 1
        # From before the request arrives until after it is answered, however fast this machine is.
        killer = threading.Timer(rng.uniform(0, 1.5) * took, computer.kill)
        killer.start()
        answer = send(computer, token, act)
        killer.join()
        found = computer.start().item()
        if found != before:
            assert found.revision == before.revision + 1
        if answer and answer.body:
            assert (answer.status, found.revision) == (200, before.revision + 1)
            assert computer.page.state(turn.user_id, turn.seat)["view"] == answer.json["view"]
        # The page sends it again, and it counts once.
        assert send(computer, token, act).status == 200
        assert computer.item().revision == before.revision + 1
        assert found in (before, computer.item())
    assert kills > 2
    assert computer.page.state(people[0])["album"]["games"][0]["played"] == 1
