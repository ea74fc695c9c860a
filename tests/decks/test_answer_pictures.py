"""A child picks the thing that an answer shows, so a hint shows and names nothing that could be the word."""

import re

import pytest
import regex

from chabudai.decks import load_stock
from chabudai.games.omompakaru.deal import OWN_CARD_EMOJI

EASY, FULL = load_stock(easy=True), load_stock(easy=False)
GAMES = {theme.name: (theme.topics, theme.questions) for theme in EASY.themes}
GAMES["with own topics"] = (EASY.topics, EASY.general_questions)
every_game = pytest.mark.parametrize(("topics", "questions"), GAMES.values(), ids=GAMES)

FOOD = "[🌭-🌰🌶🌽🍄-🍳🍵-🍼🎂☕🥐-🥡🥤-🥫🧀]"
ANIMALS = "[🏇🐀-🐽🐿🕊🕷🦀-🦗]"
PEOPLE = "[😀-😍😏-😶😸-🙏🤐-🤷🤸🧐-🧒🧘👀-👐👣👦-👷💪🖐☝✊-✌🚶🏃🏊🕴🗣]"
SHAPES = "[0-9🔟💯🔴-🔻⚪⚫⬛⬜▪◼⭕❌❓➕➖➰〰✳✨💠❤💓-💜⬆⬇↔↘⤴⏫🔁🔄🛑🅿🎵🐾🕳🌗]"
ELEMENTS = "[🔥♨💧💦❄⚡💥💨🌀🌬🌱☁☀🌈]"
PLACES = "[🏠🏡🏪-🏭🏙🏞⛰🌊🌏🛣🌅🌃]"
SIGNS = f"{PEOPLE}|{SHAPES}|{ELEMENTS}|{PLACES}"
"""Pictures of a feeling, a gesture, a quality or a place, and not of a thing."""
MAY_SHOW = {
    "food": f"(?!{FOOD}|{ANIMALS})",
    "creatures": f"(?!{ANIMALS})",
    "things": f"{SIGNS}|{FOOD}|{ANIMALS}",
    "anything": SIGNS,
}


def hints(questions):
    return [question.hint for question in questions]


def choices(topics):
    return {picture for topic in topics for picture in topic.pictures}


def plain(emoji):
    return regex.sub(r"[\uFE0E\uFE0F\p{Emoji_Modifier}]", "", emoji)


def names(text, word):
    """Whether the word stands in the text, with or without a polite お, a particle or a plural."""
    particle = "や|と|か|を|が|は|に|で|の|も|から|まで|だけ|くらい|など"
    japanese = re.search(rf"(^|[ 、])お?{word.ja}({particle})?($|[ 、？])", text.ja)
    return japanese or re.search(rf"\b{word.en.removesuffix('s')}(s|es)?\b", text.en, re.IGNORECASE)


@every_game
def test_no_hint_or_answer_shows_a_choice_of_any_topic_that_it_can_meet(topics, questions):
    offered = {plain(picture.emoji) for picture in choices(topics)}
    shown = [(hint.text.en, emoji) for hint in hints(questions) for emoji in (hint.emoji, *hint.choice_emoji)]
    shown.append(("A group's own card", OWN_CARD_EMOJI))
    assert [(text, emoji) for text, emoji in shown if plain(emoji) in offered] == []


@every_game
def test_no_hint_or_answer_names_a_choice_of_any_topic_that_it_can_meet(topics, questions):
    texts = [text for hint in hints(questions) for text in (hint.text, *hint.choices)]
    assert [(text, word.en) for _, word in choices(topics) for text in texts if names(text, word)] == []


@pytest.mark.parametrize("theme", FULL.themes, ids=lambda theme: theme.name)
def test_no_answer_shows_anything_of_the_kind_that_its_theme_asks_for(theme):
    shown = {emoji for hint in hints(theme.questions) for emoji in hint.choice_emoji}
    assert {emoji for emoji in shown if not re.match(MAY_SHOW[theme.name], emoji)} == set()


def test_the_answers_that_meet_a_groups_own_topics_show_no_things_at_all():
    shown = {emoji for hint in hints(FULL.general_questions) for emoji in hint.choice_emoji}
    assert {emoji for emoji in shown if not re.match(SIGNS, emoji)} == set()
