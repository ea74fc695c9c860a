"""The options that say which deployed bot a command is about."""

import argparse
import re

DEFAULT_STACK = "chabudai"
DEFAULT_REGION = "ap-northeast-1"


def add_target_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--stack", type=_stack, default=DEFAULT_STACK, help="the stack's name (default %(default)s)"
    )
    parser.add_argument(
        "--region", help=f"the AWS region (default: your AWS settings' region, or else {DEFAULT_REGION})"
    )


def _stack(name: str) -> str:
    if not re.fullmatch("[A-Za-z][A-Za-z0-9-]{0,127}", name):
        raise argparse.ArgumentTypeError("use letters, digits and hyphens, starting with a letter")
    # The name also leads the names of the secrets, and SSM reserves these beginnings.
    if name.lower().startswith(("aws", "ssm")):
        raise argparse.ArgumentTypeError('AWS does not allow a name that starts with "aws" or "ssm"')
    return name
