"""Hints that have been played, with their answers."""

from collections.abc import Iterable

from chabudai.chat import flex
from chabudai.chat.flex import Json
from chabudai.chat.omompakaru import wording as w
from chabudai.chat.omompakaru.faces import card_line, pictured
from chabudai.chat.render_context import RenderContext
from chabudai.games.omompakaru.public import Clue
from chabudai.wording import omompakaru as shared

KANA_A_LINE = 23.5


def clue_list(clues: Iterable[Clue], aloud: bool, context: RenderContext) -> Json | None:
    """A rule between them keeps an answer with its own question."""
    rows = [part for clue in clues for part in (clue_row(clue, aloud, context), {"type": "separator"})]
    return flex.column(*rows[:-1], spacing="xs") if rows else None


def clue_row(clue: Clue, aloud: bool, context: RenderContext) -> Json:
    asked = card_line(clue.hint, context)
    question = flex.aside(asked, gravity="center")
    who = context.name(clue.answer.seat)
    name = flex.text(who, "xs", w.COLOR, flex=0, gravity="center")
    if aloud and not clue.answer.text:
        return flex.row(question, name, spacing="sm")
    answer = pictured(clue.answer.text, clue.hint.answers) or context.say(shared.NO_ANSWER)
    if flex.kana_wide(asked + answer + who) <= KANA_A_LINE:
        return flex.row(question, flex.bold(answer, "sm", flex=0, gravity="center"), name, spacing="md")
    return flex.column(question, flex.row(flex.bold(answer, "sm", align="end"), name, spacing="md"))
