"""What the page is told beside the game itself."""

from dataclasses import replace

import pytest

from chabudai.app.wiring import build_web
from chabudai.event_log import EventLog
from chabudai.games.kazuate.moves import Ready, TakeAdvice
from chabudai.service import commands as c
from chabudai.service.actor import Actor
from chabudai.service.page_access import Visitor
from chabudai.service.request import Request
from chabudai.table import match
from chabudai.table.model import Grant
from chabudai.web import answers
from tests.table.tables import GAMES, MAMA, PAPA, TARO, dealt, moment


@pytest.fixture
def table():
    table = dealt("kazuate", (MAMA, PAPA, TARO))
    for seat in range(3):
        table = match.play(table, GAMES["kazuate"], seat, Ready(), moment())
    return replace(table, grants=(Grant("papa", "U2", None, 0), Grant("taro", "U1", "たろう", 0)))


@pytest.fixture
def shown(family):
    web = build_web(family.home.bot)
    request = Request(web.service, Actor("U1"), "key", 0, web.service.deadline(None, 9), EventLog(""))
    seen_at = dict.fromkeys(("papa", "taro"), request.now)
    return lambda table, made=None: answers.state(web, Visitor(request, table, seen_at), table, 1, made)


def test_it_says_who_is_here_and_which_children_have_their_own_screens(shown, table):
    answer = shown(table)
    assert (answer["here"], answer["own_screens"]) == ((1, 2), (2,))


def test_advice_is_only_in_the_answer_to_asking_for_it(shown, table):
    assert ["advice" in shown(table, made) for made in (None, c.Play("kazuate", 0, TakeAdvice()))] == [
        False,
        True,
    ]


@pytest.mark.parametrize(("kind", "is_offered"), [("group", True), ("practice", False)])
def test_practice_is_offered_anywhere_but_in_practice(shown, table, kind, is_offered):
    assert (
        any(offer["kind"] == "practice" for offer in shown(replace(table, kind=kind))["offers"]) == is_offered
    )
