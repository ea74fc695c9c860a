"""One person in two groups, both in mid-game."""

import pytest

from chabudai.chat.messages.choices import MOST_TABLES
from chabudai.games.omompakaru.moves import LONGEST_ANSWER
from tests.support import kazuate
from tests.support.family import Family
from tests.support.omompakaru import give_hint, topic_shown, win_topic


@pytest.fixture
def both(family):
    friends = Family([family.mama, "ゆき", "さち"], home=family.home)
    family.start("おもんぱかる")
    friends.start("おもんぱかる")
    return family, friends


def test_a_word_goes_to_the_one_table_that_is_waiting(both):
    family, friends = both
    friends.whose_turn().says("チャレンジ")
    untouched = family.table
    assert topic_shown(friends) in family.mama.whispers("りんご")
    assert (friends.view(0).word, family.table) == ("りんご", untouched)


def test_when_both_wait_the_bot_asks_and_tells_them_apart(both):
    family, friends = both
    for group in both:
        group.whose_turn().says("チャレンジ")
    question = family.mama.whispers("りんご")
    assert all(topic_shown(group) in question for group in both)
    assert (family.view(0).word, friends.view(0).word) == (None, None)
    family.mama.taps(question.button(friends.group.id), privately=True)
    assert (family.view(0).word, friends.view(0).word) == (None, "りんご")


def test_a_table_that_has_the_word_already_is_no_reason_to_ask_which(both):
    family, friends = both
    family.whose_turn().says("チャレンジ")
    family.mama.whispers("りんご")
    friends.whose_turn().says("チャレンジ")
    assert topic_shown(friends) in family.mama.whispers("みかん")
    assert (family.view(0).word, friends.view(0).word) == ("りんご", "みかん")
    assert len(family.mama.whispers("ぶどう").actions) == 2


def test_the_hand_asks_which_game_and_shows_that_one(both):
    family, friends = both
    question = family.mama.whispers("てふだ")
    for group, others in ((family, "パパ・ばあば"), (friends, "ゆき・さち")):
        hand = family.mama.taps(question.button(group.group.id), privately=True)
        assert others in hand
        assert all(card.hint.text.ja in hand for card in group.view(0).hand)


def test_each_pushed_hand_says_who_it_is_played_with(both):
    first, second = both[0].mama.pushed.messages
    assert "ゆき" not in str(first)
    assert "ゆき" in str(second)


def test_words_and_readiness_each_find_their_own_game(family):
    friends = Family([family.mama, "ゆき", "さち"], home=family.home)
    family.start("おもんぱかる")
    family.whose_turn().says("チャレンジ")
    friends.start("かずあて")
    family.mama.whispers("じゅんびOK")
    family.mama.whispers("りんご")
    assert (family.view(0).word, friends.view(0).phase.is_ready) == ("りんご", True)


def test_a_table_that_one_has_left_is_out_of_reach(both):
    family, friends = both
    friends.mama.says("ぬける")
    hand = family.mama.whispers("てふだ")
    assert "パパ・ばあば" in hand
    assert "ゆき" not in hand


def test_an_old_room_works_like_a_group():
    family = Family(room=True)
    family.start("おもんぱかる")
    for _ in range(5):
        give_hint(family)
        win_topic(family)
    family.mama.taps("かずあて")
    kazuate.everyone_is_ready(family)
    assert "の かち" in kazuate.win(family)


def test_the_practice_boards_buttons_are_about_the_practice_game(family):
    family.start("おもんぱかる")
    family.mama.whispers("かずあて")
    board = family.mama.taps("じゅんびOK", privately=True)
    assert "メタモンに ちゅうい" in family.mama.taps(board.button("ルール"), privately=True)
    assert "ロボタ" in family.mama.taps("ようす", privately=True)


def test_two_groups_of_the_same_players_are_told_apart_by_names_that_are_not_kept(family):
    again = Family(family.members, home=family.home)
    family.group.name, again.group.name = "やまだけ", "おしょうがつ"
    for group in (family, again):
        group.start("かずあて")
    for typed in ("てふだ", "じゅんびOK"):
        question = family.mama.whispers(typed)
        assert "やまだけ" in question
        assert "おしょうがつ" in question
    assert "やまだけ" not in family.home.stored()


def test_rooms_have_no_name_so_the_second_is_numbered():
    first = Family(room=True)
    for room in (first, Family(first.members, home=first.home, room=True)):
        room.start("かずあて")
    assert "(2)" in first.mama.whispers("てふだ")


@pytest.mark.parametrize("groups", [10, MOST_TABLES + 1])
def test_the_question_fits_lines_limits_however_many_groups_and_seats_await_a_word(groups):
    parent = Family(["ママ"])
    parent.line.quota.limit = None
    parent.mama.whispers("もじ おおきく")
    families = [Family([parent.mama], home=parent.home) for _ in range(groups)]
    for family in families:
        family.group.name = "𠮷" * 50
        family.start("おもんぱかる", *(f"/こども {chr(0x20000 + n) * 8}" for n in range(5)))
        family.mama.says("チャレンジ")
    question = parent.mama.whispers("😀" * LONGEST_ANSWER)
    offered = {action["data"].partition("|")[0] for action in question.actions}
    assert len(question.actions) == 6 * len(offered)
    assert len(offered) == 10 if groups == 10 else f"ほかにも {groups - len(offered)}こ" in question
    parent.mama.taps(question.actions[-1], privately=True)
    assert sum(len(family.awaited()) for family in families) == 6 * groups - 1
