"""All the hands that one phone plays."""

from collections.abc import Mapping

from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.scene import Scene
from chabudai.games.base import Seat
from chabudai.language import Text

YOUR_HAND = Text("てふだが とどいたよ", "Here is your hand")
COVER = Text("この さきは {name}の てふだ", "{name}'s hand is next")
PASS_THE_PHONE = Text("スマホを わたして、よこに めくってね 👉", "Pass the phone over, then swipe 👉")
STILL_TO_DO = Text("この スマホの {names}も まだだよ", "We still need {names} on this phone too")
REMINDER = Text("⏰ {game}で みんなが まって いるよ。", "⏰ The others are waiting for you in {game}.")


def hands(scene: Scene, bubbles: Mapping[Seat, Json]) -> list[Message]:
    """The phone's owner comes first. A child's hand lies behind a cover, so it is not seen by accident."""
    groups = (
        [_cover(scene, seat, bubbles[seat]["size"]), bubbles[seat]]
        if scene.players[seat].child
        else [bubbles[seat]]
        for seat in sorted(bubbles, key=lambda seat: scene.players[seat].child)
    )
    return flex.cards(scene.say(YOUR_HAND), groups)


def _cover(scene: Scene, seat: Seat, size: str) -> Json:
    body = [
        flex.text("🙈", "5xl", align="center"),
        flex.bold(scene.say(COVER, name=scene.name(seat)), "lg", align="center"),
        flex.text(scene.say(PASS_THE_PHONE), "sm", align="center"),
    ]
    return flex.bubble(None, body, size=size, padding="24px")
