"""Read the lists in `lists/`, which hold what no open dictionary does."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from chabudai.words.decoration import pictures
from chabudai.words.sounds import sound
from chabudai.words.spelling import KANA_ONLY, fold, tidy

FOLDER = Path(__file__).with_name("lists")
OF_WORDS = ("children", "short_forms", "respellings")


def key(folded: str) -> str:
    """Kana are filed by sound, as in the dictionary."""
    return sound(folded) if KANA_ONLY.fullmatch(folded) else folded


@cache
def usual_words() -> dict[str, set[str]]:
    """What each children's word, short form or respelling stands for."""
    return _by_form(*OF_WORDS)


@cache
def plain_words() -> dict[str, set[str]]:
    """What each polite or drawn-out word is without that."""
    return _by_form("affixed")


def _by_form(*names: str) -> dict[str, set[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    for name in names:
        for usual, others in rows(name):
            for other in others:
                found[key(fold(tidy(other)))].add(usual)
    return dict(found)


@cache
def picture_names() -> dict[str, set[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    for emoji, names in rows("pictures"):
        for picture in emoji.split():
            found[pictures(picture)].update(names)
    return dict(found)


def rows(name: str) -> Iterator[tuple[str, list[str]]]:
    """Each line is `left = one, another`."""
    for line in (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            left, right = line.split(" = ")
            yield left, right.split(", ")
