"""The evening of `make bench`, in the chats alone."""

import pytest

from bench.evening import goals, in_chats
from bench.evening.figures import figures
from bench.evening.scripts import GAMES
from tests.support.drawn_chat import DrawnChat


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_the_chats_fills_no_more_screens_than_its_goal(browser, game):
    phone = DrawnChat(browser)
    goal = goals.quiet(game, figures([in_chats.play(game, seed=0)], phone))
    phone.page.close()
    assert goal.met, str(goal)


def test_a_month_is_counted_through_each_stretch_of_the_quota_rule():
    assert in_chats.games_a_month(lambda used: 3) == 66
    assert in_chats.games_a_month(lambda used: 25 if used < 50 else 10 if used < 100 else 4) == 2 + 5 + 25
