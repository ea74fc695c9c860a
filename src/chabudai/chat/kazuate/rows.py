"""A player's name and tiles, with what a tap on each tile sends."""

from collections.abc import Collection

from chabudai.chat import flex
from chabudai.chat.flex import Json
from chabudai.chat.kazuate import grammar as g
from chabudai.chat.kazuate import move_log, tiles
from chabudai.chat.kazuate import wording as w
from chabudai.chat.parsing.vocabulary import LEVELS
from chabudai.chat.render_context import RenderContext
from chabudai.games.base import Seat
from chabudai.games.kazuate.legal import public_moves
from chabudai.games.kazuate.moves import Call, Flip, Stake
from chabudai.games.kazuate.phases import Attacking, FirstCall, Picking
from chabudai.games.kazuate.tiles import Animal
from chabudai.games.kazuate.view import Row, View
from chabudai.wording import kazuate as shared

Taps = dict[tuple[Seat, Animal], Json]


def all_rows(view: View, context: RenderContext) -> list[Json]:
    taps = _taps(view, context)
    turned = [event.turned for event in move_log.news(view, context) if event.turned]
    return [
        flex.column(
            _name(row, view, context),
            _tiles(row, view, context, taps, turned={t.animal for t in turned if t.seat == row.seat}),
        )
        for row in view.rows
    ]


def player_row(row: Row, view: View, context: RenderContext, pointed_at: Animal) -> Json:
    return flex.column(_name(row, view, context), pointed_tiles(row, view, context, pointed_at))


def pointed_tiles(row: Row, view: View, context: RenderContext, pointed_at: Animal) -> Json:
    return _tiles(row, view, context, _taps(view, context), pointed_at)


def spell_point(seat: Seat, animal: Animal, context: RenderContext) -> str:
    return context.say(w.POINT, name=context.name(seat), animal=g.ANIMALS[animal].text)


def _name(row: Row, view: View, context: RenderContext) -> Json:
    player = context.players[row.seat]
    is_awaited = isinstance(view.phase, Attacking | Picking) and view.phase.seat == row.seat
    charms = 0 if row.out else view.charms[row.seat]
    notes = [
        "🍀" * charms + f" {context.say(shared.CHARMS_LEFT, count=charms)}" if charms else "",
        f"🤖 {context.say(w.STAND_IN if player.gone else LEVELS[player.level])}" if player.level else "",
        context.say(shared.ADVISED, count=view.advice[row.seat]) if view.advice[row.seat] else "",
        f"📣 {context.say(shared.OUT)}" if row.out else "",
    ]
    icons = (
        "▶ " * is_awaited
        + "🏆 " * (view.winner == row.seat)
        + f"{context.faces[row.seat]} " * (not player.level)
    )
    color = w.COLOR if is_awaited else flex.SOFT_INK if row.out else flex.INK
    name = flex.bold(icons + player.name, "xs", color, flex=0)
    return flex.row(name, flex.aside("  ".join(filter(None, notes)), align="end")) if any(notes) else name


def _tiles(
    row: Row,
    view: View,
    context: RenderContext,
    taps: Taps,
    pointed_at: Animal | None = None,
    turned: Collection[Animal] = (),
) -> Json:
    phase = view.phase
    stake = phase.stake if isinstance(phase, Attacking) and phase.seat == row.seat else None
    return tiles.tile_row(
        tiles.just_turned(tile, context)
        if tile.animal in turned
        else tiles.tile(
            tile, context, taps.get((row.seat, tile.animal)), tile.animal == stake, tile.animal == pointed_at
        )
        for tile in row.tiles
    )


def _taps(view: View, context: RenderContext) -> Taps:
    """For the tiles that a legal move begins with."""
    phase, taps = view.phase, {}
    for move in public_moves(view) if context.takes_moves else ():
        if isinstance(move, Call) and (move.seat, move.animal) not in taps:
            taps[move.seat, move.animal] = context.moves(spell_point(move.seat, move.animal, context))
        elif isinstance(move, Stake) and isinstance(phase, FirstCall):
            taps[phase.seat, move.animal] = context.moves(g.STAKE, g.ANIMALS[move.animal])
        elif isinstance(move, Flip) and isinstance(phase, Picking):
            taps[phase.attacker, move.animal] = context.moves(g.FLIP, g.ANIMALS[move.animal])
    return taps
