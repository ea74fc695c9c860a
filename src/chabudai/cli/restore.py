"""`chabudai restore`: put a backup into the deployed bot, or into a home's folder."""

import argparse
from typing import Any

from chabudai.cli.arguments import typed_path
from chabudai.cli.backup import add_home_options
from chabudai.cli.localized import say
from chabudai.cli.target import add_target_options
from chabudai.language import Text

SUMMARY = Text("バックアップを元に戻す", "put a backup back")
FILE_HELP = Text("`make backup` で保存したファイル", "a file that `make backup` saved")
REPLACE_HELP = Text(
    "もうゲームや記録があっても、確かめてからすべて置き換える",
    "if the bot already has games or records, replace them all, after asking",
)


def register(subparsers: Any) -> None:
    parser = subparsers.add_parser("restore", help=say(SUMMARY), description=say(SUMMARY))
    parser.add_argument("file", type=typed_path, metavar="FILE", help=say(FILE_HELP))
    parser.add_argument("--replace", action="store_true", help=say(REPLACE_HELP))
    add_target_options(parser)
    add_home_options(parser)
    parser.set_defaults(func=run)


def run(args: argparse.Namespace) -> int:
    from chabudai.cli.backups.dialogue import restore

    if args.home or args.data:
        from chabudai.cli.backups.home_folder import home_store

        with home_store(args.data, is_written=True) as store:
            restore(store, "home", args.file, replacing=args.replace)
        return 0

    from chabudai.cli.cloud.account import Account
    from chabudai.cli.cloud.aws_errors import explained_aws_errors
    from chabudai.cli.cloud.game_table import require_store

    with explained_aws_errors():
        restore(require_store(Account(args.stack, args.region)), "aws", args.file, replacing=args.replace)
    return 0
