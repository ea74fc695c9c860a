"""The second tap of a call: one row, a pad of values and the stake. It shows public facts alone."""

from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.kazuate import grammar as g
from chabudai.chat.kazuate import rows, tiles
from chabudai.chat.kazuate import wording as w
from chabudai.chat.parsing.vocabulary import BOARD
from chabudai.chat.render_context import RenderContext
from chabudai.games.base import Seat
from chabudai.games.kazuate.checks import check_attacker, check_target
from chabudai.games.kazuate.legal import public_moves
from chabudai.games.kazuate.moves import Call, Move, Stake
from chabudai.games.kazuate.tiles import DITTO, VALUES, Face
from chabudai.games.kazuate.view import View
from chabudai.wording import kazuate as shared


def before_move(
    move: Move | g.Point, seat: Seat, confirmed: bool, view: View, context: RenderContext
) -> list[Message]:
    return [pad(move, seat, view, context)] if isinstance(move, g.Point) else []


def pad(point: g.Point, attacker: Seat, view: View, context: RenderContext) -> Message:
    check_target(view, attacker, point.seat, point.animal)
    legal = list(public_moves(view))
    missed = [value for value in VALUES if Call(point.seat, point.animal, value) not in legal]
    phase = check_attacker(view, attacker)
    tile = context.say(
        shared.TILE_OF, name=context.name(point.seat), animal=tiles.animal_name(point.animal, context)
    )
    question = context.say(shared.WHICH_VALUE, tile=tile)
    back = flex.chip(context.say(w.PICK_ANOTHER), context.asks(BOARD), "xs")
    pointed = rows.spell_point(point.seat, point.animal, context)
    charms = view.charms[attacker]
    stakes = [
        flex.chip(g.EMOJI[move.animal], context.moves(pointed, g.STAKE, g.ANIMALS[move.animal]), "md")
        for move in legal
        if isinstance(move, Stake) and not charms
    ]
    risk = context.say(w.YOUR_CHARM if charms else w.YOUR_STAKE, stake=g.EMOJI[phase.stake], count=charms)
    body = [
        flex.row(flex.bold(question, "sm", w.COLOR, gravity="center"), _low(back, "4px", flex=0)),
        rows.pointed_tiles(view.rows[point.seat], view, context, point.animal),
        *flex.grid([_key(point, value, value in missed, context) for value in VALUES], 5),
        flex.aside(risk + context.say(w.CHANGE_STAKE) if stakes else risk),
        flex.row(*(_low(stake, "4px") for stake in stakes), spacing="2px") if stakes else None,
    ]
    return flex.card(question, tiles.card_of_tiles(None, body))


def call_action(seat: Seat, animal: int, value: Face, context: RenderContext) -> Json:
    fields = {
        "name": context.name(seat),
        "animal": g.ANIMALS[animal].text,
        "value": tiles.value_name(value, context),
    }
    return context.moves(context.say(w.CALL, **fields))


def _key(point: g.Point, value: Face, missed: bool, context: RenderContext) -> Json | None:
    name = tiles.value_name(value, context)
    label, size = (f"{tiles.DITTO_PICTURE}\n{name}", "13px") if value == DITTO else (name, "xxl")
    if missed:
        crossed = flex.text(label, size, flex.SOFT_INK, align="center", decoration="line-through")
        return flex.column(crossed, backgroundColor=flex.SAND, cornerRadius="md", justifyContent="center")
    action = call_action(point.seat, point.animal, value, context)
    return _low(flex.chip(label, action, size, tiles.COLORS[value], flex.WHITE), "2px")


def _low(chip: Json | None, padding: str, **style: object) -> Json | None:
    return chip and chip | {"paddingTop": padding, "paddingBottom": padding, **style}
