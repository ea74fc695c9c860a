"""Look words up in the reduced dictionary, which is opened on first use and never written."""

import threading
from contextlib import AbstractContextManager
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from chabudai.words.marks import NameUse, WordClass
from chabudai.words.sounds import sound
from chabudai.words.spelling import KANA_ONLY

if TYPE_CHECKING:
    import sqlite3

PATH = Path(__file__).with_name("data") / "readings.sqlite"

_lock = threading.Lock()


class Entry(NamedTuple):
    readings: frozenset[str]
    """How the spelling is read when it stands alone."""
    in_compounds: frozenset[str]
    """How else it is read as part of a longer word."""
    meanings: frozenset[str]
    """Numbers that it shares with other spellings of the word, and with close synonyms."""


UNLISTED = Entry(frozenset(), frozenset(), frozenset())


@lru_cache(maxsize=4096)
def entry(spelling: str) -> Entry:
    row = _row("SELECT readings, in_compounds, meanings FROM spellings WHERE spelling = ?", spelling)
    return Entry(*(frozenset(column.split()) for column in row)) if row else UNLISTED


def usual_readings(spelling: str) -> frozenset[str]:
    """Of a spelling's readings, those that come to mind first."""
    row = _row("SELECT readings FROM usual_readings WHERE spelling = ?", spelling)
    return frozenset(row[0].split()) if row else entry(spelling).readings


def begins_a_spelling(start: str) -> bool:
    return bool(
        _row("SELECT 1 FROM spellings WHERE spelling BETWEEN ? AND ? LIMIT 1", start, start + "\U0010ffff")
    )


def is_spelling(spelling: str) -> bool:
    found = entry(spelling)
    return bool(found.readings or found.meanings)


def is_word(kana: str) -> bool:
    """Whether some word sounds like this."""
    return bool(_row("SELECT 1 FROM sounds WHERE sound = ?", sound(kana)))


def may_end_short(kana: str, longer: str) -> bool:
    """Whether they differ by a long last vowel, and some word is said both ways."""
    short = sound(kana)
    return sound(longer) == short + "ー" and bool(_row("SELECT 1 FROM short_ends WHERE sound = ?", short))


def are_swapped(a: str, b: str) -> bool:
    """Whether many words are written with either of these kanji, such as 川 and 河."""
    return bool(_row("SELECT 1 FROM swaps WHERE a = ? AND b = ?", *sorted((a, b))))


def word_class(word: str) -> WordClass:
    """What a spelling can be. Kana can be whatever sounds like them."""
    if KANA_ONLY.fullmatch(word):
        row = _row("SELECT class FROM sounds WHERE sound = ?", sound(word))
    else:
        row = _row("SELECT class FROM spellings WHERE spelling = ?", word)
    return WordClass(row[0] if row else 0)


def name_use(name: str) -> NameUse:
    row = _row("SELECT use FROM names WHERE name = ?", sound(name) if KANA_ONLY.fullmatch(name) else name)
    return NameUse(row[0] if row else 0)


def often_begins_names(kanji: str) -> bool:
    return bool(_row("SELECT 1 FROM name_kanji WHERE kanji = ? AND begins", kanji))


def often_ends_names(kanji: str) -> bool:
    return bool(_row("SELECT 1 FROM name_kanji WHERE kanji = ? AND ends", kanji))


def is_english(word: str) -> bool:
    return bool(_row("SELECT 1 FROM english WHERE word = ?", word))


def being_made() -> AbstractContextManager[object]:
    """Look-ups wait until this is left, by any thread. A first start makes the file while it serves."""
    return _lock


def picture_names(picture: str) -> tuple[frozenset[str], frozenset[str]]:
    """What Unicode calls an emoji, and the same without its colour or sex."""
    own, shared = _row("SELECT own, shared FROM pictures WHERE picture = ?", picture) or ("", "")
    return _listed(own), _listed(shared)


def usual_words(form: str) -> frozenset[str]:
    """What a short form or a British spelling stands for."""
    row = _row("SELECT words FROM other_forms WHERE form = ?", form)
    return _listed(row[0] if row else "")


def _listed(column: str) -> frozenset[str]:
    return frozenset(filter(None, column.split("|")))


@lru_cache(maxsize=4096)
def _row(query: str, *values: str) -> Any:
    with _lock:
        connection = _connection()
        return connection and connection.execute(query, values).fetchone()


@cache
def _connection() -> "sqlite3.Connection | None":
    import logging
    import sqlite3

    try:
        # Immutable: no lock file or journal, since Lambda's file system is read-only.
        return sqlite3.connect(f"{PATH.as_uri()}?mode=ro&immutable=1", uri=True, check_same_thread=False)
    except sqlite3.OperationalError:
        # The game can go on, because the players have the last word on a difference.
        logging.getLogger(__name__).error("%s is missing, so kanji are not read. Install again.", PATH)
        return None
