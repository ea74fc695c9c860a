"""What `make home` and `make run` run: that command, with `make dictionary` beside it.

On a first start the dictionary takes longer than everything else together, and nothing needs it until a game
compares two words. Later, there is nothing left to make.
"""

import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from chabudai.cli.main import main
from chabudai.words.dictionary import being_made

MAKE_DICTIONARY = ("make", "--silent", "dictionary")


@contextmanager
def making_dictionary(command: Sequence[str]) -> Iterator[None]:
    def release_when_done() -> None:
        with held:
            maker.wait()

    with subprocess.Popen(command) as maker:
        held = ExitStack()
        held.enter_context(being_made())
        threading.Thread(target=release_when_done, daemon=True).start()
        try:
            yield
        finally:
            maker.terminate()


if __name__ == "__main__":
    with making_dictionary(MAKE_DICTIONARY):
        sys.exit(main())
