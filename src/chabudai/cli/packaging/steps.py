"""Run one step of the build, showing its output only if it fails."""

import subprocess
from pathlib import Path

from chabudai.cli.problem import Problem


def run_step(doing: str, *command: str | Path) -> None:
    print(f"{doing}...", flush=True)
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode:
        raise Problem(f"{done.stdout.rstrip()}\n{doing} failed. The reason is above.")
