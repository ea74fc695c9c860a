"""The stock of topics and hints."""

from functools import cache
from pathlib import Path
from typing import Any

from chabudai.games.omompakaru.cards import Hint, Stock, Topic
from chabudai.language import Text


@cache
def load_stock(easy: bool) -> Stock:
    """The cards that a five-year-old can answer, or else all the cards, those included."""
    decks = ["easy"] if easy else ["easy", "more"]
    return Stock(
        topics=tuple(
            Topic(key, card["emoji"], _text(card))
            for deck in decks
            for key, card in _read(f"topics-{deck}").items()
        ),
        hints=tuple(
            Hint(card["emoji"], _text(card), tuple(map(_text, card.get("choices", ()))))
            for deck in decks
            for card in _read(f"hints-{deck}")["hints"]
        ),
    )


def _read(name: str) -> dict[str, Any]:
    import tomllib  # Only a deal needs it, so other cold starts do not pay for it.

    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


def _text(card: dict[str, Any]) -> Text:
    return Text(ja=card["ja"], en=card["en"])
