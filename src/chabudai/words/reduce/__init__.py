"""Reduce full dictionaries to the tables that `dictionary` reads. It runs when the package is built."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from chabudai.words.reduce.classes import word_classes
from chabudai.words.reduce.compounds import readings_in_compounds
from chabudai.words.reduce.entries import given_names, standing_alone, words_by_spelling
from chabudai.words.reduce.names import name_kanji_rows, name_uses
from chabudai.words.reduce.other_forms import other_form_rows, picture_rows
from chabudai.words.reduce.sources import Sources
from chabudai.words.reduce.tables import (
    english_rows,
    short_end_rows,
    sound_rows,
    spelling_rows,
    swap_rows,
    usual_reading_rows,
)

_COLUMNS = {
    "spellings": "spelling TEXT PRIMARY KEY, readings TEXT, in_compounds TEXT, meanings TEXT, class INTEGER",
    "usual_readings": "spelling TEXT PRIMARY KEY, readings TEXT",
    "sounds": "sound TEXT PRIMARY KEY, class INTEGER",
    "short_ends": "sound TEXT PRIMARY KEY",
    "swaps": "a TEXT, b TEXT, PRIMARY KEY (a, b)",
    "names": "name TEXT PRIMARY KEY, use INTEGER",
    "name_kanji": "kanji TEXT PRIMARY KEY, begins INTEGER, ends INTEGER",
    "english": "word TEXT PRIMARY KEY",
    "pictures": "picture TEXT PRIMARY KEY, own TEXT, shared TEXT",
    "other_forms": "form TEXT PRIMARY KEY, words TEXT",
}


def reduce(sources: Sources, path: Path) -> None:
    with closing(sqlite3.connect(path)) as database:
        for table, rows in _tables(sources):
            database.execute(f"CREATE TABLE {table} ({_COLUMNS[table]}) WITHOUT ROWID")
            columns = len(database.execute(f"SELECT * FROM {table}").description)
            database.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * columns)})", rows)
        database.commit()
        database.execute("VACUUM")


def _tables(sources: Sources) -> Iterator[tuple[str, Iterable[Sequence[object]]]]:
    by_spelling = words_by_spelling(sources.entries)
    alone = {spelling: standing_alone(words) for spelling, words in by_spelling.items()}
    everything = [word for words in alone.values() for word in words]
    names = given_names(sources.entries)
    uses = name_uses(names, sources.english_names)
    classes = word_classes(everything, names, uses)
    yield "spellings", spelling_rows(alone, readings_in_compounds(by_spelling), classes)
    yield "usual_readings", usual_reading_rows(alone, sources.read_aloud)
    yield "sounds", sound_rows(everything, classes)
    yield "short_ends", short_end_rows(everything)
    yield "swaps", swap_rows(everything)
    yield "names", sorted(uses.items())
    yield "name_kanji", name_kanji_rows(names)
    yield "english", english_rows(sources.entries, sources.english_words)
    yield "pictures", picture_rows(sources.emoji_names)
    yield "other_forms", other_form_rows(sources.entries, sources.american)
