"""Everything exists in Japanese and in English."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import chabudai
from chabudai.chat.messages.refusals import REFUSALS
from chabudai.games import base
from chabudai.games.kazuate import moves as kazuate_moves
from chabudai.games.omompakaru import moves as omompakaru_moves
from chabudai.table import reasons
from tests.support import kazuate
from tests.support.family import Family, Heard
from tests.support.games import CHATS
from tests.support.omompakaru import topic_shown

JAPANESE = re.compile("[ぁ-んァ-ン一-鿿]")
KANJI = re.compile("[一-鿿]")
SOURCE = Path(chabudai.__file__).parent


def all_wording():
    for path in (*SOURCE.glob("chat/**/*.py"), *SOURCE.glob("wording/*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            is_text = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text"
            if is_text and all(isinstance(argument, ast.Constant) for argument in node.args):
                yield tuple(argument.value for argument in node.args)


def fields(wording):
    return {name for _, name, _, _ in Formatter().parse(wording) if name}


def test_every_sentence_has_both_languages_with_the_same_fields():
    wording = list(all_wording())
    assert len(wording) > 200
    assert [ja for ja, _ in wording if not JAPANESE.search(ja)] == []
    assert [en for _, en in wording if JAPANESE.search(en) or not en.strip()] == []
    assert [ja for ja, en in wording if fields(ja) != fields(en)] == []


def test_the_japanese_needs_no_kanji_but_the_bots_own_name():
    assert [ja for ja, _ in all_wording() if KANJI.search(ja.replace("ちゃぶ台", ""))] == []


def test_every_refusal_has_its_sentence():
    worded = {*REFUSALS, *(reason for chat in CHATS for reason in chat.help.refusals)}
    assert worded >= {*base.Objection, *reasons.Reason, *omompakaru_moves.Reason, *kazuate_moves.Reason}
    assert worded == {reason for kind in set(map(type, worded)) for reason in kind}


@pytest.mark.parametrize(
    ("word", "language"), [("おもんぱかる", "ja"), ("Kazuate", "en"), ("ｋａｚｕａｔｅ", "en")]
)
def test_a_new_group_takes_its_language_from_the_word_used(family, word, language):
    family.mama.says(word)
    assert family.table.language == language


def test_the_other_languages_words_work_without_switching(family):
    family.mama.says("おもんぱかる")
    assert "さんか" in family.papa.says("join")


def test_switching_in_mid_game_changes_the_cards_on_the_table_too(family):
    family.start("おもんぱかる")
    assert topic_shown(family, "en") in family.mama.says("English")
    assert family.view(0).hand[0].hint.text.en in family.mama.whispers("てふだ")
    assert topic_shown(family) in family.papa.says("にほんご")


def test_an_english_family_plays_both_games_and_reads_no_japanese():
    family = Family(["Mum", "Dad"])
    mum, dad = family.members
    mum.says("omompakaru")
    dad.taps("Join")
    for words in ("child Tom", "start", "rules", "help", "settings", "our cards", "play", "board"):
        mum.says(words)
    family.whose_turn().taps("hint 1")
    family.whose_turn().taps("answer ")
    family.whose_turn().taps("Challenge")
    dad.whispers("hand")
    dad.whispers("apples")
    for name in ("Mum", "Tom"):
        mum.whispers("pear")
        mum.taps(name, privately=True)
    for button in ("Reveal", "Same", "Skip", "Yes", "End", "Yes", "Play Kazuate"):
        mum.taps(button)
    for member, words in (
        (mum, "Mum ready"),
        (mum, "Tom ready"),
        (dad, "ready"),
        (dad, "advice"),
        (dad, "hand"),
    ):
        member.whispers(words)
    family.home.pass_hours(24)
    mum.says("rules")
    assert "wins" in kazuate.win(family)
    mum.says("album")
    chats = [family.group, mum.person.chat, dad.person.chat]
    heard = Heard([message for chat in chats for message in chat.bot_messages()])
    said = [action.get("text", "") for action in heard.actions]
    shown = "\n".join([heard.text, *said, *(message.get("altText", "") for message in heard.messages)])
    assert JAPANESE.findall(shown.replace("にほんご", "")) == []
