"""The store in the folder of `chabudai home`."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from chabudai.cli.localized import say
from chabudai.cli.problem import Problem
from chabudai.home.folder import Folder
from chabudai.home.trouble import Trouble
from chabudai.language import Text
from chabudai.service.store import Store

NOTHING_THERE = Text(
    "{folder} に、ちゃぶ台のデータはありません。別の場所なら --data で指定してください。",
    "There is no data of Chabudai's in {folder}. If it is elsewhere, name its folder with --data.",
)


@contextmanager
def home_store(path: Path | None, *, is_written: bool) -> Iterator[Store]:
    """It can be read during a game, but not written."""
    folder = Folder(path)
    if not (is_written or folder.file.exists()):
        raise Problem(say(NOTHING_THERE, folder=folder.path))
    try:
        with folder.held() if is_written else nullcontext():
            yield folder.store()
    except Trouble as trouble:
        raise Problem(say(trouble.text)) from trouble
