"""A random sample of the day's topics, for a reader to judge: `python -m bench.topics`."""

import argparse
from collections.abc import Sequence
from random import Random

from bench.cards import NAMES
from chabudai.decks.today import load_stock
from chabudai.language import Language
from chabudai.today.choosing import Card


def describe(card: Card, language: Language, name: str) -> str:
    """All that a family sees of a topic, and when."""
    topic = card.topic
    words = " | ".join(f"{emoji} {text.say(language)}" for emoji, text in topic.pictures)
    lines = [f"{topic.emoji} {topic.text.say(language, name=name)}"]
    lines.append(f"Words to tap: {words}" if words else "Answered by typing")
    if when := card.day or card.season.replace(" ", " to "):
        lines.append(f"When: {when}")
    return "\n    ".join(lines)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=NAMES, default="ja")
    parser.add_argument("--count", type=int, default=50, metavar="N")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(argv)
    cards = list(load_stock().values())
    # Each language gets a sample of its own.
    rng = Random(f"{args.seed} {args.language}")
    rng.shuffle(cards)
    for number, card in enumerate(cards[: args.count], start=1):
        print(f"{number}. {describe(card, args.language, rng.choice(NAMES[args.language]))}")


if __name__ == "__main__":
    main()
