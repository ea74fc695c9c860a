"""A first `make run` in a fresh copy of the last commit, with nothing downloaded yet."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
OPEN = "playground is at"
DICTIONARY = "dictionary is ready"


def seconds_until(*marks: str) -> list[float]:
    """From typing the command until each of these is printed."""
    with tempfile.TemporaryDirectory() as folder:
        files = subprocess.check_output(["git", "archive", "HEAD"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=files, check=True)
        environment = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
        began_at, reached = time.monotonic(), {}
        with subprocess.Popen(
            ["make", "run", "ARGS=--port 0"],
            cwd=folder,
            env=environment | {"PIP_NO_CACHE_DIR": "1", "UV_CACHE_DIR": f"{folder}/.uv_cache"},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            start_new_session=True,
        ) as make:
            try:
                for line in make.stdout or ():
                    reached |= {mark: time.monotonic() - began_at for mark in marks if mark in line}
                    if len(reached) == len(marks):
                        return [reached[mark] for mark in marks]
            finally:
                os.killpg(make.pid, signal.SIGTERM)
    sys.exit("`make run` failed in a fresh copy.")


def main() -> None:
    opened, whole = seconds_until(OPEN, DICTIONARY)
    print(
        f"First start: the playground opens after {opened:.0f} s, and has its dictionary after {whole:.0f} s"
    )


if __name__ == "__main__":
    main()
