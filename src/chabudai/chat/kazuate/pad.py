"""The second tap of a call: one row, a pad of values and the stake. It shows public facts alone."""

from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.kazuate import grammar as g
from chabudai.chat.kazuate import tiles
from chabudai.chat.kazuate import wording as w
from chabudai.chat.kazuate.board import player_row
from chabudai.chat.reading.vocabulary import BOARD
from chabudai.chat.scene import Scene
from chabudai.games.base import Seat
from chabudai.games.kazuate.checks import check_attacker, check_target
from chabudai.games.kazuate.phases import FirstCall
from chabudai.games.kazuate.tiles import DITTO, VALUES, Face
from chabudai.games.kazuate.view import View


def pad(point: g.Point, attacker: Seat, view: View, scene: Scene) -> Message:
    target = check_target(view, attacker, point.seat, point.animal)
    phase = check_attacker(view, attacker)
    tile = scene.say(w.TILE_OF, name=scene.name(point.seat), animal=tiles.animal_name(point.animal, scene))
    question = scene.say(w.WHICH_VALUE, tile=tile)
    body = [
        player_row(view.rows[point.seat], view, scene, pointed_at=point.animal),
        *flex.grid([_key(point, value, value in target.misses, scene) for value in VALUES], 5),
        flex.text(
            scene.say(w.YOUR_STAKE, name=scene.name(attacker), stake=tiles.animal_name(phase.stake, scene)),
            "sm",
        ),
    ]
    others = [own.animal for own in view.rows[attacker].face_down if own.animal != phase.stake]
    if isinstance(phase, FirstCall) and others:
        stakes = (
            flex.chip(g.EMOJI[animal], scene.moves(g.STAKE, g.ANIMALS[animal]), "md") for animal in others
        )
        body += [flex.aside(scene.say(w.CHANGE_STAKE)), flex.row(*stakes, spacing="2px")]
    footer = [flex.chip(scene.say(w.PICK_ANOTHER), scene.asks(BOARD), "xs")]
    return flex.card(question, flex.bubble(flex.banner(question, w.COLOR), body, footer, "giga", "8px"))


def call_action(seat: Seat, animal: int, value: Face, scene: Scene) -> Json:
    fields = {
        "name": scene.name(seat),
        "animal": g.ANIMALS[animal].text,
        "value": tiles.value_name(value, scene),
    }
    return scene.moves(scene.say(w.CALL, **fields))


def _key(point: g.Point, value: Face, missed: bool, scene: Scene) -> Json | None:
    size = "xs" if value == DITTO else "xxl"
    name = tiles.value_name(value, scene)
    if missed:
        crossed = flex.text(name, size, flex.SOFT_INK, align="center", decoration="line-through")
        return flex.column(crossed, backgroundColor=flex.SAND, cornerRadius="md", justifyContent="center")
    return flex.chip(
        name, call_action(point.seat, point.animal, value, scene), size, tiles.COLORS[value], flex.WHITE
    )
