"""The messages of a reply or a push."""

import json
import re
from typing import Any

from chabudai.playground.line.limits.actions import action
from chabudai.playground.line.limits.checks import (
    Invalid,
    all_of,
    array,
    by_type,
    integer,
    one_of,
    record,
    text,
    typed,
    url,
)
from chabudai.playground.line.limits.flex import CONTAINER
from chabudai.playground.line.wire import Json

# LINE does not say how long its KB is, so take the shorter.
BUBBLE_BYTES = 30_000
CAROUSEL_BYTES = 50_000

_KEY = re.compile("[0-9a-zA-Z_]{1,20}")
TEXT_V2_BRACES = re.compile(rf"\{{\{{|\}}\}}|\{{({_KEY.pattern})\}}|[{{}}]")

_HTTPS = url(2000, "https")
_EMOJI_IDS = {"productId": text(), "emojiId": text()}
_SUBSTITUTE = by_type(
    mention=typed({"mentionee": by_type(user=typed({"userId": text()}), all=typed({}))}),
    emoji=typed(_EMOJI_IDS),
)
_QUICK_REPLY_ITEM = record(
    {"type": one_of("action"), "action": action(20, needs_label=True, quick_reply=True)}, {"imageUrl": _HTTPS}
)
_COMMON = {
    "quickReply": record({"items": array(_QUICK_REPLY_ITEM, 1, 13)}),
    "sender": record({}, {"name": text(20), "iconUrl": _HTTPS}),
}
_QUOTING = {**_COMMON, "quoteToken": text()}


def _emojis_sit_on_dollars(message: Json) -> None:
    for number, emoji in enumerate(message.get("emojis", ())):
        units = message["text"].encode("utf-16-le", "surrogatepass")
        if not units.startswith(b"$\0", emoji["index"] * 2):
            raise Invalid("must be the position of a $", "emojis", number, "index")


def _substitution(entries: Any) -> None:
    if type(entries) is not dict or len(entries) > 100:
        raise Invalid("must be an object of at most 100 entries")
    for key in entries:
        if not _KEY.fullmatch(key):
            raise Invalid("a key must be 1 to 20 of 0-9a-zA-Z_", key)
    record(dict.fromkeys(entries, _SUBSTITUTE))(entries)


def _placeholders_resolve(message: Json) -> None:
    defined = message.get("substitution", {})
    used = []
    for brace in TEXT_V2_BRACES.finditer(message["text"]):
        if len(brace[0]) == 1:
            raise Invalid("braces must pair; write a literal one twice", "text")
        if key := brace[1]:
            if key not in defined:
                raise Invalid(f"{key} is not defined in substitution", "text")
            used.append(defined[key]["type"])
    for kind in ("mention", "emoji"):
        if used.count(kind) > 20:
            raise Invalid(f"at most 20 of type {kind}", "substitution")


_EMOJIS = array(record({"index": integer(), **_EMOJI_IDS}), 0, 20)
MESSAGES = array(
    by_type(
        text=all_of(typed({"text": text(5000)}, {**_QUOTING, "emojis": _EMOJIS}), _emojis_sit_on_dollars),
        textV2=all_of(
            typed({"text": text(5000)}, {**_QUOTING, "substitution": _substitution}), _placeholders_resolve
        ),
        flex=typed({"altText": text(1500), "contents": CONTAINER}, _COMMON),
        sticker=typed({"packageId": text(), "stickerId": text()}, _QUOTING),
        image=typed({"originalContentUrl": _HTTPS, "previewImageUrl": _HTTPS}, _COMMON),
    ),
    1,
    5,
)


def flex_fits(messages: list[Json], body: bytes) -> None:
    """Measure as the sender wrote it, since LINE does not say that spaces and escapes are free."""
    if len(body) <= BUBBLE_BYTES:
        return
    separators = (", ", ": ") if b'"messages": ' in body else (",", ":")

    def size(container: Json) -> int:
        written = json.dumps(container, ensure_ascii=body.isascii(), separators=separators)
        return len(written.encode("utf-8", "backslashreplace"))

    for index, message in enumerate(messages):
        if message["type"] != "flex":
            continue
        container = message["contents"]
        limits = [(bubble, BUBBLE_BYTES) for bubble in container.get("contents", [container])]
        if container["type"] == "carousel":
            limits.append((container, CAROUSEL_BYTES))
        for part, limit in limits:
            if (actual := size(part)) > limit:
                reason = f"Too large flex message: a {part['type']} of {actual} bytes, over {limit}"
                raise Invalid(reason, "messages", index, "contents")
