"""The building blocks of Flex messages. Keyword arguments are LINE's own property names."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

Json = dict[str, Any]
Message = Json

INK = "#3B2F2A"
SOFT_INK = "#77685F"
WHITE = "#FFFFFF"
PAPER = "#FFFBF4"
SAND = "#F3EADB"
WOOD = "#8A5A33"
SUNRISE = "#A84B14"
GLOW = "#FFE9BF"
LINE_GREEN = "#04863A"

_WORD = re.compile(r"(?=\S)[^\s、。]*[、。」]*\s*")


def text(content: str, size: str = "md", color: str = INK, **style: Any) -> Json:
    return {"type": "text", "text": content, "size": size, "color": color, "wrap": True, **style}


def bold(content: str, size: str = "md", color: str = INK, **style: Any) -> Json:
    return text(content, size, color, weight="bold", **style)


def aside(content: str, **style: Any) -> Json:
    return text(content, "xs", SOFT_INK, **style)


class BrokenByWords(str):
    """It remembers how it was broken, so that it can be broken again for larger type."""

    unbroken: str
    kana_a_line: float


def by_words(content: str, kana_a_line: float) -> str:
    """Japanese broken at its spaces. LINE breaks it anywhere, and a child loses a word that is split."""
    if not any("ぁ" <= letter <= "ヶ" for letter in content):
        return content
    lines: list[str] = []
    for word in _WORD.findall(content):
        if lines and not lines[-1].endswith("\n") and kana_wide((lines[-1] + word).strip()) <= kana_a_line:
            lines[-1] += word
        else:
            lines.append(word)
    broken = BrokenByWords("\n".join(line.strip() for line in lines))
    broken.unbroken, broken.kana_a_line = content, kana_a_line
    return broken


def prose(content: str, size: str = "sm") -> Json:
    """A few sentences across a card of the usual width."""
    return text(by_words(content, {"sm": 19, "md": 16.5}[size]), size)


def column(*contents: Json | None, **style: Any) -> Json:
    return {"type": "box", "layout": "vertical", "contents": [c for c in contents if c], **style}


def row(*contents: Json | None, **style: Any) -> Json:
    return {"type": "box", "layout": "horizontal", "contents": [c for c in contents if c], **style}


def panel(*contents: Json | None, color: str = SAND, **style: Any) -> Json:
    style = {"backgroundColor": color, "cornerRadius": "lg", "paddingAll": "10px", "spacing": "xs"} | style
    return column(*contents, **style)


def button(label: str, action: Json | None, color: str = WOOD) -> Json | None:
    """The thing to do next. Without an action, as for a link that cannot be made, there is no button."""
    if action is None:
        return None
    action = action | {"label": label}
    return {
        "type": "button",
        "action": action,
        "style": "primary",
        "color": color,
        "adjustMode": "shrink-to-fit",
    }


def chip(label: str, action: Json | None, size: str = "sm", color: str = SAND, ink: str = INK) -> Json | None:
    """A quieter button, whose label may wrap."""
    if action is None:
        return None
    return column(
        bold(label, size, ink, align="center"),
        action=action | {"label": label[:40].replace("\n", " ")},
        backgroundColor=color,
        cornerRadius="md",
        paddingAll="4px",
        paddingTop="11px",
        paddingBottom="11px",
        justifyContent="center",
    )


def chips(*contents: Json | None) -> Json | None:
    return row(*contents, spacing="sm") if any(contents) else None


def grid(cells: Sequence[Json | None], across: int) -> list[Json | None]:
    return [chips(*cells[start : start + across]) for start in range(0, len(cells), across)]


def bubble(
    header: Json | None,
    body: Iterable[Json | None],
    footer: Iterable[Json | None] = (),
    size: str = "mega",
    padding: str = "14px",
) -> Json:
    card: Json = {"type": "bubble", "size": size}
    if header:
        card["header"] = header
    card["body"] = column(*body, spacing="md", paddingAll=padding)
    if buttons := [*filter(None, footer)]:
        card["footer"] = column(*buttons, spacing="md", paddingAll=padding, paddingTop="0px")
    card["styles"] = {block: {"backgroundColor": PAPER} for block in ("body", "footer") if block in card}
    return card


def banner(title: str, color: str = WOOD, note: str = "") -> Json:
    return row(
        bold(title, "md", WHITE),
        text(note, "xs", WHITE, align="end", gravity="center", flex=0) if note else None,
        backgroundColor=color,
        paddingAll="14px",
        paddingTop="10px",
        paddingBottom="10px",
    )


def card(alt_text: str, *bubbles: Json) -> Message:
    """`alt_text` shows on a locked phone, so it never holds a secret."""
    contents = bubbles[0] if len(bubbles) == 1 else {"type": "carousel", "contents": list(bubbles)}
    return {"type": "flex", "altText": alt_text, "contents": contents}


def with_footer(card: Json, button: Json | None) -> Json:
    """With one more button at its foot."""
    if footer := card.get("footer"):
        return card | {"footer": footer | {"contents": [*footer["contents"], button]}}
    bare = bubble(None, [], [button], padding=card["body"]["paddingAll"])
    return card | {"footer": bare["footer"], "styles": bare["styles"] | card["styles"]}


def plain(content: str) -> Message:
    return {"type": "text", "text": content}


def mentioning(user_ids: Sequence[str], content: str) -> Message:
    people = {
        f"p{n}": {"type": "mention", "mentionee": {"type": "user", "userId": user_id}}
        for n, user_id in enumerate(user_ids)
    }
    escaped = content.replace("{", "{{").replace("}", "}}")
    mentions = " ".join(f"{{{key}}}" for key in people)
    return {"type": "textV2", "text": f"{mentions} {escaped}", "substitution": people}


def size_of(part: Json) -> int:
    """In bytes, as it is sent."""
    return len(json.dumps(part, ensure_ascii=False, separators=(",", ":")).encode())


def kana_wide(line: str) -> float:
    return sum(0.3 if letter == " " else 0.6 if letter.isascii() else 1 for letter in line)
