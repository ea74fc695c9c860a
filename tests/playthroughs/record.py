"""Record the playthroughs again: `python -m tests.playthroughs.record`. Read the diff before committing."""

import contextlib
import io
from pathlib import Path

from tests.playthroughs.page_scripts import PAGE_SCRIPTS
from tests.playthroughs.scripts import SCRIPTS, played

RECORDED = Path(__file__).parent / "recorded"


def main():
    with contextlib.redirect_stdout(io.StringIO()):
        recordings = {name: played(name) for name in SCRIPTS}
        recordings |= {name: play() for name, play in PAGE_SCRIPTS.items()}
    for name, recording in recordings.items():
        (RECORDED / f"{name}.txt").write_text(recording, encoding="utf-8")


if __name__ == "__main__":
    main()
