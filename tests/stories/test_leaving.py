"""Whatever leaving will do, the question says so, in the chat and on the page. And then it does that."""

from dataclasses import replace

import pytest

from chabudai.table.leaving import Sequel
from chabudai.wording.leaving import SEQUELS
from tests.support import kazuate
from tests.support.family import NAMES, Family
from tests.support.omompakaru import win_topic
from tests.support.page import Page


def playing_on(family):
    family.start("おもんぱかる", "みじかく")
    for _ in range(3):
        win_topic(family)
    family.mama.says("つづける")


def only_one_who_is_out_stays(family):
    kazuate.start_playing(family, "コンピューター")
    state = family.state
    hands = (state.hands[0], state.hands[1]._replace(down=()), state.hands[2])
    phase = replace(state.phase, seat=0, stake=hands[0].down[0])
    family.home.store(
        replace(
            family.table, activity=replace(family.table.match, state=replace(state, hands=hands, phase=phase))
        )
    )


def lobby_after_a_deal(family):
    family.start("おもんぱかる", "こども たろう")
    family.mama.says("スタート とりけし")


CASES = {
    "the others play on": (3, lambda f: f.start("おもんぱかる", "こども たろう"), Sequel.GAME_GOES_ON),
    "one of two": (2, lambda f: f.start("おもんぱかる"), Sequel.GAME_STOPS),
    "a parent and child": (1, lambda f: f.start("おもんぱかる", "こども たろう"), Sequel.GAME_STOPS),
    "one of two who have cleared it": (2, playing_on, Sequel.GAME_ENDS),
    "people are left": (3, kazuate.start_playing, Sequel.COMPUTER_STANDS_IN),
    "a computer is left": (
        1,
        lambda f: f.start("かずあて", "こども たろう", "コンピューター"),
        Sequel.COMPUTERS_FINISH,
    ),
    "the other person is out": (2, only_one_who_is_out_stays, Sequel.COMPUTERS_FINISH),
    "a lobby": (2, lobby_after_a_deal, Sequel.LOBBY_STAYS),
    "the last of a lobby": (1, lobby_after_a_deal, Sequel.LOBBY_CLOSES),
}
ENDS = (Sequel.GAME_STOPS, Sequel.GAME_ENDS, Sequel.COMPUTERS_FINISH)
FINAL = (Sequel.GAME_ENDS, Sequel.COMPUTERS_FINISH)


@pytest.fixture(params=CASES)
def case(request):
    people, begin, sequel = CASES[request.param]
    family = Family(NAMES[:people])
    begin(family)
    return family, sequel


def check_told(family, sequel, told):
    assert SEQUELS[sequel].ja in told
    assert ("たろうも いっしょに ぬける" in told) == any(player.child for player in family.table.players)


def check_done(family, sequel):
    """Returns whether the way back was promised."""
    assert not family.table.seats_of(family.mama.id)
    assert (family.table.match is not None and not family.awaited()) == (sequel in ENDS)
    assert (family.table.activity is None) == (sequel is Sequel.LOBBY_CLOSES)
    return sequel not in (*FINAL, Sequel.LOBBY_CLOSES)


def test_in_the_chat(case):
    family, sequel = case
    seats = family.table.seats_of(family.mama.id)
    check_told(family, sequel, family.mama.says("ぬける🙏"))
    heard = family.mama.taps("はい")
    if check_done(family, sequel):
        family.mama.taps(heard.button("さんか"))
        assert family.table.lobby or (family.awaited() and family.table.seats_of(family.mama.id) == seats)
    else:
        assert "さんか" not in heard.text + str(heard.actions)


def test_on_the_page(case):
    family, sequel = case
    page = Page.of(family.mama)
    state = page.state()
    [offer] = (offer for offer in state["offers"] if offer["kind"] == "leave" and not offer["seats"])
    check_told(family, sequel, offer["consequence"])
    after = page.post(offer, state["step"]).json
    assert any(offer["kind"] == "join" for offer in after["offers"]) == check_done(family, sequel)
    if "join" in page.kinds():
        assert page.takes("join")["my_seats"]
        assert family.table.lobby or family.awaited()


def test_the_bare_word_asks_only_where_there_is_no_way_back(case):
    family, sequel = case
    family.mama.says("ぬける")
    assert bool(family.table.seats_of(family.mama.id)) == (sequel in FINAL)


def test_a_yes_to_a_promise_that_no_longer_holds_asks_again():
    family = Family(NAMES[:2])
    family.start("かずあて", "コンピューター")
    [yes] = family.mama.says("ぬける🙏").actions
    family.papa.says("ぬける")
    assert SEQUELS[Sequel.COMPUTERS_FINISH].ja in family.mama.taps(yes)
    assert family.awaited() == (0,)


def test_the_board_of_a_game_that_a_leaving_stopped_says_how_to_take_it_up():
    family = Family(NAMES[:2])
    family.start("おもんぱかる")
    family.papa.says("ぬける")
    assert "「さんか」で もどれる" in family.mama.says("ようす")
