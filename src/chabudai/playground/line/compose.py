"""A person's text message, with its mentions and LINE emojis located as LINE locates them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from chabudai.playground.line.limits.checks import utf16_length
from chabudai.playground.line.wire import Json
from chabudai.playground.line.world import Account, Impossible, Person


@dataclass(frozen=True)
class Mention:
    who: Person | Literal["bot", "all"]


@dataclass(frozen=True)
class LineEmoji:
    placeholder: str = "(love)"


BOT = Mention("bot")
ALL = Mention("all")
Part = str | Mention | LineEmoji


def compose(parts: Iterable[Part], bot: Account) -> Json:
    text = ""
    mentionees: list[Json] = []
    emojis: list[Json] = []
    for part in parts:
        if isinstance(part, str):
            text += part
            continue
        shown, details = _describe(part, bot)
        located = {"index": utf16_length(text), "length": utf16_length(shown), **details}
        (mentionees if isinstance(part, Mention) else emojis).append(located)
        text += shown
    if not text:
        raise Impossible("A message cannot be empty")
    message: Json = {"type": "text", "text": text}
    if mentionees:
        message["mention"] = {"mentionees": mentionees}
    if emojis:
        message["emojis"] = emojis
    return message


def _describe(part: Mention | LineEmoji, bot: Account) -> tuple[str, Json]:
    if isinstance(part, LineEmoji):
        return part.placeholder, {"productId": "5ac1bfd5040ab15980c9b435", "emojiId": "001"}
    if isinstance(part.who, Person):
        identity = {"userId": part.who.id} if part.who.consents else {}
        return f"@{part.who.name}", {"type": "user", **identity, "isSelf": False}
    if part.who == "bot":
        return f"@{bot.name}", {"type": "user", "userId": bot.user_id, "isSelf": True}
    return "@All", {"type": "all"}
