"""`chabudai deploy`: put the built bot on AWS and connect it to LINE."""

import argparse
import re
from typing import Any

from chabudai.cli.checkout import Checkout
from chabudai.cli.target import add_target_options

NO_EMAIL = "none"


def register(subparsers: Any) -> None:
    summary = "put the bot on AWS and connect it to LINE (a step of `make deploy`)"
    parser = subparsers.add_parser("deploy", help=summary, description=summary)
    add_target_options(parser)
    parser.add_argument(
        "--time-zone", type=_time_zone, help="for reminders (default: as before, or else Asia/Tokyo)"
    )
    parser.add_argument(
        "--alarm-email", type=_email, help=f"where to mail alarms, or {NO_EMAIL} (default: as before)"
    )
    parser.set_defaults(func=run)


def run(args: argparse.Namespace) -> int:
    from chabudai.cli.cloud.account import Account, explained_aws_errors
    from chabudai.cli.cloud.deployment import deploy
    from chabudai.cli.packaging.freshness import require_fresh_build

    checkout = Checkout.find()
    require_fresh_build(checkout)
    settings = {"TimeZone": args.time_zone, "AlarmEmail": args.alarm_email}
    with explained_aws_errors():
        account = Account(args.stack, args.region)
        deploy(checkout, account, {name: value for name, value in settings.items() if value is not None})
    return 0


def _time_zone(name: str) -> str:
    from zoneinfo import available_timezones

    if name not in available_timezones() - {"localtime"}:
        raise argparse.ArgumentTypeError(f"{name!r} is not a time zone such as Asia/Tokyo or Europe/London")
    return name


def _email(address: str) -> str:
    if address == NO_EMAIL:
        return ""
    if not re.fullmatch(r"[\w.+-]+@[\w-]+(\.[\w-]+)+", address, re.ASCII):
        raise argparse.ArgumentTypeError(f"{address!r} is neither an email address nor {NO_EMAIL}")
    return address
