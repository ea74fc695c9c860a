"""How a topic, a picture, or a hint with its answer looks."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import Literal

from chabudai.chat import flex
from chabudai.chat.flex import Json
from chabudai.chat.omompakaru import wording as w
from chabudai.chat.render_context import RenderContext
from chabudai.games.omompakaru.cards import Hint, Picture, Topic
from chabudai.games.omompakaru.public import Clue
from chabudai.wording import omompakaru as shared

MOST_ACROSS = 3
KANA_A_LINE = 23.5


def card_text(card: Topic | Hint, context: RenderContext) -> str:
    if isinstance(card, Hint):
        return context.say(card.text)
    return card.say(context.language, [player.name for player in context.players])


def card_line(card: Topic | Hint, context: RenderContext) -> str:
    return f"{card.emoji} {card_text(card, context)}"


def card_face(card: Topic | Hint, context: RenderContext, size: Literal["md", "lg"] = "md") -> Json:
    words = flex.bold(flex.by_words(card_text(card, context), {"md": 17, "lg": 15}[size]), size)
    return flex.row(flex.text(card.emoji, "xl", flex=0), words, spacing="md", alignItems="center")


def pictured(said: str, pictures: Iterable[Picture]) -> str:
    """What someone said, with its picture if it is one that could be tapped."""
    emoji = next((picture.emoji for picture in pictures if said in (picture.text.ja, picture.text.en)), "")
    return f"{emoji} {said}".lstrip()


def picture_buttons(
    pictures: Sequence[Picture], action: Callable[[str], Json], context: RenderContext
) -> list[Json | None]:
    """In rows as even as their number allows."""
    if not pictures:
        return []
    across = ceil(len(pictures) / ceil(len(pictures) / MOST_ACROSS))
    return flex.grid([_picture_button(picture, action, context) for picture in pictures], across)


def _picture_button(picture: Picture, action: Callable[[str], Json], context: RenderContext) -> Json | None:
    word = context.say(picture.text)
    label = f"{picture.emoji} {word}".lstrip()
    if picture.emoji and context.options.easy:
        lines = [
            flex.text(picture.emoji, "xxl", align="center"),
            flex.bold(flex.by_words(word, 6), "xs", align="center"),
        ]
    else:  # Those who can read do with small pictures.
        lines = [flex.bold(flex.by_words(label, 7.5), "xs", align="center")]
    is_one_line = len(lines) == 1 and "\n" not in lines[0]["text"]
    padding = "11px" if is_one_line else "3px"
    return flex.column(
        *lines,
        action=action(word) | {"label": label},
        backgroundColor=w.BLUSH,
        cornerRadius="md",
        paddingTop=padding,
        paddingBottom=padding,
        justifyContent="center",
    )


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
