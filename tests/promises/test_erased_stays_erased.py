"""An event that comes after an erasure, though it was sent before, brings nothing back."""

from itertools import count

import pytest

from chabudai.playground.clock import DAY
from chabudai.table.history import MOST_REMEMBERED
from tests.promises.rigs import (
    Trouble,
    a_hint,
    bot_leaves,
    expire,
    is_forgotten,
    items,
    leaves_the_group,
    list_key,
    listed,
    log_lines,
    remembered,
    table_key,
    typed,
)
from tests.simulation.faults import Death
from tests.support.family import NAMES, Family
from tests.support.page import Page


@pytest.fixture(params=[False, True], ids=["delayed", "redelivered"])
def arrives(request):
    def deliver(family, event):
        assert family.home.deliver(event, redelivery=request.param) == 200
        return family.home.stored()

    return deliver


def unsent_word(family):
    family.start("おもんぱかる")
    family.whose_turn().says("チャレンジ")
    word = typed(family.mama, "ごりら", privately=True)
    family.mama.unsends(word["message"]["id"], privately=True)
    return word


def unsends_chatter(member):
    member.says("ごはんだよ")
    member.unsends(member.last_message_id)


def test_a_word_is_not_stored_after_its_unsend(family, arrives):
    assert "ごりら" not in arrives(family, unsent_word(family))
    family.mama.whispers("りんご")
    assert family.view(0).word == "りんご"


def test_nor_quoted_in_a_question(family):
    word = unsent_word(family)
    family.mama.whispers("りんご")
    assert "ごりら" not in repr(family.hears(family.mama.person.chat, word).messages)


def test_nor_is_an_answer_in_the_group(family, arrives):
    family.start("おもんぱかる")
    hint = a_hint(family)
    family.whose_turn().unsends(hint["message"]["id"])
    arrives(family, hint)
    assert family.state.clues == ()


def test_nor_a_word_that_waited_in_a_button(family):
    family.start("おもんぱかる", "こども たろう")
    family.whose_turn().says("チャレンジ")
    button = family.mama.whispers("ごりら").button("たろう")
    family.mama.unsends(family.mama.last_message_id, privately=True)
    assert "とりけされた" in family.mama.taps(button, privately=True)
    assert "ごりら" not in family.home.stored()


def test_nor_a_word_that_is_being_saved_as_its_unsend_arrives():
    trouble = Trouble()
    family = trouble.family
    family.start("おもんぱかる")
    family.whose_turn().says("チャレンジ")
    word = typed(family.mama, "ごりら", privately=True)
    trouble.at("put_item", lambda: family.mama.unsends(word["message"]["id"], privately=True))
    assert family.home.deliver(word) == 200
    assert "ごりら" not in family.home.stored()


def test_an_unsend_leaves_a_digest_for_a_day_and_the_word_stays_out_after_it(family, arrives):
    word = unsent_word(family)
    (digest,) = (seen.key for seen in remembered(family) if seen.what == "unsent")
    assert word["message"]["id"] not in family.home.stored()
    family.home.pass_hours(24)
    assert digest not in repr(family.table)
    expire(family.home)
    assert digest not in family.home.stored()
    assert "ごりら" not in arrives(family, word)


def test_many_unsends_keep_the_item_small_and_let_no_word_in(family, arrives):
    word = unsent_word(family)
    for _ in range(MOST_REMEMBERED + 10):
        unsends_chatter(family.papa)
    assert len(remembered(family)) == MOST_REMEMBERED
    assert "ごりら" not in arrives(family, word)


def test_unsending_chatter_is_not_logged_as_saved_and_with_no_game_on_writes_nothing(family, capsys):
    unsends_chatter(family.mama)
    assert family.home.stored() == "[]"
    family.start("おもんぱかる")
    log_lines(capsys)
    unsends_chatter(family.mama)
    assert [line["outcome"] for line in log_lines(capsys)] == ["ignored"] * 2


@pytest.mark.parametrize("privately", [False, True])
@pytest.mark.parametrize("words", ["さんか", "かずあて", "こども たろう"])
def test_a_lost_join_seats_nobody_after_their_forget_me(family, arrives, words, privately):
    family.mama.says("かずあて")
    lost = typed(family.papa, words)
    is_forgotten(family.papa, privately)
    assert family.papa.id not in arrives(family, lost)
    family.papa.says("さんか")
    assert family.table.seats_of(family.papa.id)


@pytest.mark.parametrize("words", ["さんか", "こども たろう"])
def test_nor_after_they_were_forgotten_on_that_tables_page(family, arrives, words):
    family.start("おもんぱかる")
    lost = typed(family.papa, words)
    family.home.clock.advance(1)
    Page.of(family.papa).takes("forget")
    assert family.papa.id not in arrives(family, lost)


def test_forget_me_on_another_groups_page_does_not_keep_a_join_out(family, arrives):
    there = Family([family.papa, "あね", "いもうと"], home=family.home)
    there.start("おもんぱかる")
    family.mama.says("かずあて")
    lost = typed(family.papa, "さんか")
    family.home.clock.advance(1)
    Page.of(there.mama).takes("forget")
    arrives(family, lost)
    assert listed(family.papa) == {family.group.id}
    assert family.table.seats_of(family.papa.id)


@pytest.mark.parametrize("words", ["かずあて", "English"])
def test_a_lost_message_opens_no_practice_table_after_forget_me(family, arrives, words):
    lost = typed(family.papa, words, privately=True)
    is_forgotten(family.papa)
    assert family.papa.id not in arrives(family, lost)


@pytest.mark.parametrize("words", ["こども たろう", "なまえ たろう"])
def test_a_lost_name_stays_out_though_its_sender_has_come_back(family, arrives, words):
    family.gather("かずあて")
    lost = typed(family.papa, words)
    is_forgotten(family.papa)
    family.papa.says("さんか")
    assert "たろう" not in arrives(family, lost)


@pytest.mark.parametrize("has_lobby", [False, True])
@pytest.mark.parametrize("item", ["their list", "the table"])
def test_a_join_that_is_being_saved_as_forget_me_arrives_leaves_nothing(item, has_lobby):
    trouble = Trouble()
    family = trouble.family
    if has_lobby:
        family.mama.says("かずあて")
    join = typed(family.papa, "かずあて")
    key = list_key(family.papa) if item == "their list" else table_key(family.group)
    trouble.at("put_item", lambda: is_forgotten(family.papa, privately=True), to=key)
    assert family.home.deliver(join) == 200
    assert family.papa.id not in family.home.stored()


@pytest.mark.parametrize(
    ("call", "fault"),
    [
        ("get_item", "death_before"),
        ("put_item", "death_before"),
        ("put_item", "death_after"),
    ],
)
@pytest.mark.parametrize("plays_elsewhere", [False, True])
def test_forget_me_on_the_page_finishes_wherever_it_was_cut_short(call, fault, plays_elsewhere):
    calls_reached = next(n for n in count() if not cut_short_and_sent_again(call, n, fault, plays_elsewhere))
    assert calls_reached > 0


@pytest.mark.parametrize("fault", ["death_before", "death_after"])
def test_so_it_does_when_it_was_cut_short_at_deleting_their_list(fault):
    assert cut_short_and_sent_again("delete_item", 0, fault, plays_elsewhere=False)


def cut_short_and_sent_again(call, calls_before, fault, plays_elsewhere):
    """False if it makes too few such calls to meet the fault."""
    trouble = Trouble()
    family, home = trouble.family, trouble.family.home
    there = Family([family.mama if plays_elsewhere else "おば", "あね"], home=home)
    family.start("おもんぱかる")
    page = Page.of(family.mama)
    there.start("おもんぱかる")
    state, other_game = page.state(), home.dynamodb.items[table_key(there.group)]
    forget = next(offer for offer in state["offers"] if offer["kind"] == "forget")
    trouble.at(call, *[None] * calls_before, fault)
    try:
        page.post(forget, state["step"], key="forget-me")
    except Death:
        trouble.ends()
        page.post(forget, state["step"], key="forget-me")
    else:
        return False
    naming_her = {key for key, item in home.dynamodb.items.items() if family.mama.id in repr(item)}
    assert naming_her == ({list_key(family.mama), table_key(there.group)} if plays_elsewhere else set())
    assert family.group.id not in listed(family.mama)
    assert home.dynamodb.items[table_key(there.group)] == other_game
    return True


def test_forget_me_leaves_a_digest_and_a_time_for_a_day(family):
    is_forgotten(family.papa, privately=True)
    (left,) = items(family.home)
    assert family.papa.id[1:] not in repr(left)
    family.home.clock.advance(DAY)
    expire(family.home)
    assert items(family.home) == []


def test_the_digest_is_keyed():
    here, there = Family(), Family()
    there.home.redeploy(channel_secret="another")
    there.line.channel_secret = "another"
    for family in (here, there):
        is_forgotten(family.papa, privately=True)
    assert here.papa.id == there.papa.id
    assert items(here.home)[0]["pk"] != items(there.home)[0]["pk"]


def test_a_copy_of_forget_me_erases_nothing_that_came_after_it(family, arrives):
    yes = typed(family.papa, family.papa.whispers("わすれて").button("#")["text"], privately=True)
    family.home.deliver(yes)
    family.papa.whispers("かずあて")
    family.gather("かずあて")
    before = family.home.stored()
    assert arrives(family, yes) == before


def test_an_event_from_before_the_bot_was_removed_stores_nothing_though_it_is_back(family, arrives):
    family.mama.says("English")
    lost = typed(family.mama, "おだい ついか うちの ごはん")
    bot_leaves(family)
    family.home.deliver(family.line.events.join(family.group))
    assert family.group.id not in arrives(family, lost)
    family.mama.says("かずあて")
    assert "うちの ごはん" not in arrives(family, lost)


def test_nor_does_a_forget_me_from_before_the_removal(family, arrives):
    family.start("おもんぱかる")
    lost = typed(family.papa, family.papa.says("わすれて").button("#")["text"])
    family.home.clock.advance(1)
    bot_leaves(family)
    assert family.group.id not in arrives(family, lost)


def test_a_lost_join_does_not_seat_someone_who_has_left_the_group(family):
    family.mama.says("かずあて")
    lost = typed(family.papa, "さんか")
    leaves_the_group(family.papa)
    family.home.deliver(lost, redelivery=True)
    assert family.papa.id not in family.home.stored()


def test_whoever_loses_the_race_for_the_last_seat_leaves_no_item(on_moto):
    trouble = Trouble([*NAMES, "おじさん"], **on_moto)
    family = trouble.family
    family.gather("おもんぱかる", family.members[:5])
    assert trouble.at_once(*(typed(rival, "さんか") for rival in family.members[5:])) == [200, 200]
    (loser,) = (rival for rival in family.members[5:] if not family.table.seats_of(rival.id))
    assert loser.id not in family.home.stored()
    assert family.home.stored().count("person#") == 6


def test_nor_does_a_join_that_failed_and_is_refused_when_it_comes_again():
    trouble = Trouble([*NAMES, "おじさん"])
    family = trouble.family
    family.gather("おもんぱかる", family.members[:5])
    trouble.at("put_item", *["500"] * 1000, to=table_key(family.group))
    lost = typed(family.members[6], "さんか")
    assert family.home.deliver(lost) == 500
    assert listed(family.members[6]) == {family.group.id}
    trouble.ends()
    family.members[5].says("さんか")
    family.home.deliver(lost, redelivery=True)
    assert family.members[6].id not in family.home.stored()


def test_clearing_away_an_empty_list_of_tables_loses_no_table_that_is_added_meanwhile():
    trouble = Trouble()
    family = trouble.family
    there = Family([family.papa, "あね", "いもうと"], home=family.home)
    family.gather("かずあて")
    trouble.at("delete_item", lambda: there.mama.says("かずあて"), to=list_key(family.papa))
    leaves_the_group(family.papa)
    assert listed(family.papa) == {there.group.id}


def test_a_late_removal_that_erases_nothing_is_not_logged_as_erased(family, capsys):
    family.mama.says("かずあて")
    removal = family.line.events.leave(family.group)
    family.home.deliver(family.line.events.join(family.group))
    log_lines(capsys)
    family.home.deliver(removal, redelivery=True)
    assert [line["outcome"] for line in log_lines(capsys)] == ["ignored"]


@pytest.mark.parametrize("first_delivery", ["handled", "lost"])
def test_a_passphrase_that_comes_after_the_bots_removal_does_not_admit_the_group(first_delivery):
    family = Family(passphrase="sesame")
    given = typed(family.mama, "あいことば sesame")
    if first_delivery == "handled":
        family.home.deliver(given)
    bot_leaves(family)
    assert family.home.deliver(given, redelivery=first_delivery == "lost") == 200
    assert family.group.id not in family.home.stored()
