"""The QR codes that a command draws at a terminal."""

import re

import segno


def codes_in(output):
    return [_rows(drawing[0]) for drawing in re.finditer(r"(.*▀.*\n)+", output)]


def code_of(text):
    return [list(row) for row in segno.make_qr(text).matrix_iter(border=4)]


def _rows(drawing):
    rows = []
    for line in drawing.splitlines():
        cells = re.findall(r"\x1b\[(\d+);(\d+)m▀", line)
        rows += [[int(upper == "30") for upper, _ in cells], [int(lower == "40") for _, lower in cells]]
    return rows[: len(rows[0])]
