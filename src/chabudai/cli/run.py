"""`chabudai run`: play in a browser, with everything on this machine."""

import argparse
import errno
import signal
import time
from typing import Any, NoReturn

from chabudai.cli.arguments import port_number
from chabudai.cli.problem import Problem

DEFAULT_PORT = 8000
ANY_PORT = 'To take any free one, give --port 0, as in: make run ARGS="--port 0"'


def register(subparsers: Any) -> None:
    summary = "play in a browser, with no account or key"
    parser = subparsers.add_parser("run", help=summary, description=summary)
    parser.add_argument(
        "--port",
        type=port_number,
        default=DEFAULT_PORT,
        help="the page's port (default %(default)s; 0 for any)",
    )
    parser.add_argument("--seed", type=int, help="shuffle the same way on every run")
    parser.set_defaults(func=run)


def run(args: argparse.Namespace) -> int:
    # Set both outright: a process started in the background inherits an ignored SIGINT.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    try:
        _serve(args.port, args.seed)
    except KeyboardInterrupt:
        print("\nまたね！ Stopped.")
        return 0


def _serve(port: int, seed: int | None) -> NoReturn:
    # These take seconds to load, which the other commands and --help should not pay.
    from chabudai.playground.loopback import LoopbackServer
    from chabudai.playground.stack import forget_real_accounts, running_household
    from chabudai.playground.web.app import create_app

    forget_real_accounts()
    with running_household(seed) as household:
        try:
            page = LoopbackServer(create_app(household), port=port)
        except OSError as error:
            reason = "is already in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error})"
            raise Problem(f"Port {port} {reason}. {ANY_PORT}") from None
        household.serve_page_at(page.url)
        with page:
            print(f"Chabudai's playground is at {page.url}/  (Ctrl-C stops it)", flush=True)
            while True:
                time.sleep(1)
