"""Charms, as a family meets them in the chats."""

import pytest

from tests.support import kazuate, omompakaru
from tests.support.family import NAMES, Family

TARO = 3


@pytest.fixture
def family():
    family = Family(NAMES[:3])
    family.gather("かずあて")
    return family


@pytest.fixture
def with_taro(family):
    family.mama.says("こども たろう")
    return family


def dealt_charms(family):
    family.mama.says("スタート")
    return family.view().charms


def until_taros_turn(family):
    kazuate.everyone_is_ready(family)
    while family.awaited()[0] != TARO:
        kazuate.miss(family)


def test_the_lobby_offers_charms_once_a_child_sits_and_gives_none_unasked(family):
    assert "おまもり" not in family.mama.says("ようす")
    assert "こどもに おまもり" in family.mama.says("こども たろう")
    assert dealt_charms(family) == (0, 0, 0, 0)


def test_a_tap_gives_the_child_charms_and_everyone_sees_one_spent(with_taro):
    family = with_taro
    assert "4にんなら、こどもは\n2かいまで" in family.mama.taps("🍀 こどもに おまもり")
    assert dealt_charms(family) == (0, 0, 0, 2)
    until_taros_turn(family)
    assert "🍀🍀 おまもり あと 2こ" in family.papa.says("ようす")
    pad = family.mama.plays(kazuate.tile_name(family, *kazuate.hidden_tiles(family)[0]))
    assert "はずしても 🍀おまもりで セーフ" in pad
    hidden = family.view().rows[TARO].face_down
    board = kazuate.miss(family)
    assert "おまもりで セーフ！" in board
    assert "おまもり あと 1こ" in board
    assert family.view().rows[TARO].face_down == hidden


@pytest.mark.parametrize(
    "words",
    [
        *(
            "おまもり",
            "お守り",
            "オマモリ",
            "ｵﾏﾓﾘ",
            "御守りあり",
            "おまもり　オン！",
            "お守りをつけて",
            "お守り下さい",
        ),
        *("こどもに おまもり", "子供にお守りをつけてください", "Charms for children"),
        *("charms", "Charms ON", "with charms", "charms please", "ｃｈａｒｍ"),
    ],
)
def test_charms_are_asked_for_as_people_type(with_taro, words):
    with_taro.papa.says(words)
    assert dealt_charms(with_taro) == (0, 0, 0, 2)


@pytest.mark.parametrize(
    "words", ["おまもり なし", "お守り無し", "お守りはいらないです", "charms off", "No charms"]
)
def test_and_taken_back_as_people_type(with_taro, words):
    with_taro.mama.says("おまもり")
    with_taro.papa.says(words)
    assert dealt_charms(with_taro) == (0, 0, 0, 0)


@pytest.mark.parametrize("words", ["お守り買ったよ", "お守りほしい？", "charming"])
def test_talk_of_real_charms_changes_nothing(with_taro, words):
    assert not with_taro.papa.says(words)
    assert dealt_charms(with_taro) == (0, 0, 0, 0)


def test_charms_without_a_child_say_what_is_missing(family):
    assert "こどもの せきに つくよ" in family.mama.says("おまもり")


def test_it_is_too_late_once_the_tiles_are_dealt(with_taro):
    dealt_charms(with_taro)
    assert with_taro.mama.says("おまもり オン")
    assert not with_taro.mama.says("お守り ほしい")
    assert (with_taro.view().charms, with_taro.table.options) == ((0, 0, 0, 0), {})


def test_a_rematch_deals_them_afresh_and_a_new_lobby_starts_without(with_taro):
    family = with_taro
    family.mama.says("おまもり")
    dealt_charms(family)
    until_taros_turn(family)
    kazuate.miss(family)
    kazuate.win(family)
    family.mama.says("もういちど")
    assert family.view().charms == (0, 0, 0, 2)
    kazuate.everyone_is_ready(family)
    kazuate.win(family)
    family.start("かずあて", "こども たろう")
    assert family.view().charms == (0, 0, 0, 0)


def test_a_practice_game_has_none(with_taro):
    with_taro.mama.says("おまもり")
    assert "🍀" not in with_taro.mama.whispers("かずあて")
    assert "🍀" not in with_taro.mama.whispers("じゅんびOK")


@pytest.mark.parametrize("word", ["おまもり", "お守り", "charm"])
def test_a_charm_is_still_an_answer_in_omompakaru(word):
    family = Family(NAMES[:3])
    family.start("おもんぱかる")
    omompakaru.give_hint(family, word)
    assert word in family.mama.says("ようす")
    family.whose_turn().plays("チャレンジ")
    for member in family.members:
        member.whispers(word)
    family.mama.says("せーの")
    assert family.view().won == 1
