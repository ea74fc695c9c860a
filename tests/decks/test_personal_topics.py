"""A topic about someone at the table, as the chat and the page show it."""

from dataclasses import replace

import pytest

from chabudai.games.omompakaru.cards import Topic
from chabudai.language import Text
from chabudai.web.game_page import Reader
from chabudai.web.omompakaru.view_json import view_json
from tests.support.family import NAMES, Family
from tests.support.omompakaru import give_hint, lose_topic, win_topic

FAVORITE = Topic("favorite", "😍", Text("{name}の すきな もの", "What {name} likes"))


def game_about(family, member):
    family.start("おもんぱかる")
    topics = (replace(FAVORITE, about=family.seat_of(member)), *family.state.topics[1:])
    match = replace(family.table.match, state=replace(family.state, topics=topics))
    family.home.store(replace(family.table, activity=match))


def test_the_name_shows_on_the_board_in_the_reveal_and_in_the_summary(family):
    game_about(family, family.papa)
    assert "パパの すきな もの" in give_hint(family)
    assert "What パパ likes" in family.mama.says("English")
    family.mama.says("にほんご")
    assert "パパの すきな もの" in lose_topic(family)
    lose_topic(family)
    assert "🤏 パパの すきな もの" in lose_topic(family)


@pytest.mark.parametrize("name", ["{name}", "{0}{", "}"])
def test_a_name_with_braces_stays_text(family, name):
    game_about(family, family.mama)
    mama, *others = family.table.players
    family.home.store(replace(family.table, players=(replace(mama, name=name), *others)))
    assert f"{name}の すきな もの" in give_hint(family)
    assert f"{name}の すきな もの" in win_topic(family)


def test_the_name_is_erased_with_the_seats():
    family = Family(NAMES[:4])
    game_about(family, family.papa)
    family.papa.taps(family.papa.says("わすれて").button("#"))
    heard = give_hint(family)
    assert "だれかさんの すきな もの" in heard
    assert "パパ" not in heard.text + str(family.home.stored())


def test_the_table_page_is_sent_the_name_too(family):
    game_about(family, family.papa)
    reader = Reader("en", [player.name for player in family.table.players], None)
    assert view_json(family.view(), reader)["topic"]["text"] == "What パパ likes"
