"""Identifiers in LINE's shapes."""

import itertools
import random

_CROCKFORD = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


class Ids:
    """With a seed, people, chats, events and reply tokens get the same IDs whatever the bot answers."""

    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)
        self._messages = itertools.count(500_000_000_000_000_001)

    def hex(self, prefix: str = "") -> str:
        return f"{prefix}{self._random.getrandbits(128):032x}"

    def ulid(self, milliseconds: int) -> str:
        value = milliseconds << 80 | self._random.getrandbits(80)
        return "".join(_CROCKFORD[value >> shift & 31] for shift in range(125, -1, -5))

    def message(self) -> str:
        return str(next(self._messages))
