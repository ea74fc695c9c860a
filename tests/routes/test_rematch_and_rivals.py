import pytest

from tests.promises.rigs import Trouble
from tests.support.page import Page


@pytest.mark.parametrize(("named", "game"), [({}, "omompakaru"), ({"game": "kazuate"}, "kazuate")])
def test_again_is_the_same_game_unless_it_names_one(family, pages, named, game):
    step = pages[family.mama].takes("end")["step"]
    assert pages[family.mama].post({"kind": "again", **named}, step).json["game"] == game


def test_a_turn_begun_on_the_page_is_timed_in_milliseconds_like_lines_events(family, pages):
    family.home.clock.advance(5)
    pages[family.whose_turn()].takes("challenge")
    assert family.table.turn_began_at == family.home.clock() * 1000


def test_whoever_loses_a_race_is_shown_the_table_as_the_winner_left_it():
    trouble = Trouble()
    family = trouble.family
    family.start("おもんぱかる")
    page, step = Page.of(family.mama), family.table.step
    trouble.at("put_item", lambda: family.whose_turn().says("チャレンジ"))
    answer = page.post({"kind": "end"}, step)
    assert (answer.status, answer.json["step"]) == (409, step + 1)
