"""`chabudai doctor`: find what is wrong with a deployed bot. It changes nothing."""

import argparse
from typing import Any

from chabudai.cli.target import add_target_options


def register(subparsers: Any) -> None:
    summary = "find what is wrong with the deployed bot, and say how to mend it"
    parser = subparsers.add_parser("doctor", help=summary, description=summary)
    add_target_options(parser)
    parser.set_defaults(func=run)


def run(args: argparse.Namespace) -> int:
    from chabudai.cli.cloud.account import Account, explained_aws_errors
    from chabudai.cli.cloud.checkup import examine
    from chabudai.cli.cloud.findings import Health
    from chabudai.cli.cloud.switches import UNSEEN_SWITCHES

    faults = 0
    with explained_aws_errors():
        for finding in examine(Account(args.stack, args.region)):
            print(finding, flush=True)
            faults += finding.health is Health.BROKEN
    if faults:
        return 1
    print(
        f"\nNothing is broken. If the bot is still silent, check what LINE hides from us:\n{UNSEEN_SWITCHES}"
    )
    return 0
