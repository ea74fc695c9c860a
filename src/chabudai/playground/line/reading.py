"""What a person can read and tap in a message."""

from collections.abc import Iterator

from chabudai.playground.line.wire import Json

_CHILDREN = ("contents", "header", "hero", "body", "footer", "quickReply", "items")


def actions_in(message: Json) -> list[Json]:
    """Every action of a message or a part of one, in reading order."""
    return [part["action"] for part in _parts(message) if "action" in part]


def texts_in(message: Json) -> list[str]:
    """Every text and button label, in reading order. `altText` is not on the screen, so not here."""
    texts = []
    for part in _parts(message):
        if part.get("type") in ("text", "textV2"):
            texts.append("".join(span["text"] for span in part.get("contents") or [part]))
        elif part.get("type") in ("button", "action"):
            texts.append(part["action"]["label"])
    return texts


def _parts(part: Json) -> Iterator[Json]:
    yield part
    for name in _CHILDREN:
        children = part.get(name, ())
        for child in [children] if isinstance(children, dict) else children:
            yield from _parts(child)
