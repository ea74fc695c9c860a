"""An offer as a browser posted it. Nothing in it is trusted until one of these readers has passed it."""

import unicodedata
from collections.abc import Collection
from typing import TypeVar

_LARGEST_NUMBER = 1_000_000
_LONGEST_LIST = 32
Name = TypeVar("Name", bound=str)


class Malformed(Exception):
    """It is not the shape of any offer. Whether a well-formed one is allowed is for the service to say."""


class Posted:
    def __init__(self, offer: object) -> None:
        if not isinstance(offer, dict) or not isinstance(offer.get("kind"), str):
            raise Malformed("An offer is an object with a kind")
        self._fields = offer
        self.kind: str = offer["kind"]

    def has(self, field: str) -> bool:
        return self._fields.get(field) is not None

    def number(self, field: str) -> int:
        return _number(self._fields.get(field), field)

    def numbers(self, field: str) -> tuple[int, ...]:
        values = self._fields.get(field)
        if not isinstance(values, list) or len(values) > _LONGEST_LIST:
            raise Malformed(f'"{field}" must be a short list of numbers')
        return tuple(_number(value, field) for value in values)

    def flag(self, field: str) -> bool:
        value = self._fields.get(field)
        if not isinstance(value, bool):
            raise Malformed(f'"{field}" must be true or false')
        return value

    def one_of(self, field: str, names: Collection[Name]) -> Name:
        for name in names:
            if name == self._fields.get(field):
                return name
        raise Malformed(f'"{field}" must be one of: {", ".join(names)}')

    def string(self, field: str) -> str:
        """As it came, so it is only for comparing."""
        value = self._fields.get(field)
        if not isinstance(value, str):
            raise Malformed(f'"{field}" must be a string')
        return value

    def text(self) -> str:
        """What was chosen, or else typed, on one line."""
        line = " ".join(self.string("choice" if self.has("choice") else "text").split())
        # Half a surrogate pair can be written in JSON, but neither stored nor sent on.
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in line):
            raise Malformed('"text" must hold only printable characters')
        return line


def _number(value: object, field: str) -> int:
    if type(value) is not int or not 0 <= value <= _LARGEST_NUMBER:
        raise Malformed(f'"{field}" must be a whole number, from 0')
    return value
