"""Asking which of a phone's games and seats something is for."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from chabudai.chat.flex import Json, Message
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.messages import hands, parts
from chabudai.chat.messages.choices import MOST_TABLES, Option, TableOptions, which
from chabudai.chat.parsing.meaning import Play
from chabudai.chat.parsing.vocabulary import HAND
from chabudai.games.base import Seat
from chabudai.parallel import side_by_side
from chabudai.table.model import Table


class Choice(NamedTuple):
    """One seat that a secret move could be meant for."""

    table: Table
    seat: Seat
    play: Play


def seat(
    context: EventContext, choices: Sequence[Choice], name_tables: bool = False, *also: TableOptions
) -> list[Message]:
    """Tables that still await the sender come first, so that answering brings any others into sight."""
    by_table: dict[str, list[Choice]] = {}
    for choice in choices:
        by_table.setdefault(choice.table.id, []).append(choice)
    groups = sorted(by_table.values(), key=lambda group: not any(is_awaited(context, c) for c in group))
    tables = [group[0].table for group in groups]
    named = captions(context, tables[:MOST_TABLES]) if name_tables or len(tables) > 1 else [""]
    offered = [TableOptions(c, _options(context, group)) for c, group in zip(named, groups, strict=False)]
    here = context.rendering(tables[0])
    secret = (choice for choice in choices if choice.play.ends_in_text)
    curtain = next(filter(None, (hands.curtain(context.rendering(c.table), c.seat) for c in secret)), [])
    about = here.say(hands.JUST_SENT) if curtain else context.text(tables[0])
    return [*curtain, *which(here, [*also, *offered], len(also) + len(tables), about)]


def hand(context: EventContext, home: Table, tables: Sequence[Table]) -> list[Message]:
    here = context.rendering(home)
    offered = [
        TableOptions(
            caption,
            [
                Option(
                    parts.label(here, context.chats.at(table).title), "", context.rendering(table).asks(HAND)
                )
            ],
        )
        for caption, table in zip(captions(context, tables[:MOST_TABLES]), tables, strict=False)
    ]
    return which(here, offered, len(tables))


def _options(context: EventContext, choices: Sequence[Choice]) -> list[Option]:
    """Where the text can be read several ways, each button says what it would send."""
    differ = len({choice.play.spelled for choice in choices}) > 1
    return [
        Option(
            c.table.players[c.seat].name,
            getattr(c.play.move, "text", "") if differ else "",
            _action(context, c),
        )
        for c in choices
    ]


def _action(context: EventContext, choice: Choice) -> Json:
    there = context.rendering(choice.table)
    if context.event.is_private:
        return there.whispers(choice.play.spelled, choice.seat, context.event.message_id)
    return there.moves(there.name(choice.seat), choice.play.spelled)


def is_awaited(context: EventContext, choice: Choice) -> bool:
    waiting = context.games.waiting(choice.table)
    return waiting is not None and choice.seat in waiting.seats


def group_names(context: EventContext, tables: Sequence[Table]) -> list[str | None]:
    """They are looked up, since they are not ours to keep."""
    line = context.front_end.line

    def name_of(table: Table) -> str | None:
        return context.request.optional(lambda request: line.group_name(table.id, request.save_by))

    return side_by_side([partial(name_of, table) for table in tables])


def captions(context: EventContext, tables: Sequence[Table]) -> list[str]:
    """Each table as its players would know it."""
    seen: Counter[str] = Counter()
    told = []
    for table, name in zip(tables, group_names(context, tables), strict=True):
        there, chat = context.rendering(table), context.chats.at(table)
        about = chat.board.caption(context.games.view(table, None), there) if table.match else None
        players = f"{chat.emoji} {there.names(range(len(table.players)))}"
        caption = "\n".join(filter(None, (name, players, about)))
        seen[caption] += 1
        told.append(caption if seen[caption] == 1 else f"{caption} ({seen[caption]})")
    return told
