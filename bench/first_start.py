"""A first `make run` and `make home`, each in a fresh copy of the last commit with nothing downloaded."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench.speed.goals import Row

ROOT = Path(__file__).resolve().parents[1]
OPEN = "playground is at"
QR_CODE = "#join="
AT_HOME = "--host 127.0.0.1 --no-browser --data .data"
DICTIONARY = "dictionary is ready"


def seconds_until(target: str, flags: str, *marks: str) -> list[float]:
    """From typing the command until each of these is printed."""
    with tempfile.TemporaryDirectory() as folder:
        files = subprocess.check_output(["git", "archive", "HEAD"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=files, check=True)
        environment = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
        began_at, reached = time.monotonic(), {}
        with subprocess.Popen(
            ["make", target, f"ARGS=--port 0 {flags}"],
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
    sys.exit(f"`make {target}` failed in a fresh copy.")


def main() -> None:
    opened, whole = seconds_until("run", "", OPEN, DICTIONARY)
    print(
        f"First start: the playground opens after {opened:.0f} s, and has its dictionary after {whole:.0f} s"
    )
    (shown,) = seconds_until("home", AT_HOME, QR_CODE)
    figure = f"{shown:.0f} s, {shown / opened:.2f} of the playground's"
    print(row := Row("a home shows its QR code after", figure, "no longer", shown <= opened))
    sys.exit(0 if row.met else "A goal was missed.")


if __name__ == "__main__":
    main()
