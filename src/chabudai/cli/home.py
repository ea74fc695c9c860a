"""`chabudai home`: play on the phones in one room, served by this computer."""

import argparse
import sys
import threading
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

from chabudai.cli.arguments import port_number, typed_path
from chabudai.cli.localized import say, terminal_language
from chabudai.cli.problem import Problem
from chabudai.cli.terminal_qr import draw_qr
from chabudai.language import Text

if TYPE_CHECKING:
    from chabudai.home.folder import Folder
    from chabudai.home.room import Room

DEFAULT_PORT = 8282

SUMMARY = Text(
    "家のWi-Fiで、スマホで遊ぶ（アカウント不要）", "play on phones over your own Wi-Fi, with no account"
)
PORT_HELP = Text(
    "ポート（省略すると %(default)s、0 なら空いているもの）", "the port (default %(default)s; 0 for any)"
)
HOST_HELP = Text(
    "スマホがつなぐアドレス（省略すると、家のネットワークでのこのパソコンのもの）",
    "the address that phones use (default: this computer's on the home network)",
)
DATA_HELP = Text(
    "データのフォルダー（省略すると、OSのいつもの場所）",
    "the data's folder (default: the system's usual place)",
)
NEW_CODE_HELP = Text(
    "QRコードを作り直し、いままでのリンクをすべて無効にする", "make a new QR code, and void every link so far"
)
NO_BROWSER_HELP = Text("ブラウザで大きな画面を開かない", "do not open the big screen in a browser")
LINKS = Text(
    "同じWi-Fiのスマホで、このQRコードを読み取ってください。\n"
    "参加:       {join}\n大きな画面: {screen}\nデータ:     {folder}\n"
    "Ctrl-C で止まります。次は続きから遊べます。",
    "Scan this with a phone on the same Wi-Fi.\n"
    "Join:       {join}\nBig screen: {screen}\nData:       {folder}\nCtrl-C stops it, and nothing is lost.",
)
STOPPED = Text("\nまたね！", "\nStopped. See you!")


def register(subparsers: Any) -> None:
    parser = subparsers.add_parser("home", help=say(SUMMARY), description=say(SUMMARY))
    parser.add_argument("--port", type=port_number, default=DEFAULT_PORT, metavar="N", help=say(PORT_HELP))
    parser.add_argument("--host", metavar="ADDRESS", help=say(HOST_HELP))
    parser.add_argument("--data", type=typed_path, metavar="FOLDER", help=say(DATA_HELP))
    parser.add_argument("--new-code", action="store_true", help=say(NEW_CODE_HELP))
    parser.add_argument("--no-browser", action="store_true", help=say(NO_BROWSER_HELP))
    parser.set_defaults(func=run)


def run(args: argparse.Namespace) -> int:
    from chabudai.home.folder import Folder
    from chabudai.home.trouble import Trouble

    folder = Folder(args.data)
    try:
        with folder.held():
            _serve(folder, args)
    except Trouble as trouble:
        raise Problem(say(trouble.text)) from trouble
    print(say(STOPPED))
    return 0


def _serve(folder: "Folder", args: argparse.Namespace) -> None:
    import asyncio
    import webbrowser

    from chabudai.home.network import LOOPBACK
    from chabudai.home.room import Room
    from chabudai.home.server import Server

    room = Room(folder, terminal_language(), args.new_code)
    server = Server(room, lambda text: print(say(text), file=sys.stderr, flush=True))
    wants_browser = not args.no_browser

    def announce(remark: Text | None) -> None:
        nonlocal wants_browser
        _print_links(room, remark)
        if wants_browser:
            wants_browser = False
            # Loopback outlasts a change of address. Some browsers keep their caller waiting until they close.
            screen = f"http://{LOOPBACK}:{server.port}/table#{room.keys.screen}"
            threading.Thread(target=webbrowser.open, args=(screen,), daemon=True).start()

    with ExitStack() as running:
        with folder.explained():
            running.enter_context(room.store.kept_open())
        asyncio.run(server.run(args.host, args.port, announce))


def _print_links(room: "Room", remark: Text | None) -> None:
    import segno

    draw_qr(segno.make_qr(room.join_link))
    if remark:
        print(say(remark))
    screen = f"{room.url}/table#{room.keys.screen}"
    print(say(LINKS, join=room.join_link, screen=screen, folder=room.folder.path), flush=True)
