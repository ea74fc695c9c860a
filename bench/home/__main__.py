"""Measure `chabudai home` against its goals, and fail if it misses one."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from bench.home import measures
from chabudai.cli.problem import Problem

PARTS = ("news", "memory", "idle", "taps", "start")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.home", description=__doc__)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    parser.add_argument("--idle-minutes", type=float, default=1, help="the goal for growth is judged from 60")
    args, rows = parser.parse_args(), []
    print("At home", flush=True)
    for part in args.only:
        with tempfile.TemporaryDirectory() as folder:
            more = [args.idle_minutes] if part == "idle" else []
            try:
                for row in getattr(measures, part)(Path(folder), *more):
                    print(row, flush=True)
                    rows.append(row)
            except Problem as problem:
                sys.exit(str(problem))
    print(f"Load on {os.cpu_count()} cores: {os.getloadavg()[0]:.1f}")
    sys.exit(0 if all(row.met for row in rows) else "A goal was missed.")


if __name__ == "__main__":
    main()
