"""The stock of topics and hints, read from the TOML files in `data/`."""

from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any

from chabudai.games.omompakaru.cards import Hint, Picture, Question, Stock, Theme, Topic
from chabudai.language import Text

THEMES = ("food", "creatures", "things", "anything")

_Table = dict[str, Any]


@cache
def load_stock(easy: bool) -> Stock:
    """The cards that a five-year-old can answer, or else all the cards, those included.

    Only the easy stock's topics have pictures: no other game offers them, so none should store them.
    """
    words = _read("pictures") if easy else None
    general = _cards(_read("general"), "hints", easy)
    themes = []
    all_topics: dict[str, _Table] = {}
    for name in THEMES:
        file = _read(name)
        topics = _cards(file, "topics", easy)
        borrowed = file["general"].split() if "general" in file else general
        hints = {key: card for key, card in general.items() if key in borrowed} | _cards(file, "hints", easy)
        cards = tuple(_topic(key, card, words) for key, card in topics.items())
        themes.append(Theme(name, cards, _questions(hints, topics)))
        all_topics |= topics
    return Stock(tuple(themes), _questions(general, all_topics))


def _read(name: str) -> _Table:
    import tomllib  # Only a deal needs it, so other cold starts do not pay for it.

    return tomllib.loads((Path(__file__).with_name("data") / f"{name}.toml").read_text(encoding="utf-8"))


def _topic(key: str, card: _Table, words: _Table | None) -> Topic:
    pictures = [Picture(emoji, _text(words[emoji])) for emoji in card["pictures"].split()] if words else []
    return Topic(key, card["emoji"], Text(card["ja"], card["en"]), pictures=tuple(pictures))


def _cards(file: _Table, kind: str, easy: bool) -> dict[str, _Table]:
    return {**file[f"easy-{kind}"], **({} if easy else file.get(f"more-{kind}", {}))}


def _questions(hints: dict[str, _Table], topics: dict[str, _Table]) -> tuple[Question, ...]:
    weak_for = defaultdict(set)
    for topic, card in topics.items():
        for key in card.get("weak", "").split():
            weak_for[key].add(topic)
    return tuple(
        Question(_hint(card), card.get("asks", key), frozenset(weak_for[key]), "spelling" in card)
        for key, card in hints.items()
    )


def _hint(card: _Table) -> Hint:
    answers = [line.split(" ", 1) for line in card.get("answers", "").splitlines()]
    return Hint(
        card["emoji"],
        Text(card["ja"], card["en"]),
        choices=tuple(_text(words) for _, words in answers),
        choice_emoji=tuple(emoji for emoji, _ in answers),
    )


def _text(both_languages: str) -> Text:
    ja, en = both_languages.split(" / ")
    return Text(ja, en)
