"""Games that take a week."""

import pytest

from chabudai.playground.clock import DAY, HOUR
from tests.support.family import Family
from tests.support.omompakaru import give_hint, pick_pictures, win_topic


def reminded(family):
    return [member for member in family.members for _ in range(member.pushed.text.count("⏰"))]


def test_a_game_lasts_thirty_days_from_its_last_move(family):
    family.start("おもんぱかる")
    for _ in range(2):
        family.home.clock.advance(30 * DAY - 1)
        assert "まるい" in give_hint(family)
    player = family.whose_turn()
    family.home.clock.advance(30 * DAY)
    assert "30にち すすまなかった" in player.says("チャレンジ")


def test_looking_at_the_board_does_not_extend_a_game(family):
    family.start("おもんぱかる")
    family.home.clock.advance(29 * DAY)
    assert "おだい 1" in family.mama.says("ようす")
    family.home.clock.advance(DAY)
    assert "なにして あそぶ" in family.mama.says("ようす")


def test_a_lobby_lasts_a_week_from_its_last_seat_taken(family):
    family.mama.says("おもんぱかる")
    family.home.clock.advance(7 * DAY - 1)
    assert "パパ" in family.papa.says("さんか")
    family.home.clock.advance(7 * DAY - 1)
    assert "パパ" in family.mama.says("ようす")
    family.home.clock.advance(1)
    assert "7にち たった" in family.grandma.says("さんか")


def test_a_button_of_an_expired_game_is_old_in_the_next(family):
    old = family.start("おもんぱかる").button("チャレンジ")
    family.home.clock.advance(31 * DAY)
    family.start("おもんぱかる")
    assert "まえの ボタン" in family.whose_turn().taps(old)


def test_the_awaited_player_is_reminded_once_after_a_day_with_their_hand(on_moto):
    family = Family(**on_moto)
    family.start("おもんぱかる")
    family.home.pass_hours(23)
    assert reminded(family) == []
    family.home.pass_hours(1)
    assert reminded(family) == [family.whose_turn()]
    assert family.whose_turn().pushed.text.count("の てふだ") == 2
    family.home.pass_hours(30)
    assert len(reminded(family)) == 1


def test_the_next_player_is_reminded_in_their_turn(family):
    family.start("おもんぱかる")
    first = family.whose_turn()
    family.home.pass_hours(24)
    give_hint(family)
    family.home.pass_hours(24)
    assert set(reminded(family)) == {first, family.whose_turn()}


def test_only_those_who_have_not_answered_are_reminded(family):
    family.start("おもんぱかる")
    family.whose_turn().says("チャレンジ")
    family.mama.whispers("りんご")
    family.home.pass_hours(24)
    assert reminded(family) == [family.papa, family.grandma]


@pytest.mark.parametrize(("time_zone", "hours"), [("Asia/Tokyo", 34), ("Europe/London", 24)])
def test_a_reminder_waits_for_daytime_in_the_familys_time_zone(time_zone, hours):
    family = Family(time_zone=time_zone)
    family.home.clock.advance(11 * HOUR)  # 23:00 in Tokyo, 14:00 in London
    family.start("おもんぱかる")
    family.home.pass_hours(hours - 1)
    assert reminded(family) == []
    family.home.pass_hours(1)
    assert len(reminded(family)) == 1


def test_nobody_is_reminded_while_the_rest_of_the_month_needs_the_pushes_that_are_left(family):
    family.line.quota.used = 150
    family.start("おもんぱかる")
    family.home.pass_hours(48)
    assert reminded(family) == []
    family.home.clock.advance(15 * DAY)
    family.home.pass_hours(1)
    assert reminded(family) == [family.whose_turn()]


def test_a_group_can_switch_reminders_off_and_on(family):
    family.start("おもんぱかる")
    family.papa.says("せってい")
    family.papa.taps("おしらせ オフ")
    family.home.pass_hours(48)
    assert reminded(family) == []
    family.papa.says("おしらせ オン")
    family.home.pass_hours(1)
    assert len(reminded(family)) == 1


def test_a_reminder_does_not_extend_the_game_and_an_expired_game_is_cleared_from_storage(family):
    family.start("おもんぱかる")
    give_hint(family, "ふわふわ")
    family.home.pass_hours(30 * 24 - 1)
    assert len(reminded(family)) == 1
    assert "ふわふわ" in family.home.stored()
    family.home.pass_hours(1)
    assert "ふわふわ" not in family.home.stored()


def test_the_round_reads_the_index_and_only_the_tables_that_are_due_with_who_is_at_their_pages(family):
    family.start("おもんぱかる")
    family.home.clock.advance(DAY)
    for _ in range(5):
        Family(home=family.home).start("おもんぱかる")
    family.home.counted.calls.clear()
    family.home.pass_hours(1)
    assert family.home.counted.calls == ["query", "get_item", "get_item", "put_item"]


def test_settings_outlive_a_game_and_last_a_year_from_the_last_use(family):
    family.mama.says("English")
    family.home.clock.advance(365 * DAY - 1)
    assert "What shall we play" in family.mama.says("あそぶ")
    family.home.clock.advance(1)
    assert "なにして あそぶ" in family.mama.says("あそぶ")
    assert "ママ" in family.mama.says("おもんぱかる")


def test_when_the_last_word_comes_in_the_wait_for_the_reveal_gets_its_own_reminder(family):
    family.start("おもんぱかる")
    challenger = family.whose_turn()
    challenger.says("チャレンジ")
    for member in family.members:
        if member is not challenger:
            member.whispers("りんご")
    family.home.pass_hours(24)
    challenger.whispers("りんご")
    family.home.pass_hours(24)
    assert reminded(family) == [challenger, challenger]


@pytest.mark.parametrize("words", ["もう一回！", "続ける", "ぬける"])
def test_a_day_after_a_game_its_everyday_words_are_chatter_and_its_buttons_still_work(family, words):
    family.start("おもんぱかる")
    for _ in range(5):
        win_topic(family)
    family.home.clock.advance(DAY)
    assert not family.mama.says(words)
    family.mama.taps("もういちど")
    assert family.awaited()


def test_the_board_asks_whoever_has_just_hinted_for_their_word_and_the_challenge_then_waits_for_nobody():
    family = Family()
    family.line.quota.used = 150
    family.start("おもんぱかる")
    used = family.line.quota.used
    for _ in family.members:
        hinter = family.whose_turn()
        assert "oaMessage" in give_hint(family).button(f"{hinter.name}、ことばも")["uri"]
        hinter.whispers("りんご")
        hinter.taps("はい", privately=True)
        assert "ことばも" not in hinter.says("ようす")
    family.whose_turn().says("チャレンジ")
    assert "そろった！" in family.mama.says("せーの")
    assert family.line.quota.used == used


def test_with_the_easy_cards_the_board_asks_for_pictures_until_all_are_picked():
    family = Family()
    assert "まず えを えらんでね" in family.start("おもんぱかる", "かんたん")
    pick_pictures(family)
    assert "まず えを えらんでね" not in family.mama.says("ようす")
