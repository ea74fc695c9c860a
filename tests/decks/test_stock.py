import re
import subprocess
import sys
import tomllib
from collections import Counter
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
import regex

from chabudai import decks
from chabudai.decks import load_stock
from chabudai.language import Text
from chabudai.words import same_answer

FULL = load_stock(easy=False)
EASY = load_stock(easy=True)
CARDS = FULL.topics + FULL.hints
ANSWERS = [answer for hint in EASY.hints for answer in hint.answers]
WORDS = sorted({word for topic in EASY.topics for word in topic.pictures}, key=lambda word: word.emoji)
PERSONAL = [topic for topic in FULL.topics if "{name}" in topic.text.ja]
NAMED_TEXTS = [
    Text(card.text.say("ja", name="パパ"), card.text.say("en", name="Al")) for card in (*CARDS, *ANSWERS)
]
DATA = Path(decks.__file__).with_name("data")

NEWER_THAN_EMOJI_5 = regex.compile(
    r"(?V1)[\u200d\u265f\u267e\u26a7\U0001f6d3-\U0001f6df\U0001f6f9-\U0001faff--["
    r"\U0001f910-\U0001f93e\U0001f940-\U0001f94c\U0001f950-\U0001f96b\U0001f980-\U0001f997"
    r"\U0001f9c0\U0001f9d0-\U0001f9e6]]"
)
"""Android 8 and iOS 11 draw a box for these. U+200D joins emoji, which they may draw apart."""


def old_phones_draw(emoji):
    is_one = regex.fullmatch(r"(?=.*[\p{Emoji_Presentation}\uFE0F])\X", emoji)
    return is_one and not NEWER_THAN_EMOJI_5.search(emoji)


def is_spaced_kana(text):
    word = "[ぁ-んァ-ヶー]{1,9}"
    return re.fullmatch(f"{word}(([、 ]|？ ){word})*？?", text)


def fits_a_button(text):
    return len(text.ja) <= 10 and len(text.en) <= 20


def read(name):
    return tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))


def hint_cards(file):
    return file["easy-hints"] | file.get("more-hints", {})


def repeats(values):
    return [value for value, count in Counter(values).items() if count > 1]


@pytest.mark.parametrize(
    ("stock", "topics", "hints"), [(FULL, 200, 150), (EASY, 120, 110)], ids=["full", "easy"]
)
def test_a_stock_has_cards_for_many_different_games(stock, topics, hints):
    assert len(stock.topics) >= topics
    assert len(stock.hints) >= hints


def test_the_full_stock_holds_the_easy_cards_and_more():
    assert {replace(topic, pictures=()) for topic in EASY.topics} < set(FULL.topics)
    assert set(EASY.hints) < set(FULL.hints)


def test_every_topic_has_a_short_id_of_its_own():
    ids = [topic.id for topic in FULL.topics]
    assert repeats(ids) == []
    assert [key for key in ids if not re.fullmatch(r"[a-z][a-z-]{1,15}", key)] == []


@pytest.mark.parametrize("language", ["ja", "en"])
def test_no_two_cards_say_the_same(language):
    assert repeats(card.text.say(language) for card in CARDS) == []


def test_the_japanese_is_kana_with_spaces_between_words():
    texts = [text.ja for text in NAMED_TEXTS] + [picture.text.ja for picture in WORDS]
    assert [text for text in texts if not is_spaced_kana(text)] == []


def test_the_english_is_a_short_plain_line():
    assert [text.en for text in NAMED_TEXTS if not re.fullmatch(r"[A-Z][A-Za-z ,'?-]{1,47}", text.en)] == []


def test_every_card_answer_and_word_has_one_emoji_that_old_phones_draw():
    emoji = {pictured.emoji for pictured in (*CARDS, *ANSWERS, *WORDS)}
    assert [one for one in emoji if not old_phones_draw(one)] == []


@pytest.mark.parametrize("theme", EASY.themes, ids=lambda theme: theme.name)
def test_the_easy_cards_of_one_game_can_be_told_apart_by_their_pictures(theme):
    assert repeats(topic.emoji for topic in theme.topics) == []
    assert repeats(question.hint.emoji for question in theme.questions) == []


def test_every_theme_has_topics_about_someone_at_the_table():
    assert len(PERSONAL) >= 40
    assert all(sum("{name}" in topic.text.ja for topic in theme.topics) >= 7 for theme in EASY.themes)
    assert [topic for topic in FULL.topics if "{name}" in topic.text.en] == PERSONAL


def test_an_easy_topic_offers_eight_to_twelve_words_and_its_own_picture_is_none_of_them():
    for topic in EASY.topics:
        assert 8 <= len(topic.pictures) <= 12, topic.id
        assert repeats([topic.emoji, *(word.emoji for word in topic.pictures)]) == [], topic.id


@pytest.mark.parametrize("language", ["ja", "en"])
def test_no_two_pictures_of_a_topic_count_as_the_same_word(language):
    offered_together = {
        (one.text.say(language), other.text.say(language))
        for topic in EASY.topics
        for one, other in combinations(topic.pictures, 2)
    }
    assert [pair for pair in offered_together if same_answer(*pair)] == []


def test_every_picture_in_the_list_is_offered_somewhere():
    listed = tomllib.loads((DATA / "pictures.toml").read_text(encoding="utf-8"))
    assert set(listed) == {word.emoji for word in WORDS}


def test_no_theme_reuses_a_general_hints_key():
    general = hint_cards(read("general"))
    assert [key for theme in decks.THEMES for key in hint_cards(read(theme)) if key in general] == []


@pytest.mark.parametrize("theme", decks.THEMES)
def test_a_theme_names_only_hints_that_it_has(theme):
    file, general = read(theme), hint_cards(read("general"))
    borrowed = {key: general[key] for key in file.get("general", " ".join(general)).split()}
    topics = (file["easy-topics"] | file["more-topics"]).values()
    assert {key for card in topics for key in card.get("weak", "").split()} <= {*borrowed, *hint_cards(file)}


def test_a_hint_is_a_question_and_a_topic_is_not():
    assert all(hint.text.ja.endswith("？") and hint.text.en.endswith("?") for hint in FULL.hints)
    assert not any("？" in topic.text.ja or "?" in topic.text.en for topic in FULL.topics)


def test_an_easy_hint_offers_two_to_six_different_answers():
    for hint in EASY.hints:
        assert 2 <= len(hint.choices) <= 6, hint.text.en
        assert repeats(answer.emoji for answer in hint.answers) == [], hint.text.en
        assert repeats(choice.ja for choice in hint.choices) == []
        assert repeats(choice.en for choice in hint.choices) == []


def test_an_answer_or_word_to_tap_fits_on_a_button():
    assert [text for _, text in (*ANSWERS, *WORDS) if not fits_a_button(text)] == []


def test_the_cards_are_read_once():
    assert load_stock(easy=True) is EASY


def test_importing_the_decks_reads_no_cards():
    code = "import sys, chabudai.decks; sys.exit('tomllib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
