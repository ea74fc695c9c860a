"""The stock of the day's topics, read from the TOML files in `data/today/`."""

import tomllib
from functools import cache
from pathlib import Path

from chabudai.language import Text
from chabudai.today.choosing import Card, Stock
from chabudai.today.model import Picture, Topic


@cache
def load_stock() -> Stock:
    data = Path(__file__).with_name("data")
    paths = (data / "pictures.toml", *sorted(data.glob("today/*.toml")))
    words, *files = (tomllib.loads(path.read_text(encoding="utf-8")) for path in paths)
    words |= {emoji: word for file in files for emoji, word in file.get("pictures", {}).items()}
    stock = {}
    for kind, file in ((kind, file) for kind in ("alike", "about") for file in files):
        for key, card in file.get(kind, {}).items():
            own = card.get("words", {})
            pictures = (
                Picture(emoji, Text(*(own.get(emoji) or words[emoji]).split(" / ")))
                for emoji in card.get("pictures", "").split()
            )
            topic = Topic(card["emoji"], Text(card["ja"], card["en"]), tuple(pictures), kind == "about")
            stock[key] = Card(topic, card.get("day", ""), card.get("season", ""))
    return stock
