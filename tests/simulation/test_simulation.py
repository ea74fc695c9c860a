"""A short run of the fault simulation. test_planted_faults.py shows that it notices a broken bot."""

from dataclasses import replace

import pytest

from chabudai.playground.clock import HOUR
from tests.simulation import soak
from tests.simulation.faults import FAULTS
from tests.simulation.game import Game, play
from tests.simulation.plan import Plan
from tests.simulation.requests import essence
from tests.simulation.weather import STALE

MUST_HAPPEN = {
    *("answered 200", "answered 401", "answered 409", "answered 500", "died"),
    *("delayed", "duplicated", "redelivered", "taken requests sent again", "refused requests sent again"),
    *("moves in the chats", "moves on the page", "games played both on the page and in the chats"),
    *("moves by a child's link", "sign-ins through LIFF"),
    *(f"erasures by {way}" for way in ("unsend", "forget", "link", "leave")),
    *(f"{kind} pushes" for kind in ("hand", "card", "call", "reminder", "result", "lobby")),
    *(f"lobbies {how} on the page" for how in ("opened", "switched", "closed")),
    *("hands that came after a fault", "reminders that came after a fault", "news made by forgetting"),
    *("untold news shown on a page", "results told after the next game was named"),
    "games with charms",
    *("day's words in the chats", "day's words on the page", "day's words changed", "children's words"),
    *(
        f"{day} words erased by {way}"
        for day in ("open", "filed")
        for way in ("taking out", "unsend", "forget")
    ),
    *("words too late for their day", "words read in the scrapbook", "rounds with a scrapbook of two months"),
    *("post pushes", "days compared at a twin table"),
    *("pages that vanished", "games begun in format 1", "chats healed", "answers compared at a twin table"),
}
MUST_STRIKE = {(call, fault) for call, faults in FAULTS.items() for fault in faults} | {("query", STALE)}
MOST_GAMES = 40


def test_whole_games_keep_every_promise_under_every_fault_at_every_call():
    missing = {*MUST_HAPPEN, *MUST_STRIKE, "omompakaru", "kazuate"}
    for seed in range(MOST_GAMES):
        game = play(seed)
        missing -= {game.game, *game.faults, *+game.counts}
        if not missing:
            break
    assert missing == set()


@pytest.mark.parametrize(("hours", "outcome"), [(23, "taken"), (25, "refused")])
def test_a_fair_event_may_be_refused_once_the_table_has_forgotten_an_unsend_that_overtook_it(hours, outcome):
    game = Game(0, replace(Plan.of(0), people=2, days=0, passphrase=""))
    family, players, network = game.family, game.players, game.network
    with game.storm.lanes.in_use():
        network.run(players.says(family.mama, "おもんぱかる"), calm=True)
        late = players.says(family.papa, "さんか", fair_at=essence(game.table))
        network.run(players.unsends(players.says(family.mama, "ただいま", text="ただいま")), calm=True)
        family.home.clock.advance(hours * HOUR)
        network.run(late, calm=True)
    assert late.outcome == outcome
    assert network.counts["fair events older than something forgotten"] == (outcome == "refused")


def test_the_same_seed_gives_the_same_game():
    assert play(3) == play(3)


def test_a_failed_soak_names_the_seed_and_how_to_rerun_it(monkeypatch, capsys):
    monkeypatch.setattr(soak, "play", lambda seed: 1 / 0)
    assert soak.run(range(7, 8), map) == 1
    said = capsys.readouterr().out
    assert "--seed 7 --games 1" in said
    assert "0 of 1 passed" in said
