"""`chabudai backup`: save the family's albums, own cards and games in one file."""

import argparse
from datetime import datetime
from pathlib import Path
from typing import Any

from chabudai.cli.localized import say
from chabudai.cli.target import add_target_options
from chabudai.language import Text

SUMMARY = Text(
    "アルバム、うちのカード、ゲームを1つのファイルに保存する",
    "save the albums, own cards and games in one file",
)
FILE_HELP = Text(
    "保存先（省略すると、ホームフォルダーに日時の名前で）",
    "where to save (default: in your home folder, named after the time)",
)


def register(subparsers: Any) -> None:
    parser = subparsers.add_parser("backup", help=say(SUMMARY), description=say(SUMMARY))
    parser.add_argument("file", nargs="?", type=typed_path, metavar="FILE", help=say(FILE_HELP))
    add_target_options(parser)
    parser.set_defaults(func=run)


def run(args: argparse.Namespace) -> int:
    from chabudai.cli.backups.dialogue import back_up
    from chabudai.cli.cloud.account import Account
    from chabudai.cli.cloud.aws_errors import explained_aws_errors
    from chabudai.cli.cloud.game_table import require_store

    with explained_aws_errors():
        back_up(require_store(Account(args.stack, args.region)), "aws", args.file or usual_path(args.stack))
    return 0


def typed_path(text: str) -> Path:
    """Not every shell expands the ~ in `make backup FILE=~/family.backup`."""
    return Path(text).expanduser() if text.startswith("~/") else Path(text)


def usual_path(name: str) -> Path:
    """Outside the clone, which may be thrown away or pushed."""
    return Path.home() / f"{name}-{datetime.now():%Y-%m-%d-%H%M}.backup"
