"""Giving, changing and taking out a word, and who may see it."""

from dataclasses import replace
from datetime import date

import pytest

from chabudai.games.base import Refused
from chabudai.playground.clock import DAY
from chabudai.service import commands as c
from chabudai.service import door, erasure
from chabudai.service.actor import Actor
from chabudai.service.admission import ADMISSIONS
from chabudai.service.today import reading
from chabudai.table import grants
from chabudai.today.moves import MOST_AUTHORS, MOST_PEOPLE, AddChild, Ask, Give, See, TakeOut
from tests.games.acorns.rules import Gather
from tests.service.desk import GROUP
from tests.today.household import BAABA, MAMA, PAPA, Household, words_in

NEW_YEAR = date(2027, 1, 1)


def refusal(call, *arguments, **how):
    with pytest.raises(Refused) as caught:
        call(*arguments, **how)
    return caught.value.reason.name


def test_whoever_has_not_answered_sees_only_who_has(house):
    house.answer(MAMA, "ないしょ")
    for shown in (house.view(PAPA), house.view(None), house.ask(), house.scrapbook()):
        assert "ないしょ" not in repr(shown)
    assert [author.name for author in house.view(PAPA).answered] == ["ママ"]


def test_answering_shows_who_thought_alike_however_they_spelled_it(house):
    for who, text in ((BAABA, "たこ"), (MAMA, "林檎"), (PAPA, "リンゴ")):
        house.answer(who, text)
    assert words_in(house.view(BAABA)) == [["林檎", "リンゴ"], ["たこ"]]


def test_a_picture_is_its_word_in_either_language(house):
    emoji, word = house.view(MAMA).pictures[0]
    for who, text in ((MAMA, word.ja), (PAPA, word.en), (BAABA, emoji)):
        house.answer(who, text)
    assert [[said.emoji for said in group] for group in house.view(MAMA).groups] == [[emoji] * 3]


def test_each_has_the_pictures_in_an_order_of_their_own(house):
    orders = [house.view(who).pictures for who in (MAMA, PAPA, BAABA)]
    assert len(set(orders)) == 3
    assert len(set(map(frozenset, orders))) == 1


def test_a_word_can_be_changed_only_while_it_is_the_only_one(house):
    house.answer(MAMA, "たこ")
    house.answer(MAMA, "いか")
    house.answer(PAPA, "えび")
    assert [refusal(house.answer, who, "かに") for who in (MAMA, PAPA)] == ["WORD_IS_FIXED"] * 2
    assert words_in(house.view(MAMA)) == [["いか"], ["えび"]]
    assert not house.view(MAMA).may_give


def test_a_word_that_its_correction_overtook_does_not_count(house):
    house.do(MAMA, See())
    now = int(house.clock()) * 1000
    house.do(MAMA, Give("いか"), sent_at=now + 900)
    house.do(MAMA, Give("たこ"), sent_at=now + 800)
    assert house.view(MAMA).mine.text == "いか"


@pytest.mark.parametrize("days_later", [0, 1])
def test_taking_out_never_reaches_a_word_that_was_sent_after_it(house, days_later):
    house.answer(MAMA, "たこ")
    now = int(house.clock()) * 1000
    house.do(MAMA, Give("いか"), sent_at=now + 900)
    house.clock.advance(days_later * DAY)
    assert refusal(house.do, MAMA, TakeOut(NEW_YEAR), sent_at=now + 800) == "TOO_LATE"
    house.clock.advance(DAY)
    assert [words_in(day) for day in house.scrapbook()] == [[["いか"]]]


def test_a_word_taken_out_after_seeing_another_cannot_be_given_again(house):
    house.answer(MAMA, "たこ")
    house.do(MAMA, TakeOut(NEW_YEAR))
    house.answer(MAMA, "いか")
    house.answer(PAPA, "えび")
    house.do(PAPA, TakeOut(NEW_YEAR))
    assert refusal(house.answer, PAPA, "いか") == "WORD_WAS_TAKEN_OUT"
    assert refusal(house.answer, MAMA, "えび") == "WORD_IS_FIXED"
    assert "えび" not in house.stored()
    assert house.view(PAPA).groups == ()


@pytest.mark.parametrize(("text", "reason"), [("\u3164\u200b", "WORD_NEEDED"), ("あ" * 41, "WORD_TOO_LONG")])
def test_a_word_must_show_and_be_short(house, text, reason):
    assert refusal(house.answer, MAMA, text) == reason


def test_six_words_at_once_all_count():
    house = Household()
    house.directory.members |= {"U4": "じいじ", "U5": "おじさん", "U6": "おばさん"}
    for who in house.directory.members:
        house.do(who, See())
    store, put = house.service.store, house.service.store.put
    rivals = [who for who in house.directory.members if who != MAMA]

    def after_a_rival(item, deadline):
        if item.key.startswith("table#") and rivals:
            house.do(who := rivals.pop(), Give(who))
        put(item, deadline)

    store.put = after_a_rival
    house.do(MAMA, Give(MAMA))
    assert sorted(words_in(house.view(MAMA))) == [[who] for who in house.directory.members]


def test_a_table_remembers_only_so_many_who_have_ever_answered(house):
    def visits(number):
        house.directory.members[guest := f"U{100 + number}"] = "きゃく"
        house.answer(guest, "たこ")
        house.send(None, c.MembersLeft((guest,)))
        house.clock.advance(DAY)

    house.answer(MAMA, "たこ")
    for number in range(1, MOST_AUTHORS):
        visits(number)
    assert refusal(visits, MOST_AUTHORS) == "TOO_MANY_PEOPLE"
    house.answer(MAMA, "いか")
    assert house.view(MAMA).mine.text == "いか"


def test_renaming_children_makes_no_room_for_more_words_in_a_day(house):
    def answers_and_takes_it_out(name):
        house.send(MAMA, c.Rename(name, 2))
        house.do(MAMA, AddChild(other := f"{name}くん"))
        house.answer(MAMA, "たこ", other)
        house.do(MAMA, TakeOut(NEW_YEAR, other))
        house.send(MAMA, c.Rename(other, 2))

    house.gather()
    house.answer(MAMA, "たこ", "たろう")
    for number in range(1, MOST_PEOPLE):
        answers_and_takes_it_out(f"こ{number}")
    assert refusal(answers_and_takes_it_out, "はな") == "TOO_MANY_PEOPLE"


def test_a_word_is_for_the_topic_that_was_shown_in_private(house):
    assert refusal(house.do, MAMA, Give("たこ")) == "TOPIC_NOT_SEEN"
    house.do(MAMA, Give("たこ", NEW_YEAR))
    assert house.view(MAMA).mine.text == "たこ"


def test_the_day_ends_at_four(house):
    house.do(PAPA, See())
    house.set_clock("2027-01-02 03:59:59")
    house.answer(MAMA, "たこ")
    assert house.scrapbook() == []
    house.set_clock("2027-01-02 04:00")
    assert [words_in(day) for day in house.scrapbook()] == [[["たこ"]]]
    assert refusal(house.do, PAPA, Give("いか")) == "DAY_IS_OVER"
    assert refusal(house.do, PAPA, Give("いか", NEW_YEAR)) == "DAY_IS_OVER"
    assert "いか" not in house.stored()


def test_a_word_that_was_on_its_way_is_not_put_under_the_next_topic(house):
    house.do(PAPA, See())
    house.set_clock("2027-01-02 03:59:59")
    sent_at = int(house.clock()) * 1000
    house.set_clock("2027-01-02 04:00:30")
    house.do(PAPA, See())
    assert refusal(house.do, PAPA, Give("いか"), sent_at=sent_at) == "TOPIC_NOT_SEEN"


def test_a_first_word_that_the_round_overtakes_at_four_is_not_put_under_another_topic(house):
    house.do(PAPA, See())
    house.set_clock("2027-01-02 03:59:59")
    slow = house.request(PAPA)
    house.round_after(1)
    assert refusal(door.command, slow, GROUP, c.Daily(Give("いか", NEW_YEAR))) == "DAY_IS_OVER"


def test_moving_the_time_zone_west_opens_no_date_twice(house):
    house.answer(MAMA, "たこ")
    house.do(MAMA, TakeOut(NEW_YEAR))
    house.set_clock("2027-01-02 04:00")
    house.service = replace(house.service, time_zone="Europe/London")
    house.answer(PAPA, "いか")
    house.round_after(2 * DAY)
    assert [(day.date.day, words_in(day)) for day in house.scrapbook()] == [(2, [["いか"]])]


def test_a_word_that_was_sent_a_moment_before_the_topic_went_out_is_not_for_it(house):
    now = int(house.clock()) * 1000
    house.clock.advance(0.5)
    house.do(PAPA, See(), sent_at=now - 5000)
    assert refusal(house.do, PAPA, Give("いか"), sent_at=now + 200) == "TOPIC_NOT_SEEN"


@pytest.mark.parametrize(("eve", "hours"), [("2027-03-13", 23), ("2027-11-06", 25)])
def test_a_day_follows_the_familys_clock_when_that_is_changed(eve, hours):
    house = Household(time_zone="America/New_York")
    house.set_clock(f"{eve} 04:00")
    house.answer(MAMA, "たこ")
    house.clock.advance(hours * 3600 - 1)
    assert house.ask().today.date.isoformat() == eve
    house.clock.advance(1)
    post = house.ask()
    assert (post.last.date.isoformat(), (post.today.date - post.last.date).days) == (eve, 1)


def test_a_child_answers_through_a_parents_phone_and_sees_nothing_by_the_parents_word(house):
    assert refusal(house.answer, MAMA, "たこ", "たろう") == "NO_SUCH_CHILD"
    house.do(MAMA, AddChild("たろう"))
    house.answer(MAMA, "ないしょ")
    assert "ないしょ" not in repr(house.view(MAMA, "たろう"))
    house.answer(MAMA, "たこ", "たろう")
    assert words_in(house.view(MAMA, "たろう")) == [["ないしょ"], ["たこ"]]
    assert refusal(house.answer, PAPA, "いか", "たろう") == "NO_SUCH_CHILD"


def test_a_childs_link_answers_for_that_child_and_does_nothing_else(house):
    house.gather()
    child = house.by_link(MAMA, "たろう")
    house.do(child, Give("たこ", NEW_YEAR))
    assert [author.name for author in house.view(PAPA).answered] == ["たろう"]
    for move in (Ask(True), AddChild("はな"), Give("いか", NEW_YEAR, "はな")):
        assert refusal(house.do, child, move) == "ASK_A_PARENT"


def test_a_child_who_is_renamed_keeps_their_word(house):
    house.gather()
    house.answer(MAMA, "たこ", "たろう")
    house.send(MAMA, c.Rename("たーくん", 2))
    assert house.view(MAMA, "たーくん").mine.text == "たこ"
    assert reading.children_of(house.table, Actor(MAMA)) == ["たーくん"]


def test_membership_is_checked_once_and_again_after_leaving(house):
    assert refusal(house.do, "U9", See()) == "NOT_IN_THE_GROUP"
    house.do(PAPA, See())
    del house.directory.members[PAPA]
    house.do(PAPA, Give("たこ"))
    house.send(None, c.MembersLeft((PAPA,)))
    assert refusal(house.do, PAPA, See()) == "NOT_IN_THE_GROUP"


def test_answering_renews_the_link_and_the_groups_admission():
    house = Household(passphrase="ひらけごま")
    house.send(MAMA, c.TryPassphrase("ひらけごま"))
    house.answer(MAMA, "たこ")
    link = grants.held_by(house.table, MAMA).id
    for _ in range(15):
        house.clock.advance(29 * DAY)
        house.answer(MAMA, "たこ")
    assert grants.held_by(house.table, MAMA).id == link
    assert house.listed(MAMA) == (GROUP,)
    assert ADMISSIONS.load(house.request(), "").value[0].groups == ((GROUP, house.clock() // DAY),)


def test_it_runs_beside_a_game_and_touches_nothing_of_it(house):
    house.deal()
    before = house.table
    house.answer(PAPA, "たこ")
    after = house.table
    assert (after.step, after.activity, after.owed) == (before.step, before.activity, before.owed)
    house.send(MAMA, c.Play("acorns", 0, Gather()), step=before.step)
    assert house.view(PAPA).mine.text == "たこ"


def test_a_word_that_comes_after_its_own_unsend_is_not_taken(house):
    house.do(MAMA, See())
    erasure.unsend(house.request(MAMA), GROUP, "m1")
    assert refusal(house.do, MAMA, Give("たこ"), message_id="m1") == "UNSENT"


@pytest.mark.parametrize("command", [c.Daily(See()), c.Daily(Give("たこ", NEW_YEAR)), c.GrantLink()])
def test_what_was_on_its_way_does_not_bring_back_someone_who_was_forgotten_by_their_link(house, command):
    house.do(PAPA, See())
    sent_at = house.request().sent_at
    house.send(house.by_link(PAPA), c.ForgetMe())
    assert refusal(house.send, PAPA, command, sent_at=sent_at) == "TOO_LATE"
    assert PAPA not in house.stored()


def test_it_does_not_begin_a_damaged_table_afresh(house):
    house.memory.items[f"table#{GROUP}"]["body"] = {"S": "{"}
    assert refusal(house.do, MAMA, Ask()) == "DAMAGED"
    assert house.table.is_damaged
