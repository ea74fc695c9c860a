"""`chabudai remove`: take the bot off AWS."""

import argparse
from typing import Any

from chabudai.cli.checkout import Checkout
from chabudai.cli.localized import say
from chabudai.cli.target import add_target_options
from chabudai.language import Text

SUMMARY = Text(
    "ボットとそのシークレットをAWSから削除する（先にバックアップできます）",
    "delete the bot and its secrets from AWS, after offering a backup",
)


def register(subparsers: Any) -> None:
    parser = subparsers.add_parser("remove", help=say(SUMMARY), description=say(SUMMARY))
    add_target_options(parser)
    parser.set_defaults(func=run)


def run(args: argparse.Namespace) -> int:
    from chabudai.cli.cloud.account import Account
    from chabudai.cli.cloud.aws_errors import explained_aws_errors
    from chabudai.cli.cloud.removal import remove

    checkout = Checkout.find()
    with explained_aws_errors():
        remove(checkout, Account(args.stack, args.region))
    return 0
