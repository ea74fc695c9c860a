"""What wins a challenge besides another spelling of one word. The examples are model-labelled."""

import pytest

from chabudai.words import dictionary, same_answer, same_word, word_lists
from chabudai.words.decoration import pictures
from tests.words.pairs import pairs, verdicts


def assert_only_the_same_answer(a, b):
    assert verdicts(same_answer, a, b) == {True}
    assert not same_word(a, b)


def assert_different(a, b):
    assert verdicts(same_answer, a, b) == {False}


@pairs("🍓/苺 🍓/strawberries 🐶/犬 🐯/tiger 🦁/ライオン 🍎/りんご 🍎/an_apple 💙/ハート 🇯🇵/日本 👨‍🍳/コック")
def test_a_picture_is_its_name_in_either_language(a, b):
    assert_only_the_same_answer(a, b)


@pairs("🚗/くるま 🍰/ケーキ 🦖/きょうりゅう 🔴/あか 🐻‍❄️/しろくま 🎒/ランドセル ☕/coffee")
def test_a_picture_is_also_what_a_family_calls_it(a, b):
    assert_only_the_same_answer(a, b)


@pairs("🍎🍎🍎/りんご 🍎！/りんご 🍎✨/りんご 🍎/りんご🍎 ☀️/太陽 ☀/太陽 🎅🏿/サンタさん 👩🏽‍🚀/宇宙飛行士")
def test_repeats_skin_tones_and_tone_of_voice_make_no_difference(a, b):
    assert_only_the_same_answer(a, b)


@pairs("🍎ジュース/りんごジュース 🍎です/りんご")
def test_a_picture_may_stand_for_a_word_of_a_phrase(a, b):
    assert_only_the_same_answer(a, b)


@pairs("🐶/🐕 🐳/🐋 🍎🍎/🍎")
def test_two_pictures_of_one_thing_match(a, b):
    assert_only_the_same_answer(a, b)


@pairs("🍎/🍊 🍎/🍏 🔴/🔵 🌸/🌷 🐙/🪁 👨/👩 🍎/みかん 🍎🍊/りんご 🍎ジュース/オレンジジュース 🍎/")
def test_pictures_of_different_things_differ(a, b):
    assert_different(a, b)


@pairs("🍎ジュース/🍊ジュース 🍎アイス/🍊アイス 🍎チョコケーキ/🍊チョコレートケーキ")
def test_the_picture_in_a_phrase_counts(a, b):
    assert_different(a, b)


@pairs("🐶/顔 🐶/face 🍎/くだもの 🍎/赤 🐶/どうぶつ 🥶/face")
def test_a_picture_is_not_its_kind_or_how_it_is_drawn(a, b):
    assert_different(a, b)


@pairs("🕷/雲 🥢/橋 🐙/凧 🌸/鼻 🍬/雨 🛁/バス")
def test_a_picture_is_not_what_only_sounds_like_its_name(a, b):
    assert_different(a, b)


@pairs(
    "わんわん/いぬ ワンワンだよ/犬 わんこ/わんわん ばあば/おばあちゃん おてて/手 doggies/a_dog tummy/belly"
)
def test_a_childs_word_is_the_grown_ups_word(a, b):
    assert_only_the_same_answer(a, b)


@pairs(
    "チョコ/チョコレート ぱそこん/パーソナルコンピューター スマホ/スマートフォン 自販機/じどうはんばいき",
    "けいたい/携帯電話 チャリ/自転車 TV/television fridges/refrigerator",
)
def test_a_short_form_is_the_whole_word(a, b):
    assert_only_the_same_answer(a, b)


@pairs(
    "ベッド/ベット バッグ/ばっく レモンティー/レモンテー ナルシスト/ナルシシスト ふいんき/雰囲気",
    "donut/doughnut colours/color grey_cat/gray_cat",
)
def test_a_common_respelling_is_the_word(a, b):
    assert_only_the_same_answer(a, b)


@pairs(
    "チョコケーキ/チョコレートケーキ しろいわんわん/しろい犬",
    "ママのカレー/お母さんのカレー 二段ベッド/二段ベット",
)
def test_another_form_may_begin_or_end_a_phrase(a, b):
    assert_only_the_same_answer(a, b)


@pairs("🐶/わんわん 🐶/doggy 🍫/チョコ 🚲/チャリ 🍩/donuts 🛏/ベット")
def test_a_picture_matches_the_other_forms_of_its_name(a, b):
    assert_only_the_same_answer(a, b)


@pairs(
    "わんわん/にゃんにゃん ママ/パパ 車/豚 りんご/apple 希望/願望 パン/パンダ ハンバーグ/ハンバーガー",
    "チーズ/チーズケーキ カラス/ガラス ビル/ビール ねこ/ねっこ おじさん/おじいさん cat/car",
)
def test_other_words_stay_different(a, b):
    assert_different(a, b)


@pairs(
    "おじさん/お姉さん おじさん/パパ おかし/歌詞 おきる/切る ハンガー/はんが",
    "カバー/かば 🌉/おはし おぶう/お茶",
)
def test_no_other_form_is_reached_by_cutting_a_word_short(a, b):
    assert_different(a, b)


@pytest.mark.parametrize("name", word_lists.OF_WORDS)
def test_every_listed_word_matches_the_word_that_it_stands_for(name):
    listed = [(usual, other) for usual, others in word_lists.rows(name) for other in others]
    assert len(listed) > 50
    assert [pair for pair in listed if not same_answer(*pair)] == []


def test_every_listed_picture_is_an_emoji_and_matches_its_names():
    rows = word_lists.rows("pictures")
    listed = [(picture, name) for emoji, names in rows for picture in emoji.split() for name in names]
    assert len(listed) > 500
    assert [picture for picture, _ in listed if not dictionary.picture_names(pictures(picture))[0]] == []
    assert [pair for pair in listed if not same_answer(*pair)] == []
