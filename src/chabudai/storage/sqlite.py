"""The store as one SQLite file. A write is on the disk before it returns."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from chabudai.deadline import Deadline
from chabudai.service.store import Conflict, Item, Unavailable

_SCHEMA = """
CREATE TABLE IF NOT EXISTS items (
    key TEXT PRIMARY KEY, body TEXT NOT NULL, format INTEGER NOT NULL, revision INTEGER NOT NULL,
    expires_at INTEGER NOT NULL, due_at INTEGER NOT NULL, damaged_at INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS due ON items (due_at) WHERE due_at > 0;
"""
# What is erased is overwritten in the file too. With less than the other two, a power cut can undo a write.
_SETTINGS = "PRAGMA secure_delete = ON; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON"


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._path = path
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(_SCHEMA)

    def is_whole(self, deadline: Deadline) -> bool:
        with self._connection(deadline) as connection:
            return connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]

    @contextmanager
    def kept_open(self) -> Iterator[None]:
        """Meanwhile a write is appended to a log beside the file, which takes a third of the syncs."""
        with closing(sqlite3.connect(self._path)) as connection:
            connection.executescript("PRAGMA journal_mode = WAL; SELECT 1 FROM items LIMIT 1")
            yield

    def empty_log(self, deadline: Deadline) -> None:
        """Until then it still holds whatever has been erased."""
        with self._connection(deadline) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def get(self, key: str, deadline: Deadline) -> Item:
        with self._connection(deadline) as connection:
            row = connection.execute("SELECT * FROM items WHERE key = ?", (key,)).fetchone()
        return Item(*row or (key,))

    def put(self, item: Item, deadline: Deadline) -> None:
        with self._if_at(item.key, item.revision - 1, deadline) as connection:
            connection.execute("REPLACE INTO items VALUES (?, ?, ?, ?, ?, ?, ?)", item)

    def delete(self, item: Item, deadline: Deadline) -> None:
        with self._if_at(item.key, item.revision, deadline) as connection:
            connection.execute("DELETE FROM items WHERE key = ?", (item.key,))

    def due(self, now: int, deadline: Deadline) -> Iterator[str]:
        """It also clears away what has expired, as DynamoDB does by itself."""
        with self._connection(deadline) as connection:
            connection.execute("DELETE FROM items WHERE expires_at BETWEEN 1 AND ?", (now,))
            rows = connection.execute("SELECT key FROM items WHERE due_at > 0 AND due_at <= ?", (now,))
            return iter([key for (key,) in rows])

    def all_items(self, deadline: Deadline) -> Iterator[Item]:
        with self._connection(deadline) as connection:
            return iter([Item(*row) for row in connection.execute("SELECT * FROM items")])

    @contextmanager
    def _if_at(self, key: str, revision: int, deadline: Deadline) -> Iterator[sqlite3.Connection]:
        with self._connection(deadline) as connection:
            connection.execute("BEGIN IMMEDIATE")
            row = connection.execute("SELECT revision FROM items WHERE key = ?", (key,)).fetchone()
            if (row[0] if row else 0) != revision:
                raise Conflict
            yield connection

    @contextmanager
    def _connection(self, deadline: Deadline) -> Iterator[sqlite3.Connection]:
        """One a call, since requests run in threads."""
        try:
            with closing(sqlite3.connect(self._path, max(0, deadline.remaining()))) as connection, connection:
                connection.executescript(_SETTINGS)
                yield connection
        except sqlite3.DatabaseError as error:
            raise Unavailable from error
