"""What evenings came to, as means over their seeds.

Every message from a person rings, and so does each of the bot's that is not sent silently.
Opening one's link is a change of chat.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from bench.evening.in_chats import Played
from tests.support.drawn_chat import HEIGHT, DrawnChat


class Figures(NamedTuple):
    messages: float
    screens: float
    rings: float
    chat_changes: float
    pushes: float


HEADINGS = ("messages", "screen-heights", "rings", "changes of chat", "pushes")


def figures(evenings: Sequence[Played], phone: DrawnChat) -> Figures:
    """The group is as a member who is not playing sees and hears it."""
    return Figures(
        fmean(len(evening.group) for evening in evenings),
        fmean(sum(phone.draw(evening.group)) / HEIGHT for evening in evenings),
        fmean(sum(not row["silent"] for row in evening.group) for evening in evenings),
        fmean(fmean(evening.chat_changes) for evening in evenings),
        fmean(evening.pushes for evening in evenings),
    )


def table(rows: dict[str, Figures]) -> str:
    lines = [" " * 22 + "  ".join(HEADINGS)]
    for name, row in rows.items():
        cells = (f"{round(value, 1):g}" for value in row)
        aligned = (cell.rjust(len(heading)) for cell, heading in zip(cells, HEADINGS, strict=True))
        lines.append(f"  {name:20}" + "  ".join(aligned))
    return "\n".join(lines)
