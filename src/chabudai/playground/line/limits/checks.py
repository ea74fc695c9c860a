"""Small checks that compose into a schema. Each is built once, so that checking a message is only calls."""

import re
from collections.abc import Callable, Mapping
from typing import Any

import regex

from chabudai.playground.line.wire import ApiError

Check = Callable[[Any], None]
_GRAPHEME = regex.compile(r"\X")


class Invalid(Exception):
    """The path is filled in on the way out, so that a valid message never pays for one."""

    def __init__(self, reason: str, *path: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.path = list(path)


def enforce(check: Check, body: object) -> None:
    """Refuse a bad request body the way LINE does."""
    try:
        check(body)
    except Invalid as error:
        where = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in error.path)
        details = [{"message": error.reason, "property": where.lstrip(".")}]
        raise ApiError(400, "The request body has 1 error(s)", details=details) from None


def utf16_length(value: str) -> int:
    return len(value.encode("utf-16-le", "surrogatepass")) // 2


def grapheme_length(value: str) -> int:
    return len(_GRAPHEME.findall(value))


def text(limit: int | None = None, length: Callable[[str], int] = utf16_length) -> Check:
    def check(value: Any) -> None:
        if type(value) is not str or not value:
            raise Invalid("must be non-empty text")
        # No character counts for more than two, so most strings need no counting.
        if limit is not None and len(value) * 2 > limit and length(value) > limit:
            raise Invalid(f"Length must be between 1 and {limit}")

    return check


def matching(pattern: str, description: str) -> Check:
    matches = re.compile(pattern, re.ASCII).fullmatch

    def check(value: Any) -> None:
        if type(value) is not str or not matches(value):
            raise Invalid(f"must be {description}")

    return check


def one_of(*values: str) -> Check:
    def check(value: Any) -> None:
        if value not in values:
            raise Invalid(f"must be one of: {', '.join(values)}")

    return check


def boolean(value: Any) -> None:
    if type(value) is not bool:
        raise Invalid("must be true or false")


def integer(least: int = 0, most: int = 2**31 - 1) -> Check:
    def check(value: Any) -> None:
        if type(value) is not int or not least <= value <= most:
            raise Invalid(f"must be an integer between {least} and {most}")

    return check


def url(limit: int, *schemes: str) -> Check:
    encoded = r"(?:[\w\-.~:/?#\[\]@!$&'()*+,;=]|%[0-9A-Fa-f]{2})+"
    names = "|".join(schemes)
    return all_of(text(limit), matching(f"(?:{names}):{encoded}", f"a percent-encoded {names} URL"))


def all_of(*checks: Check) -> Check:
    def check(value: Any) -> None:
        for each in checks:
            each(value)

    return check


def array(item: Check, least: int = 0, most: int | None = None) -> Check:
    def check(value: Any) -> None:
        if type(value) is not list:
            raise Invalid("must be an array")
        if len(value) < least or (most is not None and len(value) > most):
            raise Invalid(f"Size must be between {least} and {most}")
        for index, element in enumerate(value):
            try:
                item(element)
            except Invalid as error:
                error.path.insert(0, index)
                raise

    return check


def record(required: Mapping[str, Check], optional: Mapping[str, Check] | None = None) -> Check:
    """An object with these properties and no others: a misspelt one would go unnoticed on a phone."""
    known = {**required, **(optional or {})}

    def check(value: Any) -> None:
        if type(value) is not dict:
            raise Invalid("must be an object")
        for name in required:
            if name not in value:
                raise Invalid("must be specified", name)
        for name, element in value.items():
            if name not in known:
                raise Invalid("unknown field", name)
            try:
                known[name](element)
            except Invalid as error:
                error.path.insert(0, name)
                raise

    return check


def typed(required: Mapping[str, Check], optional: Mapping[str, Check] | None = None) -> Check:
    """A record that `by_type` has picked."""
    return record({"type": text(), **required}, optional)


def by_type(**kinds: Check) -> Check:
    def check(value: Any) -> None:
        if type(value) is not dict:
            raise Invalid("must be an object")
        kind = value.get("type")
        if type(kind) is not str or kind not in kinds:
            raise Invalid(f"must be one of: {', '.join(kinds)}", "type")
        kinds[kind](value)

    return check
