"""`chabudai package`: the step of `make build` that assembles what Lambda runs."""

import argparse
import shutil
from pathlib import Path
from typing import Any

from chabudai.cli.checkout import Checkout


def register(subparsers: Any) -> None:
    summary = "assemble the Lambda package (a step of `make build`)"
    parser = subparsers.add_parser("package", help=summary, description=summary)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--copy-to", type=Path, metavar="FOLDER", help="then copy it into this folder")
    mode.add_argument("--check", action="store_true", help="only say whether the last build is up to date")
    parser.set_defaults(func=run)


def run(args: argparse.Namespace) -> int:
    from chabudai.cli.packaging.assemble import assemble
    from chabudai.cli.packaging.freshness import require_fresh_build

    checkout = Checkout.find()
    if args.check:
        require_fresh_build(checkout)
        return 0
    package = assemble(checkout)
    if args.copy_to:
        shutil.copytree(package, args.copy_to, dirs_exist_ok=True)
    return 0
