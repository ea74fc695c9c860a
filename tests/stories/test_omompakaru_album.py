"""Omompakaru in the album: who think most alike, and the last game's best moment."""

from dataclasses import replace

import pytest

from chabudai.language import Text
from tests.support.family import NAMES, Family
from tests.support.omompakaru import challenge, give_hint, lose_topic
from tests.support.page import Page


def clear_with(family, *hints_and_words):
    for hints, word in hints_and_words:
        for _ in range(hints):
            give_hint(family)
        challenge(family, word)


@pytest.fixture
def short(family):
    family.start("おもんぱかる", "みじかく")
    return family


def test_five_players_who_all_tie_get_no_best_pair():
    family = Family(NAMES[:5])
    family.start("おもんぱかる", "みじかく")
    clear_with(family, *[(0, "りんご")] * 3)
    album = family.mama.says("きろく")
    assert "クリア：1" in album
    assert "きが あう" not in album


def test_two_leading_pairs_are_both_named(short):
    for words in (("いぬ", "ねこ", "ねこ"), ("いぬ", "いぬ", "ねこ")):
        challenge(short, *words)
        short.mama.says("ちがった")
    clear_with(short, *[(0, "りんご")] * 3)
    album = short.mama.says("きろく")
    assert album.text.count("かい）") == 2
    assert "ママと パパ（4かい） パパと ばあば（4かい）" in album


def test_three_who_always_agree_are_three_best_pairs_in_the_chat_and_on_the_page():
    family = Family(NAMES[:4])
    family.start("おもんぱかる", "みじかく")
    challenge(family, "いぬ", "ねこ")
    family.mama.says("ちがった")
    clear_with(family, *[(0, "りんご")] * 3)
    assert "パパと ばあば（4かい） パパと じいじ（4かい） ばあばと じいじ（4かい）" in family.mama.says(
        "きろく"
    )
    [game] = Page.of(family.mama).state()["album"]["games"]
    assert [pair["times"] for pair in game["record"]["best_pairs"]] == [4, 4, 4]


def test_the_best_moment_is_the_topic_won_with_the_fewest_hints(short):
    clear_with(short, (3, "らいち"), (1, "どりあん"), (2, "まんごー"))
    topic = short.state.rounds[1].topic.say("ja", NAMES)
    assert f"{topic} どりあん ヒント 1まいで" in short.papa.says("きろく")


@pytest.mark.parametrize("how", ["the next game", "thirty days"])
def test_the_moment_outlasts_its_game_and_its_word_does_not(short, how):
    clear_with(short, (3, "らいち"), (1, "どりあん"), (2, "まんごー"))
    topic = short.state.rounds[1].topic.say("ja", NAMES)
    if how == "the next game":
        short.mama.taps("もういちど")
    else:
        short.home.pass_hours(30 * 24)
    assert "どりあん" not in short.home.stored()
    assert f"{topic} ヒント 1まいで" in short.papa.says("きろく")


def test_a_game_with_no_topic_won_has_no_best_moment(short):
    clear_with(short, *[(0, "りんご")] * 3)
    short.mama.taps("もういちど")
    for _ in range(3):
        lose_topic(short)
    assert "めいばめん" not in short.mama.says("きろく")


def test_a_moment_about_someone_goes_when_they_are_forgotten(short):
    about_papa = replace(short.state.topics[0], text=Text("{name}の くつ", "{name}'s shoes"), about=1)
    state = replace(short.state, topics=(about_papa, *short.state.topics[1:]))
    short.home.store(replace(short.table, activity=replace(short.table.match, state=state)))
    clear_with(short, (0, "りんご"), (1, "りんご"), (1, "りんご"))
    short.mama.says("かずあて")
    assert "パパの くつ" in short.mama.says("きろく")
    short.papa.whispers("わすれて")
    short.papa.taps("はい", privately=True)
    assert "くつ" not in short.mama.says("きろく")
