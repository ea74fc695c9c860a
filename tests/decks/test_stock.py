import re
import subprocess
import sys
from collections import Counter

import pytest
import regex

from chabudai.decks import load_stock

FULL = load_stock(easy=False)
EASY = load_stock(easy=True)
CARDS = FULL.topics + FULL.hints
CHOICES = [choice for hint in FULL.hints for choice in hint.choices]
TEXTS = [card.text for card in CARDS] + CHOICES


def repeats(values):
    return [value for value, count in Counter(values).items() if count > 1]


@pytest.mark.parametrize(
    ("stock", "topics", "hints"), [(FULL, 130, 64), (EASY, 60, 36)], ids=["full", "easy"]
)
def test_a_stock_has_cards_for_many_different_games(stock, topics, hints):
    assert len(stock.topics) >= topics
    assert len(stock.hints) >= hints


def test_the_full_stock_holds_the_easy_cards_and_more():
    assert set(EASY.topics) < set(FULL.topics)
    assert set(EASY.hints) < set(FULL.hints)


def test_every_topic_has_a_short_id_of_its_own():
    ids = [topic.id for topic in FULL.topics]
    assert repeats(ids) == []
    assert [key for key in ids if not re.fullmatch(r"[a-z][a-z-]{1,15}", key)] == []


@pytest.mark.parametrize("language", ["ja", "en"])
def test_no_two_cards_say_the_same(language):
    assert repeats(card.text.say(language) for card in CARDS) == []


def test_the_japanese_is_kana_with_spaces_between_words():
    word = "[ぁ-んァ-ヶー]{1,9}"
    assert [text.ja for text in TEXTS if not re.fullmatch(f"{word}(([、 ]|？ ){word})*？?", text.ja)] == []


def test_the_english_is_a_short_plain_line():
    assert [text.en for text in TEXTS if not re.fullmatch(r"[A-Z][A-Za-z ,'?-]{1,47}", text.en)] == []


def test_every_card_has_one_emoji():
    one_emoji = regex.compile(r"(?=.*[\p{Emoji_Presentation}\uFE0F])\X")
    assert [card.text.en for card in CARDS if not one_emoji.fullmatch(card.emoji)] == []


def test_a_hint_is_a_question_and_a_topic_is_not():
    assert all(hint.text.ja.endswith("？") and hint.text.en.endswith("?") for hint in FULL.hints)
    assert not any("？" in topic.text.ja or "?" in topic.text.en for topic in FULL.topics)


def test_an_easy_hint_offers_two_to_six_different_answers():
    for hint in EASY.hints:
        assert 2 <= len(hint.choices) <= 6, hint.text.en
        assert repeats(choice.ja for choice in hint.choices) == []
        assert repeats(choice.en for choice in hint.choices) == []


def test_an_answer_to_tap_fits_on_a_button():
    assert [choice for choice in CHOICES if len(choice.ja) > 10 or len(choice.en) > 20] == []


def test_the_cards_are_read_once():
    assert load_stock(easy=True) is EASY


def test_importing_the_decks_reads_no_cards():
    code = "import sys, chabudai.decks; sys.exit('tomllib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
