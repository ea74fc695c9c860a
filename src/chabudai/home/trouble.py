"""What can go wrong at home, in words that say what to do about it."""

import errno
from pathlib import Path

from chabudai.language import Text

IN_USE = Text(
    "{folder} は、もう動いているちゃぶ台が使っています。\n"
    "そちらのターミナルにあるQRコードを使うか、そちらを Ctrl-C で止めてから、もう一度実行してください。",
    "Chabudai is already running on {folder}.\n"
    "Play with the QR code in its terminal, or stop it there with Ctrl-C and try again.",
)
DISK_FULL = Text(
    "ディスクがいっぱいで、{folder} に保存できません。保存ずみのものは無事です。\n空きを作ってください。",
    "The disk is full, so nothing can be saved in {folder}. What was saved is safe.\nFree some space.",
)
UNUSABLE = Text(
    "{folder} を読み書きできません: {why}\n"
    "ディスクの空きとフォルダーの権限を確かめるか、--data で別のフォルダーを指定してください。",
    "{folder} cannot be read or written: {why}\n"
    "Check the disk's free space and the folder's permissions, or name another folder with --data.",
)
DAMAGED = Text(
    "{file} が壊れています。ファイルはそのまま残してあります。\n"
    "ちゃぶ台を止めた状態で別の場所に移してから実行すると、新しく始められます。\n"
    "バックアップがあれば、移したあとに `chabudai restore FILE --data {folder}` で戻せます。",
    "{file} is damaged, and has been kept.\n"
    "With Chabudai stopped, move it somewhere else. The next start is then a fresh one.\n"
    "If you have a backup, `chabudai restore FILE --data {folder}` then puts it back.",
)
DAMAGED_SECRET = Text(
    "{file} が壊れています。ゲームやアルバムは無事です。\n"
    "--new-code をつけて実行し、新しいQRコードをみんなで読み取ってください。",
    "{file} is damaged. The games and the album are safe.\n"
    "Run this with --new-code, and have everyone scan the new QR code.",
)
NEWER = Text(
    "{file} は、もっと新しい版のちゃぶ台が保存したものです。何も変更していません。\n"
    "`git pull` をするか入れ直して、ちゃぶ台を新しくしてください。",
    "A newer Chabudai saved {file}. Nothing was changed.\n"
    "Update Chabudai, with `git pull` or by installing it again.",
)
PORT_IN_USE = Text(
    "ポート {port} は、ほかのプログラムが使っています。\n"
    '--port で別の番号を指定してください（make なら ARGS="--port {other}"）。',
    'Another program is using port {port}.\nName another with --port (with make, ARGS="--port {other}").',
)
CANNOT_LISTEN = Text(
    "{host} のポート {port} は使えません: {why}\n"
    "--host には、このパソコンのアドレスを指定します。--port は 1024 以上にしてください。",
    "Port {port} of {host} cannot be used: {why}\n"
    "--host must be an address of this computer, and --port 1024 or more.",
)
_NO_ROOM = ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE")


class Trouble(Exception):
    def __init__(self, text: Text, /, **fields: object) -> None:
        self.text = text.fill(**fields)


def with_files(error: BaseException | None, file: Path) -> Trouble:
    """For an error of the system's or of SQLite's."""
    name = getattr(error, "sqlite_errorname", "")
    if name in _NO_ROOM or getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
        return Trouble(DISK_FULL, folder=file.parent)
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
        return Trouble(DAMAGED, file=file, folder=file.parent)
    return Trouble(UNUSABLE, folder=file.parent, why=getattr(error, "strerror", None) or error)


def with_port(error: OSError, host: str, port: int) -> Trouble:
    if error.errno == errno.EADDRINUSE:
        return Trouble(PORT_IN_USE, port=port, other=port % 65535 + 1)
    return Trouble(CANNOT_LISTEN, host=host, port=port, why=error.strerror)
