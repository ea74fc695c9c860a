"""Each way that a route says no: its status, the code that the page goes by, and the log."""

import pytest

from tests.promises.rigs import log_lines
from tests.support.family import Family
from tests.support.page import Page, ask


def error_of(answer):
    assert answer.json["message"].endswith(".")
    return answer.status, answer.json["error"]


@pytest.fixture
def family(liff_family):
    liff_family.start("おもんぱかる", "こども たろう")
    return liff_family


@pytest.fixture
def page(family):
    return Page.of(family.mama)


def sign_in(family, person, chat=None, **changes):
    handle = family.home.bot.service.links.handle((chat or family.group).id)
    body = {"table": handle, "id_token": family.line.login.id_token(person)}
    return ask(family.home, "POST", "/table/liff", body=body | changes)


def test_a_look_is_turned_away_with_a_code(family, page):
    assert error_of(ask(family.home, "GET", "/table/nothing")) == (404, "not_found")
    assert error_of(ask(family.home, "GET", "/table/state")) == (401, "dead_link")
    assert error_of(page.poll(seat=1)) == (403, "not_your_seat")


@pytest.mark.parametrize(("header", "status"), [("bearer  {} ", 200), ("Basic {}", 401), ("{}", 401)])
def test_a_token_counts_only_as_a_bearers(family, page, header, status):
    assert ask(family.home, "GET", "/table/state", authorization=header.format(page.token)).status == status


def test_a_childs_link_is_given_for_a_childs_seat_only(family, page):
    assert page.child_link(3).status == 200
    assert error_of(page.child_link(0)) == (403, "not_your_seat")
    assert error_of(ask(family.home, "GET", "/table/child-link", page.token)) == (400, "malformed")


def test_signing_in_is_turned_away_with_a_code_and_each_try_is_logged(family, capsys):
    papa, stranger = family.papa.person, family.line.world.add_person("よそ")
    log_lines(capsys)
    assert sign_in(family, papa).status == 200
    refused = [
        sign_in(family, papa, id_token="made up"),
        sign_in(family, papa, id_token="あ"),
        sign_in(family, papa, table=None),
        sign_in(family, stranger),
        sign_in(family, papa, chat=papa.chat),
        ask(Family().home, "POST", "/table/liff", body={}),
    ]
    errors = [(401, "not_signed_in"), *[(400, "malformed")] * 2, *[(403, "not_a_member")] * 2]
    assert [error_of(answer) for answer in refused] == [*errors, (404, "not_found")]
    assert [(line["kind"], line["outcome"]) for line in log_lines(capsys)] == [
        ("page", outcome) for outcome in ("answered", *(code for _, code in errors), "not_found")
    ]


@pytest.mark.parametrize(
    ("spoilt", "error"),
    [({"body": {"S": "{"}}, (401, "damaged")), ({"format": {"N": "99"}}, (503, "newer_format"))],
)
def test_a_table_that_cannot_be_read_says_so_by_link_and_by_liff(family, page, spoilt, error):
    family.home.dynamodb.items[f"table#{family.group.id}"] |= spoilt
    assert [error_of(page.poll()), error_of(sign_in(family, family.papa.person))] == [error] * 2


def test_a_look_that_fails_raises_the_alarm(family, page, capsys, monkeypatch):
    monkeypatch.setattr(family.home.dynamodb, "get_item", lambda **_: 1 / 0)
    log_lines(capsys)
    assert error_of(page.poll()) == (500, "failed")
    (line,) = log_lines(capsys)
    assert (line["level"], line["outcome"]) == ("error", "failed")


def test_an_act_is_logged_by_what_came_of_it(family, page, capsys):
    step = page.state()["step"]
    log_lines(capsys)
    for key, offer in [
        ("first-key", {"kind": "end"}),
        ("first-key", {"kind": "end"}),
        ("second-key", {"kind": "end"}),
        ("third-key", {"kind": "practice", "game": "kazuate"}),
        ("fourth-key", {"kind": "forget"}),
    ]:
        page.post(offer, step, key)
    outcomes = [line["outcome"] for line in log_lines(capsys)]
    assert outcomes == ["saved", "duplicate", "refused", "answered", "erased"]
