"""Speak to the person at the terminal in the language of their locale."""

import locale
import os

from chabudai.language import Language, Text

# In gettext's order: the first that is set decides.
LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def terminal_language() -> Language:
    # Windows sets none of them, and calls its locale Japanese_Japan.
    name = next(filter(None, map(os.environ.get, LOCALE_VARIABLES)), "") or locale.setlocale(locale.LC_CTYPE)
    return "ja" if name.lower().startswith("ja") else "en"


def say(text: Text, /, **fields: object) -> str:
    return text.say(terminal_language(), **fields)
