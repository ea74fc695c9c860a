"""Not a byte that the routes send, headers included, depends on what is hidden from the seat that asked."""

from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from random import Random

import pytest

from chabudai.web import answers
from tests.random_play.rehearsal import items_with
from tests.support.family import Family
from tests.support.games import WITH_ACORNS
from tests.support.page import Page, filled_in

WORDS = ("りんご", "林檎", "ねこ")
MOVES_A_GAME = 45
NOT_MOVES = {"skip", "leave", "end", "forget", "practice", "add_child", "join", "advice", "arrange", "undo"}


@contextmanager
def trying_with(home, table):
    kept, home.dynamodb.items = home.dynamodb.items, items_with(home, table)
    try:
        yield
    finally:
        home.dynamodb.items = kept


def all_that_is_sent(family, table, page, seat, offered):
    """A poll, a 304, a refusal, and each secret move, which changes nothing that others could see."""
    with trying_with(family.home, table):
        first = page.poll(seat)
        sent = [first, page.poll(seat, first.headers["etag"])]
        sent += [page.post(offer | {"seat": seat}, -1) for offer in offered[:1]]
        own = {offer["kind"]: offer for offer in first.json["offers"]}
        for kind in own.keys() & {"advice", "arrange", "word"}:
            sent.append(page.post(filled_in(own[kind], Random(0)), table.step))
        return sent


def play_and_compare(game):
    family, rng = Family(games=WITH_ACORNS), Random(game.rules.name)
    family.line.quota.used = 200
    family.start(game.chat.title.text.ja, "こども たろう")
    redeal = import_module(f"tests.games.{game.rules.name}.redeal").redeal
    seats = [(Page.of(family.member_at(seat)), seat) for seat in range(4)]
    differed = 0
    for _ in range(MOVES_A_GAME):
        table = family.table
        offered = [(page, offer) for page, seat in seats for offer in page.state(seat)["offers"]]
        moves = [
            (page, offer)
            for page, offer in offered
            if offer["kind"] not in NOT_MOVES | {"again", "other_game", "lobby", "language", "setting"}
        ]
        for page, seat in rng.sample(seats, 2):  # On a shared phone too, the other seat is dealt again.
            twin = replace(
                table, activity=replace(table.match, state=redeal(table.match.state, (seat,), rng))
            )
            tried = [filled_in(offer, Random(0)) for _, offer in moves]
            real, other = (all_that_is_sent(family, one, page, seat, tried) for one in (table, twin))
            assert real == other, "What is hidden changes what is sent"
            differed += twin != table
        if not moves:
            break
        kind = rng.choice(sorted({offer["kind"] for _, offer in moves}))
        page, offer = rng.choice([move for move in moves if move[1]["kind"] == kind])
        assert page.post(filled_in(offer, rng, rng.choice(WORDS)), table.step).status == 200
    assert differed > 10


@pytest.mark.parametrize("game", WITH_ACORNS, ids=lambda game: game.words.game)
def test_dealing_again_what_a_seat_cannot_see_changes_nothing_that_it_is_sent(game):
    play_and_compare(game)


@pytest.mark.parametrize("game", WITH_ACORNS, ids=lambda game: game.words.game)
def test_a_leak_as_small_as_a_digest_of_the_state_is_caught(game, monkeypatch):
    state = answers.state

    def leaking(web, visitor, table, *more):
        return state(web, visitor, table, *more) | {"digest": hash(table.match.state) % 7}

    monkeypatch.setattr(answers, "state", leaking)
    with pytest.raises(AssertionError, match="What is hidden"):
        play_and_compare(game)


def test_rearranging_changes_nobody_elses_etag(family):
    family.start("かずあて")
    pages = [Page.of(member) for member in family.members]
    arranger = next(page for page in pages if "arrange" in page.kinds())
    for page in pages:
        page.poll()
    etags = {page: page.poll().headers["etag"] for page in pages}
    arranger.takes("arrange")
    assert {page for page in pages if page.poll(etag=etags[page]).status != 304} == {arranger}
