"""What the room sees of faces, stamps and a long topic."""

import pytest

from bench.home.computer import GAMES
from tests.home.screens import LAPTOP, Screen


@pytest.fixture
def open_screen(browser):
    screens = []

    def open_screen(*args):
        screens.append(Screen(browser, *args))
        return screens[-1]

    yield open_screen
    for screen in screens:
        screen.context.close()
    assert [error for screen in screens for error in screen.errors] == []


def test_every_hint_of_the_longest_topic_can_be_read_across_the_room(computer, people, open_screen):
    computer.deal("omompakaru", people)
    for _ in range(30):
        mover = people[GAMES.waiting(computer.table()).seats[0]]
        computer.page.takes(mover, "hint_and_answer", text="ひとくち サイズ")
    screen = open_screen(computer.screen_link, LAPTOP)
    screen.until(".clue >> nth=29")
    assert screen.unreadable() == []


def test_someone_comes_back_by_their_face_and_cheers_on_the_big_screen(computer, people, open_screen):
    computer.deal("kazuate", people)
    computer.page.takes(people[1], "face", choice="🚀")
    screen, phone = open_screen(computer.screen_link, LAPTOP), open_screen(computer.join_link)
    phone.until(".known button:has-text('🚀')").tap()
    screen.until(".notice:has-text('🚀')")
    screen.press("[data-confirms=true]")
    phone.press("[data-repeats=haha]")
    screen.until(".nameplate:has-text('🚀') .stamped:has-text('😂')")
