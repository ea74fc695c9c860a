"""The one folder that holds a home's data: its store, and the secret that every link comes from."""

import hmac
import os
import re
import secrets
import sqlite3
import time
from base64 import b32encode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from chabudai.deadline import Deadline
from chabudai.home import trouble
from chabudai.home.trouble import Trouble
from chabudai.service.store import Unavailable
from chabudai.storage.sqlite import SqliteStore

STORE, SECRET, LOCK = "chabudai.sqlite", "chabudai.secret", "chabudai.lock"


@dataclass(frozen=True)
class Keys:
    secret: str

    @property
    def code(self) -> str:
        """For joining."""
        return self._derived(b"join")

    @property
    def screen(self) -> str:
        """The big screen's token."""
        return self._derived(b"screen")

    def _derived(self, purpose: bytes) -> str:
        """130 bits, in letters that can be typed on a television."""
        return b32encode(hmac.digest(self.secret.encode(), purpose, "sha256")).decode().lower()[:26]


class Folder:
    def __init__(self, path: Path | None) -> None:
        self.path = (path or user_data_path("chabudai", appauthor=False)).absolute()
        self.file = self.path / STORE

    @contextmanager
    def held(self) -> Iterator[None]:
        """By one process at a time. The system lets go of it however that process ends."""
        lock = FileLock(self.path / LOCK, blocking=False, mode=0o600)
        with self.explained():
            self.path.mkdir(0o700, parents=True, exist_ok=True)
            # One that holds other things too, such as /tmp, is not ours to close. Our files always are.
            if all(path.name.startswith("chabudai.") for path in self.path.iterdir()):
                self.path.chmod(0o700)
            lock.acquire()
        try:
            yield
        finally:
            lock.release()

    def store(self) -> SqliteStore:
        with self.explained():
            self.file.touch(0o600)
            self.file.chmod(0o600)
            store = SqliteStore(self.file)
            if not store.is_whole(patiently()):
                raise self.damaged()
        return store

    def damaged(self) -> Trouble:
        return Trouble(trouble.DAMAGED, file=self.file, folder=self.path)

    def keys(self, anew: bool) -> Keys:
        file = self.path / SECRET
        with self.explained():
            if anew or not file.exists():
                _write_whole(file, secrets.token_hex(32))
            file.chmod(0o600)
            secret = file.read_text("ascii", "replace")
        if not re.fullmatch("[0-9a-f]{64}", secret):
            raise Trouble(trouble.DAMAGED_SECRET, file=file)
        return Keys(secret)

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except Timeout:
            raise Trouble(trouble.IN_USE, folder=self.path) from None
        except Unavailable as error:
            raise trouble.with_files(error.__cause__, self.file) from error
        except (OSError, sqlite3.DatabaseError) as error:
            raise trouble.with_files(error, self.file) from error


def patiently(seconds: float = 600) -> Deadline:
    """Nothing cuts a move short here, and a first game's may have to wait for the dictionary."""
    return Deadline(time.monotonic() + seconds, time.monotonic, time.sleep)


def _write_whole(file: Path, text: str) -> None:
    aside = file.with_suffix(".partial")
    aside.touch(0o600)
    with aside.open("w", encoding="ascii") as stream:
        stream.write(text)
        stream.flush()
        os.fsync(stream.fileno())
    aside.replace(file)
