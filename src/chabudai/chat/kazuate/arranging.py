"""A hand before play, with a button for each legal change."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from chabudai.chat import flex
from chabudai.chat.flex import Json
from chabudai.chat.kazuate import grammar as g
from chabudai.chat.kazuate import tiles
from chabudai.chat.kazuate import wording as w
from chabudai.chat.messages import parts
from chabudai.chat.render_context import RenderContext
from chabudai.games.base import Seat
from chabudai.games.kazuate.arranging import Edit, MoveDitto, Shelter, edits, shelter_places
from chabudai.games.kazuate.tiles import VALUES
from chabudai.games.kazuate.view import Preparing, Tile
from chabudai.wording import kazuate as shared


def hand(phase: Preparing, seat: Seat, context: RenderContext) -> Json:
    row, changes = phase.own_row, edits(phase.own_row)
    shelterings = [change for change in changes if isinstance(change, Shelter)]
    sheltered = shelter_places(row)
    shown = (
        Tile(place, face, up=face not in VALUES, shelter=0 if place in sheltered else None)
        for place, face in enumerate(row)
    )
    body = [
        tiles.tile_row(tiles.tile(tile, context) for tile in shown),
        _ditto_controls(changes, seat, context),
        *(
            _shelter_controls(place, its_changes, seat, context)
            for place, its_changes in groupby(shelterings, key=lambda change: change.place)
        ),
        None if context.practice else parts.members(context),
    ]
    ready = flex.button(context.say(shared.READY), context.whispers(g.spell_row(g.READY, row), seat), w.COLOR)
    footer = [
        flex.bold(context.say(w.IS_READY, name=context.name(seat)), color=w.COLOR)
        if phase.is_ready
        else ready
    ]
    return flex.bubble(
        flex.banner(context.say(w.HAND, name=context.name(seat)), w.COLOR), body, footer, "giga", "8px"
    )


def _ditto_controls(changes: Sequence[Edit], seat: Seat, context: RenderContext) -> Json:
    """Of one height with or without a Ditto, since a cover is drawn as tall as the card behind it."""

    def arrow(move: MoveDitto) -> Json | None:
        ditto = tiles.DITTO_PICTURE + g.EMOJI[move.place]
        label = f"◀{ditto}" if move.direction == "left" else f"{ditto}▶"
        return flex.chip(label, _arranges(move, seat, context), "xs")

    arrows = [arrow(change) for change in changes if isinstance(change, MoveDitto)]
    note = w.MOVE_DITTO if arrows else w.MAY_ARRANGE if changes else shared.NOTHING_TO_ARRANGE
    return flex.column(flex.text(context.say(note), "xs"), flex.chips(*arrows), spacing="xs", height="62px")


def _shelter_controls(place: int, changes: Iterable[Shelter], seat: Seat, context: RenderContext) -> Json:
    faces = (tiles.face_up(change.face, context, _arranges(change, seat, context)) for change in changes)
    caption = context.say(w.CHANGE_SHELTER, animal=g.EMOJI[place])
    return flex.column(flex.aside(caption), tiles.tile_row(faces), spacing="xs")


def _arranges(change: Edit, seat: Seat, context: RenderContext) -> Json:
    return context.whispers(g.spell_row(g.ARRANGE, change.row), seat)
