"""Kinds of argument that several commands take."""

import argparse
from pathlib import Path


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def typed_path(text: str) -> Path:
    """Not every shell expands a ~ that has come through make."""
    return Path(text).expanduser() if text.startswith("~/") else Path(text)
