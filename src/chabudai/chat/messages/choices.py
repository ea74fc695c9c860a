"""The card that asks which game, or whose. It fits LINE's limits however many there are."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.render_context import RenderContext
from chabudai.language import Text

WHICH_SEAT = Text("だれの ぶん？", "Who is this for?")
WHICH_WORD = Text("どっちの ことば？", "Which word did you mean?")
WHICH_GAME = Text("どの ゲームの こと？", "Which game is this for?")
NOT_SHOWN = Text(
    "ほかにも {count}こ あるよ。ここに ある ゲームを すすめるか おわると、でてくるよ",
    "There are {count} more, which will show as you play or end these.",
)
MOST_TABLES = 40
BUBBLE_BYTES = 20_000
"""Two fit in a carousel, with their question and in large text."""
MOST_BUBBLES = 8
"""Four carousels, since a reply has five messages and a curtain may take one."""


class Option(NamedTuple):
    label: str
    detail: str
    action: Json


class TableOptions(NamedTuple):
    caption: str
    """What tells the table from others. Empty where there is only one."""
    options: Sequence[Option]


def which(
    context: RenderContext, tables: Sequence[TableOptions], total: int, about: str = ""
) -> list[Message]:
    is_one_seat = len({option.label for option in tables[0].options}) == 1 < len(tables[0].options)
    question = context.say(WHICH_GAME if tables[0].caption else WHICH_WORD if is_one_seat else WHICH_SEAT)
    pages = list(_pages([_panel(table) for table in tables]))[:MOST_BUBBLES]
    heading = [flex.text(about, "lg") if about else None, flex.bold(question)]
    if left_out := total - sum(map(len, pages)):
        heading.append(flex.aside(context.say(NOT_SHOWN, count=left_out)))
    bubbles = [flex.bubble(None, [*heading, *page]) for page in pages]
    return [flex.card(question, *bubbles[start : start + 2]) for start in range(0, len(bubbles), 2)]


def _panel(table: TableOptions) -> Json:
    buttons = [
        flex.panel(flex.bold(label), flex.text(detail) if detail else None, action=action | {"label": label})
        for label, detail, action in table.options
    ]
    return flex.column(flex.text(table.caption, "sm") if table.caption else None, *buttons, spacing="sm")


def _pages(panels: Sequence[Json]) -> Iterator[list[Json]]:
    page: list[Json] = []
    filled = 0
    for panel in panels:
        size = flex.size_of(panel)
        if page and filled + size > BUBBLE_BYTES:
            yield page
            page, filled = [], 0
        page.append(panel)
        filled += size
    yield page
