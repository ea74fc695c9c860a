"""`chabudai event`: a signed Lambda event from a line such as "Mama says さんか in the group"."""

import argparse
import json
import os
from typing import Any

EXAMPLES = """\
examples:
  chabudai event "Mama says さんか in the group"
  chabudai event "Papa says てふだ in private"
  chabudai event "Grandma invites the bot"
  chabudai event "Grandpa adds the bot"
  chabudai event "Grandpa blocks the bot"
  chabudai event "Papa leaves the group"
  chabudai event "Papa opens the page"
  chabudai event "Papa looks at the page"
  chabudai event 'Papa posts {"key": "sample-1", "step": 2, "offer": {"kind": "end"}} to the page'
"""


def register(subparsers: Any) -> None:
    summary = "print a signed event for `make invoke`"
    parser = subparsers.add_parser(
        "event",
        help=summary,
        description=summary,
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("line", nargs="+", help="who does what, as in the examples")
    parser.set_defaults(func=run)


def run(args: argparse.Namespace) -> int:
    from chabudai.cli.local.event_lines import event_from
    from chabudai.cli.local.family import SampleFamily

    # Python has read the arguments in the locale's encoding.
    line = os.fsencode(" ".join(args.line)).decode(errors="replace")
    print(json.dumps(event_from(line, SampleFamily()), ensure_ascii=False, indent=2))
    return 0
