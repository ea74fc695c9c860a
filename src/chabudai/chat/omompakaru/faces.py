"""How a topic or a hint looks."""

from chabudai.chat import flex
from chabudai.chat.flex import Json
from chabudai.chat.scene import Scene
from chabudai.games.omompakaru.cards import Hint, Topic


def card_line(card: Topic | Hint, scene: Scene) -> str:
    return f"{card.emoji} {scene.say(card.text)}"


def card_face(card: Topic | Hint, scene: Scene, color: str) -> Json:
    words = flex.bold(flex.by_words(scene.say(card.text), 10), "lg")
    return flex.panel(
        flex.row(flex.text(card.emoji, "3xl", flex=0), words, spacing="md", alignItems="center"), color=color
    )
