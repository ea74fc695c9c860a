"""A QR code that a phone can scan from the terminal."""

import sys
from itertools import zip_longest
from typing import Any


def draw_qr(code: Any) -> None:
    if sys.stdout.isatty():
        print(_in_black_and_white(code))
    else:
        code.terminal(compact=True)


def _in_black_and_white(code: Any) -> str:
    """segno's own drawing is a negative on a light terminal, and ragged where blocks are two columns wide."""
    rows = list(code.matrix_iter())
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=rows[0])
    return "\n".join("".join(map(_cell, upper, lower)) + "\x1b[0m" for upper, lower in pairs)


def _cell(upper_is_dark: int, lower_is_dark: int) -> str:
    return f"\x1b[{30 if upper_is_dark else 97};{40 if lower_is_dark else 107}m▀"
