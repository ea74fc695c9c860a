"""@ちゃぶ台 as plain text: pasted, or typed without picking the bot from LINE's list."""

import re
from dataclasses import replace

from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.parsing.grammar import LONGEST_READ
from chabudai.chat.parsing.meaning import ParseContext
from chabudai.chat.parsing.phrase import Phrase, Words, tidy
from chabudai.line.events import Event

OWN_NAME = Words("ちゃぶ台", "Chabudai", "ちゃぶだい", "卓袱台")
LONGEST_ACCOUNT_NAME = 20
_AT = "(?<![A-Za-z0-9])[@＠]"


def resolved(context: EventContext) -> Event:
    """The event as it would be with a real mention. In the 1:1 chat, any other @ may be in a word."""
    event = context.event
    for index, part in enumerate(() if event.mentions_bot else event.parts):
        if not isinstance(part, str) or not (at := re.search(_AT, part[:LONGEST_READ])):
            continue
        before, after = part[: at.start()], part[at.end() :]
        rest = _past(after, OWN_NAME)
        if rest is None and not event.is_private and _has_a_commands_shape(context, before, after):
            name = context.request.optional(lambda request: context.front_end.line.bot_name(request.save_by))
            rest = _past(after, Words(name, name)) if name else None
        if rest is not None:
            parts = (*event.parts[:index], before + rest, *event.parts[index + 1 :])
            return replace(event, parts=parts, mentions_bot=True)
    return event


def _past(text: str, name: Words) -> str | None:
    rest = Phrase.of(text[:LONGEST_READ]).after(name)
    if (
        rest is None
        or not rest.before
        or re.match("[A-Za-z]{2}|[A-Za-z][.@_][a-z]", rest.before[-1] + rest.typed)
    ):
        return None
    return text[len(rest.before) :]


def _has_a_commands_shape(context: EventContext, before: str, after: str) -> bool:
    """The account may have been given any name, and asking LINE for it costs a call."""
    gaps = [gap.end() for gap in re.finditer(r"\s", after[: LONGEST_ACCOUNT_NAME + 1])]
    commands = [before] if before.strip() else [after[gap:] for gap in gaps]
    return any(context.chats.grammar.read(tidy(text), ParseContext(private=False)) for text in commands)
