"""The answer to an act is for the seat and the move that it named, the second time too."""

from types import SimpleNamespace

import pytest

from chabudai.games.kazuate import advice
from chabudai.web.kazuate.view_json import advice_json
from tests.promises.rigs import log_lines
from tests.support import kazuate
from tests.support.page import Page, page_event


@pytest.fixture
def page(family):
    """Mama's, who also plays her child's seat, 3."""
    kazuate.start_playing(family, "こども たろう")
    return Page.of(family.mama)


def test_advice_for_a_child_is_given_again_to_a_copy_of_the_act(family, page):
    step = family.table.step
    first, again = (page.post({"kind": "advice", "seat": 3}, step, "the-same-key").json for _ in range(2))
    assert (first["seat"], first["tell_group"]) == (3, False)
    assert first["advice"] == advice_json(family.view(3))
    assert again == first


@pytest.mark.parametrize(
    ("chance", "certain", "percent"),
    [(1, True, 100), (0.999, False, 99), (0.5, False, 50), (0.001, False, 1)],
)
def test_advice_says_100_percent_only_when_it_is_certain_and_never_0(monkeypatch, chance, certain, percent):
    call = SimpleNamespace(seat=1, animal=0, value=5)
    best = SimpleNamespace(call=call, chance=chance, certain=certain, reasons=())
    monkeypatch.setattr(advice, "advise", lambda view: best)
    assert advice_json(None)["percent"] == percent


def test_a_practice_game_is_in_the_groups_language_and_the_answer_stays_with_its_seat(family, page):
    family.mama.says("English")
    answer = page.post({"kind": "practice", "game": "kazuate", "seat": 3}, 0).json
    assert (answer["seat"], Page(family.home, answer["token"]).state()["language"]) == (3, "en")


def test_ready_needs_no_row(family):
    family.start("かずあて")
    assert Page.of(family.mama).post({"kind": "ready", "seat": 0}, family.table.step).status == 200
    assert family.state.phase.ready == (0,)


def test_an_act_that_changes_nothing_is_logged_as_answered(family, capsys):
    family.start("かずあて")
    log_lines(capsys)
    row = family.view(0).phase.own_row
    Page.of(family.mama).post({"kind": "arrange", "seat": 0, "row": row}, family.table.step)
    assert [line["outcome"] for line in log_lines(capsys)] == ["answered"]


def test_a_rematch_whose_hands_went_has_called_everyone(family, page):
    page.takes("end")
    page.takes("again")
    used = family.line.quota.used
    family.home.pass_hours(3)
    assert family.line.quota.used == used


@pytest.mark.parametrize(("length", "status"), [(7, 400), (8, 200), (64, 200), (65, 400)])
def test_a_key_has_8_to_64_characters(family, page, length, status):
    answer = page.post({"kind": "end"}, family.table.step, "k" * length)
    assert (answer.status, "8 to 64" in answer.body) == (status, status == 400)


def test_a_request_has_no_more_time_than_lambda_has_left(family, page):
    ending = SimpleNamespace(get_remaining_time_in_millis=lambda: 1000)
    assert family.home.webhook(page_event("GET", "/table/state", page.token), ending)["statusCode"] == 500
