"""Measure the built package against its goals for speed, and fail if it misses one."""

import argparse
import os
import sys

from bench.speed.container import Package
from bench.speed.goals import judge
from bench.speed.measuring import measure
from bench.speed.stage import running_stage
from bench.speed.stock_package import stock_package
from chabudai.cli.checkout import Checkout
from chabudai.cli.local.emulator import can_emulate
from chabudai.cli.packaging.freshness import require_fresh_build
from chabudai.cli.problem import Problem
from chabudai.playground.stack import forget_real_accounts


def run(rounds: int, games: int) -> bool:
    if not can_emulate():
        raise Problem("The package is for Linux on x86-64, so its speed can be measured only there.")
    checkout = Checkout.find()
    require_fresh_build(checkout)
    ours, stock = Package(checkout.lambda_python, checkout.built_package()), stock_package(checkout)
    forget_real_accounts()
    print(f"Speed: medians (least to most) of {rounds} cold rounds and {games} warm games", flush=True)
    load_before = os.getloadavg()[0]
    with running_stage() as stage:
        sections = judge(measure(stage, ours, stock, rounds, games))
    for heading, rows in sections.items():
        print(heading, *rows, sep="\n")
    print(f"Load on {os.cpu_count()} cores: {load_before:.1f} before, {os.getloadavg()[0]:.1f} after")
    return all(row.met for rows in sections.values() for row in rows)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number, 1 or more")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.speed", description=__doc__)
    parser.add_argument("--rounds", type=_positive, default=11, help="cold starts of each kind")
    parser.add_argument("--games", type=_positive, default=6, help="warm games of each kind")
    args = parser.parse_args()
    try:
        sys.exit(0 if run(args.rounds, args.games) else "A goal was missed.")
    except Problem as problem:
        sys.exit(str(problem))


if __name__ == "__main__":
    main()
