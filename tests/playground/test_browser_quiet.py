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
