"""What a table of format 2 had yet to tell is told after the upgrade, and nothing else is."""

import json

import pytest

from tests.support.family import Family, Heard
from tests.support.page import Page
from tests.upgrades.evening import PASSPHRASE
from tests.upgrades.record import FIXTURES
from tests.upgrades.restoring import restore


def upgraded(name, **telling):
    """The family of a fixture, with other marks of telling than it was recorded with."""
    fixture = json.loads((FIXTURES / "format-2" / f"{name}.json").read_text(encoding="utf-8"))
    item = next(item for item in fixture["items"] if item["pk"]["S"] == f"table#{fixture['group']}")
    table = json.loads(item["body"]["S"]) | {"reminders": True}
    if telling:
        table["activity"]["telling"] |= telling
    item["due_at"] = {"N": str(table["used_at"])}
    item["body"] = {"S": json.dumps(table)}
    family = Family([], passphrase=PASSPHRASE, seed=99)
    restore(family, fixture)
    return family


def pushed_within(family, hours):
    family.home.pass_hours(hours)
    return [call.json["to"] for call in family.line.calls_to("push") if call.status == 200]


def test_a_wait_that_was_called_stays_untold_and_is_not_called_again():
    family = upgraded("page-untold")
    assert pushed_within(family, 3) == []
    other = next(member for member in family.members if member is not family.whose_turn())
    assert Page.of(other).state()["untold"]


@pytest.mark.parametrize("marks", [{"called_wait": 1}, {"uncalled": [0, 1, 2, 3]}])
def test_a_call_that_was_owed_is_made_once(marks):
    family = upgraded("page-untold", **marks)
    assert pushed_within(family, 3) == [family.whose_turn().id]


def test_a_result_that_was_owed_goes_to_the_group():
    family = upgraded("kazuate-finished", told_wait=20, told_progress=19)
    assert pushed_within(family, 3) == [family.group.id]


def test_the_last_games_result_and_the_moves_that_were_missed_come_with_the_next_board():
    family = upgraded("page-untold", last_ending="たろうの かち！")
    heard = family.mama.says("ようす")
    assert "たろうの かち！" in heard
    assert family.state.clues[-1].answer.text in heard
    assert "たろうの かち！" not in family.mama.says("ようす")


def test_a_departure_is_told_and_a_reminder_that_went_does_not_go_again():
    family = upgraded("reminded-after-a-leaving")
    assert pushed_within(family, 48) == []
    assert family.table.players[2].name in Heard(family.mama.says("ようす").messages[:1])


def test_a_reminder_that_was_owed_comes_and_no_hand_comes_twice():
    family = upgraded("omompakaru-turn")
    assert pushed_within(family, 23) == []
    assert pushed_within(family, 25) == [family.whose_turn().id]


def test_an_expiry_that_was_untold_is_told_once_to_a_move_that_may_be_talk():
    family = upgraded("expired")
    assert "かたづけたよ" in family.mama.says("もどす")
    assert not family.mama.says("もどす")
