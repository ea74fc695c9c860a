"""Reduce a full dictionary to the tables that `dictionary` reads. It runs when the package is built."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from chabudai.words.reduce.compounds import readings_in_compounds
from chabudai.words.reduce.entries import Source, standing_alone, words_by_spelling
from chabudai.words.reduce.tables import short_end_rows, sound_rows, spelling_rows, swap_rows

_SCHEMA = """
CREATE TABLE spellings (
    spelling TEXT PRIMARY KEY, readings TEXT, in_compounds TEXT, meanings TEXT
) WITHOUT ROWID;
CREATE TABLE sounds (sound TEXT PRIMARY KEY, commonness INTEGER) WITHOUT ROWID;
CREATE TABLE short_ends (sound TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE swaps (a TEXT, b TEXT, PRIMARY KEY (a, b)) WITHOUT ROWID;
"""


def reduce(entries: Iterable[Source], path: Path) -> None:
    by_spelling = words_by_spelling(entries)
    alone = {spelling: standing_alone(words) for spelling, words in by_spelling.items()}
    everything = [word for words in alone.values() for word in words]
    with closing(sqlite3.connect(path)) as database:
        database.executescript(_SCHEMA)
        rows = spelling_rows(alone, readings_in_compounds(by_spelling))
        database.executemany("INSERT INTO spellings VALUES (?, ?, ?, ?)", rows)
        database.executemany("INSERT INTO sounds VALUES (?, ?)", sound_rows(everything))
        database.executemany("INSERT INTO short_ends VALUES (?)", short_end_rows(everything))
        database.executemany("INSERT INTO swaps VALUES (?, ?)", swap_rows(everything))
        database.commit()
        database.execute("VACUUM")
