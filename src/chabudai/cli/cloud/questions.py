"""Ask for the secrets. Typed at a prompt, they stay out of the shell's history and the process list."""

import getpass
import re
import sys
import unicodedata
from collections.abc import Callable
from dataclasses import replace

from chabudai.cli.cloud.passphrase import make_passphrase
from chabudai.cli.cloud.switches import CONSOLE
from chabudai.cli.cloud.vault import Secrets
from chabudai.cli.localized import say
from chabudai.cli.problem import Problem
from chabudai.language import Text

OPEN, MAKE = "-", "+"
PASSPHRASE_LENGTHS = range(4, 41)
_LONGEST_SECRET = 64

PASTE = Text(
    f"{CONSOLE} から、2つの値を貼り付けてください。貼り付けても画面には出ません。",
    f"Paste two values from {CONSOLE}. They will not show as you paste.",
)
SECRET = Text(
    "チャネルシークレット（「チャネル基本設定」タブ）{keep}: ", "Channel secret (Basic settings tab){keep}: "
)
TOKEN = Text(
    "チャネルアクセストークン（「Messaging API設定」タブ）{keep}: ",
    "Channel access token (Messaging API tab){keep}: ",
)
LOGIN_SECRET = Text(
    "LINEログインのチャネルシークレット（そのチャネルの「チャネル基本設定」タブ）{keep}: ",
    "The Login channel's secret (its own Basic settings tab){keep}: ",
)
OR_KEEP = Text("。前のままならEnter", ", or Enter to keep the stored one")
WHY_PASSPHRASE = Text(
    "ボットは、あいことばを言ったグループでだけ動くので、知らない人にプッシュやお金を使われません。\n"
    f"自分で決めてもかまいません。{MAKE} なら新しく作ります。{OPEN} なら、だれでも使えるボットになります。",
    "The bot serves only groups that have said its passphrase, so strangers cannot spend your pushes.\n"
    f"You may type your own, or {MAKE} to have a new one made, or {OPEN} to open the bot to anyone.",
)
NEW_PASSPHRASE = Text("あいことば（おまかせならEnter）: ", "Passphrase (Enter to have one made): ")
STORED_PASSPHRASE = Text("あいことば（前のままならEnter）: ", "Passphrase (Enter to keep the stored one): ")
STAY_OPEN = Text(
    "あいことば（だれでも使えるままならEnter）: ", "Passphrase (Enter to leave the bot open to anyone): "
)
NOTHING_CHANGED = Text("何も変更していません。", "Nothing was changed.")
NEEDED = Text("この値は必要です。", "This value is needed.")
STRAY_CHARACTER = Text(
    "空白か全角の文字が入っています。もう一度コピーしてください。",
    "That has a space or a full-width character in it. Copy it again.",
)
IS_CHANNEL_ID = Text(
    "それはチャネルIDのようです。チャネルシークレットは、同じページのもっと下にあります。",
    "That looks like the channel ID. The channel secret is further down the same page.",
)
IS_TOKEN = Text(
    "それはアクセストークンのようです。チャネルシークレットは、短いほうの値です。",
    "That looks like the access token. The channel secret is the shorter value.",
)
IS_BOTS_SECRET = Text(
    "それはボットのチャネルのシークレットです。LIFFには、別に作ったLINEログインのチャネルが必要です。",
    "That is the secret of the bot's own channel. LIFF needs a second channel, of the kind LINE Login.",
)
BAD_PASSPHRASE = Text(
    "あいことばは、かな・漢字・英数字で{least}〜{most}文字にしてください。",
    "A passphrase is {least} to {most} letters, kana or digits.",
)

Check = Callable[[str], str | None]


def ask_secrets(stored: Secrets) -> Secrets:
    print(say(PASTE))
    secret = _ask_hidden(SECRET, stored.channel_secret, _fault_in_secret)
    token = _ask_hidden(TOKEN, stored.access_token, _fault_in_credential)
    passphrase = _ask_passphrase(stored)
    chose_open = "" if passphrase else "yes"
    return replace(
        stored, channel_secret=secret, access_token=token, passphrase=passphrase, chose_open=chose_open
    )


def _ask_passphrase(stored: Secrets) -> str:
    """Empty only if an open bot is asked for, or was before."""
    if stored.passphrase:
        prompt, on_enter = STORED_PASSPHRASE, stored.passphrase
    else:
        prompt, on_enter = (STAY_OPEN, OPEN) if stored.chose_open else (NEW_PASSPHRASE, MAKE)
    print(say(WHY_PASSPHRASE))
    # Shown, since nobody can type Japanese blind.
    answer = _ask(say(prompt), on_enter, _fault_in_passphrase, hidden=False)
    if _is_make(answer):
        return make_passphrase()
    return "" if _is_open(answer) else answer


def ask_login_secret(stored: str, bots_secret: str) -> str:
    return _ask_hidden(
        LOGIN_SECRET,
        stored,
        lambda value: say(IS_BOTS_SECRET) if value == bots_secret else _fault_in_secret(value),
    )


def confirm(question: str, *, default: bool = False) -> bool:
    typed = _read(f"{question} {'[Y/n]' if default else '[y/N]'} ", hidden=False)
    answer = unicodedata.normalize("NFKC", typed).lower()
    return answer not in ("n", "no", "いいえ") if default else answer in ("y", "yes", "はい")


def _ask_hidden(prompt: Text, stored: str, fault_in: Check) -> str:
    return _ask(say(prompt, keep=OR_KEEP if stored else ""), stored, fault_in, hidden=True)


def _ask(prompt: str, stored: str, fault_in: Check, *, hidden: bool) -> str:
    while True:
        answer = _read(prompt, hidden=hidden) or stored
        fault = fault_in(answer)
        if fault is None:
            return answer
        # Asked again, a pipe would answer with the line meant for the next question.
        if not sys.stdin.isatty():
            raise Problem(f"{fault} {say(NOTHING_CHANGED)}")
        print(fault)


def _read(prompt: str, *, hidden: bool) -> str:
    if not sys.stdin.isatty():
        print(prompt)
        return sys.stdin.readline().strip()
    try:
        return (getpass.getpass(prompt) if hidden else input(prompt)).strip()
    except EOFError:
        raise KeyboardInterrupt from None


def _is_open(value: str) -> bool:
    """A Japanese keyboard types the same key as a long vowel or a full-width dash."""
    return value in (OPEN, "ー", "－", "−")


def _is_make(value: str) -> bool:
    return value in (MAKE, "＋")


def _fault_in_credential(value: str) -> str | None:
    if not value:
        return say(NEEDED)
    if not re.fullmatch("[!-~]+", value):
        return say(STRAY_CHARACTER)
    return None


def _fault_in_secret(value: str) -> str | None:
    if re.fullmatch(r"\d{1,12}", value):
        return say(IS_CHANNEL_ID)
    if len(value) > _LONGEST_SECRET:
        return say(IS_TOKEN)
    return _fault_in_credential(value)


def _fault_in_passphrase(value: str) -> str | None:
    # The bot ignores spaces and some punctuation, and reads other marks as part of a command.
    letters = "".join(value.split())
    if _is_open(value) or _is_make(value) or (letters.isalnum() and len(letters) in PASSPHRASE_LENGTHS):
        return None
    return say(BAD_PASSPHRASE, least=PASSPHRASE_LENGTHS[0], most=PASSPHRASE_LENGTHS[-1])
