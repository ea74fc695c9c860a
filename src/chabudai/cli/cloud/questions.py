"""Ask for the secrets. Typed at a prompt, they stay out of the shell's history and the process list."""

import getpass
import re
import sys
from collections.abc import Callable

from chabudai.cli.cloud.switches import CONSOLE
from chabudai.cli.cloud.vault import Secrets
from chabudai.cli.problem import Problem

REMOVE = "-"
PASSPHRASE_LENGTHS = range(4, 41)
_LONGEST_SECRET = 64


def ask_secrets(stored: Secrets) -> Secrets:
    print(f"Paste two values from {CONSOLE}. They will not show as you paste.")
    keep = ", or Enter to keep the stored one"
    secret = _ask(
        f"Channel secret (Basic settings tab){keep if stored.channel_secret else ''}: ",
        stored.channel_secret,
        _fault_in_secret,
    )
    token = _ask(
        f"Channel access token (Messaging API tab){keep if stored.access_token else ''}: ",
        stored.access_token,
        _fault_in_credential,
    )
    print("With a passphrase, the bot serves only groups that have said it, so strangers cannot use it.")
    choices = f"Enter to keep the stored one, {REMOVE} for none" if stored.passphrase else "Enter for none"
    # Shown, since nobody can type Japanese blind.
    passphrase = _ask(f"Passphrase ({choices}): ", stored.passphrase, _fault_in_passphrase, hidden=False)
    return Secrets(secret, token, "" if passphrase == REMOVE else passphrase)


def confirm(question: str) -> bool:
    return _read(f"{question} [y/N] ", hidden=False).lower() in ("y", "yes")


def _ask(prompt: str, stored: str, fault_in: Callable[[str], str | None], *, hidden: bool = True) -> str:
    while True:
        answer = _read(prompt, hidden=hidden) or stored
        fault = fault_in(answer)
        if fault is None:
            return answer
        # Asked again, a pipe would answer with the line meant for the next question.
        if not sys.stdin.isatty():
            raise Problem(f"{fault} Nothing was changed.")
        print(fault)


def _read(prompt: str, *, hidden: bool) -> str:
    if not sys.stdin.isatty():
        print(prompt)
        return sys.stdin.readline().strip()
    try:
        return (getpass.getpass(prompt) if hidden else input(prompt)).strip()
    except EOFError:
        raise KeyboardInterrupt from None


def _fault_in_credential(value: str) -> str | None:
    if not value:
        return "This value is needed."
    if not re.fullmatch("[!-~]+", value):
        return "That has a space or a full-width character in it. Copy it again."
    return None


def _fault_in_secret(value: str) -> str | None:
    if re.fullmatch(r"\d{1,12}", value):
        return "That looks like the channel ID. The channel secret is further down the same page."
    if len(value) > _LONGEST_SECRET:
        return "That looks like the access token. The channel secret is the shorter value."
    return _fault_in_credential(value)


def _fault_in_passphrase(value: str) -> str | None:
    # The bot ignores spaces and some punctuation, and reads other marks as part of a command.
    letters = "".join(value.split())
    if value in ("", REMOVE) or (letters.isalnum() and len(letters) in PASSPHRASE_LENGTHS):
        return None
    return f"A passphrase is {PASSPHRASE_LENGTHS[0]} to {PASSPHRASE_LENGTHS[-1]} letters, kana or digits."
