"""`chabudai backup`: save the family's albums, own cards and games in one file."""

import argparse
from datetime import datetime
from pathlib import Path
from typing import Any

from chabudai.cli.arguments import typed_path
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
HOME_HELP = Text("AWSではなく、`chabudai home` のデータ", "the data of `chabudai home`, and not of AWS")
DATA_HELP = Text("--home と同じで、このフォルダーのもの", "the same, in this folder")


def register(subparsers: Any) -> None:
    parser = subparsers.add_parser("backup", help=say(SUMMARY), description=say(SUMMARY))
    parser.add_argument("file", nargs="?", type=typed_path, metavar="FILE", help=say(FILE_HELP))
    add_target_options(parser)
    add_home_options(parser)
    parser.set_defaults(func=run)


def add_home_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--home", action="store_true", help=say(HOME_HELP))
    parser.add_argument("--data", type=typed_path, metavar="FOLDER", help=say(DATA_HELP))


def run(args: argparse.Namespace) -> int:
    from chabudai.cli.backups.dialogue import back_up

    if args.home or args.data:
        from chabudai.cli.backups.home_folder import home_store

        with home_store(args.data, is_written=False) as store:
            back_up(store, "home", args.file or usual_path("chabudai-home"))
        return 0

    from chabudai.cli.cloud.account import Account
    from chabudai.cli.cloud.aws_errors import explained_aws_errors
    from chabudai.cli.cloud.game_table import require_store

    with explained_aws_errors():
        back_up(require_store(Account(args.stack, args.region)), "aws", args.file or usual_path(args.stack))
    return 0


def usual_path(name: str) -> Path:
    """Outside the clone, which may be thrown away or pushed."""
    return Path.home() / f"{name}-{datetime.now():%Y-%m-%d-%H%M}.backup"
