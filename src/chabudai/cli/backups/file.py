"""A backup as one file of JSON, which is written whole or not at all, and is read the same way."""

import hashlib
import json
import os
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Literal, NamedTuple

from chabudai.cli.localized import say
from chabudai.cli.problem import Problem
from chabudai.language import Text
from chabudai.service.store import Item
from chabudai.table.stored_format import NewerFormat, adapter

VERSION = 1

Origin = Literal["aws", "home"]
"""Their people have different IDs, so one's tables are of no use to the other."""

UNREADABLE = Text("{path} を読めません: {why}", "{path} cannot be read: {why}")
UNWRITABLE = Text("{path} に書けません: {why}", "{path} cannot be written: {why}")
NOT_WHOLE = Text(
    "{path} は途中で切れているか、書き換えられたか、ちゃぶ台のバックアップではありません。"
    "何も変更していません。",
    "{path} is cut short, has been altered, or is not a backup of Chabudai. Nothing was changed.",
)


class Backup(NamedTuple):
    origin: Origin
    made_at: int
    items: tuple[Item, ...]


def write(backup: Backup, path: Path) -> None:
    content = backup._asdict() | {"items": [item._asdict() for item in backup.items]}
    text = json.dumps(
        {"chabudai_backup": VERSION, "sha256": _checksum(content), "content": content},
        ensure_ascii=False,
        indent=1,
    )
    try:
        # A temporary file is its owner's alone from the start.
        with NamedTemporaryFile(dir=path.parent, suffix=".partial", delete=False) as partial:
            try:
                partial.write(text.encode())
                partial.flush()
                os.fsync(partial.fileno())
                partial.close()
                Path(partial.name).replace(path)
            finally:
                Path(partial.name).unlink(missing_ok=True)
    except OSError as error:
        raise Problem(say(UNWRITABLE, path=path, why=error.strerror)) from error


def read(path: Path) -> Backup:
    """Raises `NewerFormat`."""
    try:
        whole = json.loads(path.read_bytes())
        if whole["chabudai_backup"] > VERSION:
            raise NewerFormat
        if whole["sha256"] != _checksum(whole["content"]):
            raise ValueError
        backup: Backup = adapter(Backup).validate_python(whole["content"])
    except OSError as error:
        raise Problem(say(UNREADABLE, path=path, why=error.strerror)) from error
    except (ValueError, LookupError, TypeError) as error:
        raise Problem(say(NOT_WHOLE, path=path)) from error
    return backup


def _checksum(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
