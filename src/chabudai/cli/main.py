"""The `chabudai` command. Each subcommand loads its libraries only when it runs, so --help is quick."""

import argparse
import io
import sys
from collections.abc import Sequence

from chabudai.cli import backup, deploy, doctor, event, home, invoke, package, remove, restore, run
from chabudai.cli.localized import say
from chabudai.cli.problem import Problem
from chabudai.language import Text

COMMANDS = (home, run, deploy, doctor, backup, restore, remove, event, invoke, package)
INTERRUPTED = 130
STOPPED = Text("\n中止しました。", "\nStopped.")


def main(argv: Sequence[str] | None = None) -> int:
    _speak_utf8()
    parser = argparse.ArgumentParser(
        prog="chabudai", description="A LINE bot that hosts table games for a family group."
    )
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in COMMANDS:
        command.register(subparsers)
    args = parser.parse_args(argv)
    try:
        status: int = args.func(args)
    except Problem as problem:
        print(problem, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(say(STOPPED), file=sys.stderr)
        return INTERRUPTED
    return status


def _speak_utf8() -> None:
    """Every command prints Japanese, which a locale such as ASCII cannot encode."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
