"""The scrapbook keeps each day that has ended, for as long as its group, and erasing reaches all of it."""

from datetime import date

import pytest

from chabudai.playground.clock import DAY
from chabudai.service import commands as c
from chabudai.service import erasure
from chabudai.service.today import reading, scrapbook
from chabudai.today.moves import AddChild, TakeOut
from tests.service.desk import GROUP
from tests.today.household import MAMA, PAPA, words_in

JANUARY = f"scrapbook#{GROUP}#2027-01"


def play_days(house, days, every=1):
    for _ in range(days):
        house.answer(MAMA, "たこ")
        house.answer(PAPA, "いか")
        house.round_after(every * DAY)


def keys(house):
    return sorted(key for key in house.memory.items if "scrapbook" in key)


def test_a_day_goes_into_its_own_month_and_out_of_the_table(house):
    house.set_clock("2027-02-01 03:00")
    play_days(house, 2)
    assert [day.date for day in house.scrapbook()] == [date(2027, 1, 31), date(2027, 2, 1)]
    assert reading.months(house.request(), house.table) == ["2027-01", "2027-02"]
    assert "たこ" not in repr(house.table)


def test_a_group_that_only_asks_has_no_scrapbook(house):
    house.round_after(DAY)
    assert keys(house) == []


def test_anyone_can_take_out_a_word_of_their_own(house):
    play_days(house, 2)
    house.do(PAPA, TakeOut(date(2027, 1, 1)))
    assert [words_in(day) for day in house.scrapbook()] == [[["たこ"]], [["たこ"], ["いか"]]]


@pytest.mark.parametrize("days_later", [0, 1])
def test_an_unsend_reaches_a_word(house, days_later):
    house.answer(MAMA, "ないしょ", message_id="m1")
    house.answer(PAPA, "いか", message_id="m2")
    house.round_after(days_later * DAY)
    erasure.unsend(house.request(MAMA), GROUP, "m1")
    assert ("ないしょ" in house.stored(), "いか" in house.stored()) == (False, True)


def test_forgetting_reaches_a_year_of_words_and_the_topics_about_them(house):
    house.do(MAMA, AddChild("けんた"))
    house.answer(MAMA, "くじら", "けんた")
    play_days(house, 53, every=7)
    assert any(day.about and day.about.name == "ママ" for day in house.scrapbook())
    house.answer(MAMA, "たこ")
    erasure.forget_everywhere(house.request(MAMA), MAMA)
    assert [trace for trace in ("U1", "ママ", "けんた") if trace in house.stored()] == []
    assert [words_in(day) for day in house.scrapbook()] == [[["いか"]]] * 53
    assert any("だれかさん" in day.title.ja for day in house.scrapbook())


def test_forgetting_finds_someone_who_answered_once_years_ago(house):
    house.answer(MAMA, "ないしょ")
    for _ in range(40):
        house.round_after(20 * DAY)
        house.answer(PAPA, "いか")
    assert words_in(house.scrapbook()[0]) == [["ないしょ"]]
    erasure.forget_everywhere(house.request(MAMA), MAMA)
    assert "ないしょ" not in house.stored()


def test_a_slow_copy_of_a_day_does_not_bring_back_what_was_erased(house):
    house.answer(MAMA, "ないしょ")
    house.answer(PAPA, "いか")
    slow = house.table.today.open
    house.round_after(DAY)
    erasure.forget_everywhere(house.request(MAMA), MAMA)
    scrapbook.file(house.request(), GROUP, slow)
    assert "ないしょ" not in house.stored()


def test_a_day_that_was_filed_too_soon_is_filed_again(house):
    house.answer(MAMA, "ないしょ")
    scrapbook.file(house.request(), GROUP, house.table.today.open)
    assert house.scrapbook() == []
    house.do(MAMA, TakeOut(date(2027, 1, 1)))
    house.round_after(DAY)
    assert "ないしょ" not in house.stored()


def test_it_goes_when_the_bot_is_removed(house):
    play_days(house, 3, every=20)
    erasure.forget_group(house.request(), GROUP)
    assert keys(house) == []


def test_a_day_that_is_filed_as_the_bot_is_removed_goes_at_the_next_round(house):
    house.answer(MAMA, "ないしょ")
    slow = house.table.today.open
    erasure.forget_group(house.request(), GROUP)
    scrapbook.file(house.request(), GROUP, slow)
    house.round_after(1)
    assert keys(house) == []


def test_it_goes_a_year_after_the_group_last_used_the_bot(house):
    house.answer(MAMA, "たこ")
    for _ in range(364):
        house.round_after(DAY)
    assert len(house.scrapbook()) == 1
    house.round_after(DAY)
    assert keys(house) == []


def test_a_year_of_days_leaves_the_table_no_larger(house):
    sizes = []
    for _ in range(120):
        play_days(house, 1, every=3)
        sizes.append(len(house.memory.items[f"table#{GROUP}"]["body"]["S"]))
    assert max(sizes[10:]) - min(sizes[10:]) < 60


def test_a_fresh_start_after_damage_takes_the_scrapbook_up_again(house):
    play_days(house, 2)
    house.memory.items[f"table#{GROUP}"]["body"] = {"S": "{"}
    house.gather()
    house.round_after(5 * DAY)
    house.ask()
    assert len(house.scrapbook()) == 2
    erasure.forget_everywhere(house.request(PAPA), PAPA)
    assert [words_in(day) for day in house.scrapbook()] == [[["たこ"]]] * 2


def test_forgetting_at_a_damaged_table_takes_the_scrapbook_with_it(house):
    play_days(house, 2)
    house.memory.items[f"table#{GROUP}"]["body"] = {"S": "{"}
    erasure.forget_everywhere(house.request(PAPA), PAPA)
    assert keys(house) == []


def test_a_damaged_month_stays_until_someone_in_it_is_forgotten(house):
    play_days(house, 2, every=31)
    house.memory.items[JANUARY]["body"]["S"] += "}"
    assert len(house.scrapbook()) == 1
    house.send("U3", c.ForgetMe())
    assert JANUARY in keys(house)
    house.send(PAPA, c.ForgetMe())
    assert "U2" not in repr([house.memory.items[key] for key in keys(house)])


def test_a_damaged_list_of_months_is_made_again(house):
    play_days(house, 2, every=31)
    house.memory.items[f"scrapbook#{GROUP}"]["body"] = {"S": "{"}
    assert len(house.scrapbook()) == 2
