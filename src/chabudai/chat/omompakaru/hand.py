"""The 1:1 chat: a hand, and the secret word."""

from chabudai.chat import flex
from chabudai.chat.cards import parts
from chabudai.chat.flex import Json, Message
from chabudai.chat.omompakaru import wording as w
from chabudai.chat.omompakaru.board import who_is_thinking
from chabudai.chat.omompakaru.faces import card_line
from chabudai.chat.omompakaru.grammar import ANSWER
from chabudai.chat.reading.vocabulary import REALLY
from chabudai.chat.scene import Scene
from chabudai.games.base import Seat
from chabudai.games.omompakaru.cards import Held
from chabudai.games.omompakaru.moves import GiveWord
from chabudai.games.omompakaru.view import Thinking, View


def hand(view: View, seat: Seat, scene: Scene) -> Json:
    body = [
        *(_held(card, scene) for card in view.hand),
        flex.aside(scene.say(w.HOW_TO_PLAY_A_CARD if view.hand else w.EMPTY_HAND)),
        _word(view.word, seat, scene) if view.word else None,
        parts.members(scene),
    ]
    return flex.bubble(flex.banner(scene.say(w.HAND, name=scene.name(seat)), w.COLOR), body)


def word_taken(word: str, view: View, seat: Seat, scene: Scene) -> Message:
    body = [
        flex.text(card_line(view.topic, scene), "sm") if view.topic else None,
        _word(word, seat, scene),
        flex.aside(scene.say(w.HOW_TO_REPLACE)),
        flex.text(who_is_thinking(view.phase, scene), "sm") if isinstance(view.phase, Thinking) else None,
    ]
    return flex.card(
        scene.say(w.WORD_TAKEN), flex.bubble(flex.banner(f"🤫 {scene.say(w.WORD_TAKEN)}", w.COLOR), body)
    )


def ask_to_replace(old: str, new: GiveWord, seat: Seat, scene: Scene) -> Message:
    action = scene.whispers(scene.spell(REALLY, ANSWER, new.text), seat, new.message_id)
    body = [flex.text(scene.say(w.ASK_REPLACE, name=scene.name(seat), old=old, new=new.text))]
    footer = [flex.button(scene.say(w.YES_REPLACE), action, w.COLOR), flex.aside(scene.say(w.OR_LEAVE_IT))]
    return flex.card(scene.say(w.ASK_REPLACE_ALT), flex.bubble(None, body, footer))


def _held(card: Held, scene: Scene) -> Json:
    number = flex.column(
        flex.bold(str(card.number), "lg", flex.WHITE, align="center"),
        width="36px",
        height="36px",
        cornerRadius="18px",
        backgroundColor=w.COLOR,
        justifyContent="center",
    )
    question = flex.bold(flex.by_words(card_line(card.hint, scene), 12.5))
    return flex.panel(
        flex.row(number, question, spacing="md", alignItems="center"), color=w.BLUSH, paddingAll="8px"
    )


def _word(word: str, seat: Seat, scene: Scene) -> Json:
    return flex.panel(flex.aside(scene.say(w.WORD_OF, name=scene.name(seat))), flex.bold(word, "xl"))
