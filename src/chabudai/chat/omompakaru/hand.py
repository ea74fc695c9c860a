"""A seat's hand in the 1:1 chat: its cards, its word and the pictures to choose one from."""

from chabudai.chat import flex
from chabudai.chat.flex import Json
from chabudai.chat.messages import parts
from chabudai.chat.omompakaru import wording as w
from chabudai.chat.omompakaru.faces import card_line, picture_buttons
from chabudai.chat.omompakaru.secret_word import gives_word, word_panel
from chabudai.chat.render_context import RenderContext
from chabudai.games.omompakaru.cards import Held
from chabudai.games.omompakaru.view import View


def hand(view: View, context: RenderContext) -> Json:
    assert view.seat is not None
    note = w.HOW_TO_PLAY_A_CARD if view.hand else w.EMPTY_HAND
    cards = [
        *(_held(card, context) for card in view.hand),
        flex.aside(context.say(note)) if view.topic or not view.hand else None,
    ]
    asking = _word_to_come(view, context) if view.takes_words else []
    # A chat shows the foot of a tall card: the pictures until one is picked, and then that one and the cards.
    body = [*asking, word_panel(view, context), *cards] if view.word else [*cards, *asking]
    body.append(parts.members(context))
    title = context.say(w.HAND, name=context.name(view.seat))
    return flex.bubble(flex.banner(title, w.COLOR), [flex.column(*body, spacing="sm")], padding="10px")


def _word_to_come(view: View, context: RenderContext) -> list[Json | None]:
    if not (view.topic and view.pictures):
        if view.seat in view.asked_early:
            return [flex.panel(flex.bold(context.say(w.GIVE_IT_NOW), "sm"), color=w.MINT)]
        return [None if view.word else flex.aside(context.say(w.GIVE_IT_EARLY))]
    return [
        flex.bold(card_line(view.topic, context), "md", w.COLOR, margin="lg"),
        flex.aside(context.say(w.TAP_A_PICTURE)),
        *picture_buttons(view.pictures, lambda word: gives_word(word, view, context), context),
    ]


def _held(card: Held, context: RenderContext) -> Json:
    number = flex.column(
        flex.bold(str(card.number), "lg", flex.WHITE, align="center"),
        width="36px",
        height="36px",
        cornerRadius="18px",
        backgroundColor=w.COLOR,
        justifyContent="center",
    )
    question = flex.bold(flex.by_words(card_line(card.hint, context), 12.5))
    return flex.panel(
        flex.row(number, question, spacing="md", alignItems="center"), color=w.BLUSH, paddingAll="8px"
    )
