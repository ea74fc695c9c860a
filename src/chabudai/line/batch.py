"""A webhook's body as a list of raw events, in the order that they happened."""

import json
import re

DEEPEST = 32
"""LINE's own events nest six deep."""

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]')


def raw_events(body: bytes) -> list[object] | None:
    """None if the body is not a batch at all."""
    try:
        events = _parse(body.decode())["events"]
    except (ValueError, KeyError, TypeError):
        return None
    # Taken in any other order, the earlier of two moves would count as too late.
    return sorted(events, key=_timestamp) if isinstance(events, list) else None


def _parse(text: str) -> dict[str, object]:
    try:
        parsed: dict[str, object] = json.loads(text)
    except RecursionError:
        parsed = json.loads(_shallow(text))
    return parsed


def _shallow(text: str) -> str:
    """With null for whatever is nested too deep, so that one such event does not cost the others."""
    kept, start, depth = [], 0, 0
    for token in _STRING_OR_BRACKET.finditer(text):
        if token[0] in "[{":
            depth += 1
            if depth == DEEPEST:
                kept += [text[start : token.start()], "null"]
                start = len(text)
        elif token[0] in "]}":
            if depth == DEEPEST:
                start = token.end()
            depth -= 1
    return "".join([*kept, text[start:]])


def _timestamp(raw: object) -> int:
    timestamp = raw.get("timestamp") if isinstance(raw, dict) else None
    return timestamp if isinstance(timestamp, int) else 0
