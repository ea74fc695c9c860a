"""The board: every row of tiles, the latest moves and whose turn it is."""

from chabudai.chat import flex
from chabudai.chat.flex import Json
from chabudai.chat.kazuate import grammar as g
from chabudai.chat.kazuate import move_log, rows, tiles
from chabudai.chat.kazuate import wording as w
from chabudai.chat.messages import parts
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.render_context import RenderContext
from chabudai.games.kazuate.legal import legal, public_moves
from chabudai.games.kazuate.moves import Defend, TakeAdvice
from chabudai.games.kazuate.phases import AfterHit, Attacking, Finished, FirstCall, Picking
from chabudai.games.kazuate.view import Called, Preparing, View
from chabudai.wording import STOPPED, TURN
from chabudai.wording import kazuate as shared


def headline(view: View, context: RenderContext) -> str:
    match view.phase:
        case FirstCall(seat):
            return context.say(TURN, name=context.name(seat))
        case AfterHit(seat):
            return context.say(shared.AFTER_HIT, name=context.name(seat))
        case Picking(seat, attacker):
            return context.say(w.PICKING, name=context.name(seat), attacker=context.name(attacker))
        case Finished(winner):
            return (
                context.say(STOPPED)
                if winner is None
                else context.say(shared.WINNER, name=context.name(winner))
            )
    return context.say(w.PREPARING)


def ready_count(phase: Preparing, view: View, context: RenderContext) -> str:
    return context.say(shared.READY_COUNT, count=phase.ready_count, players=view.players)


def waiting_room(phase: Preparing, view: View, context: RenderContext) -> Json:
    """It says how many are ready and never who: a slow player might be placing a Ditto."""
    lamps = "🟢" * phase.ready_count + "⚪" * (view.players - phase.ready_count)
    body = [
        flex.bold(headline(view, context)),
        flex.panel(
            flex.text(lamps, "xl", align="center"),
            flex.text(ready_count(phase, view, context), "sm", align="center"),
            color=w.MIST,
        ),
        flex.aside(context.say(w.WHEN_ALL_READY)),
    ]
    footer = [
        flex.button(context.say(w.OPEN_TILES), context.opens_hand(), flex.LINE_GREEN),
        flex.button(parts.label(context, v.BOARD), context.sends(v.BOARD), w.COLOR),
        parts.ways_out(context),
    ]
    return flex.bubble(flex.banner(context.say(shared.TITLE), w.COLOR), body, footer)


def board(view: View, context: RenderContext) -> Json:
    """It answers every move, so it is kept well under a phone's height."""
    story = "\n".join(move_log.story(view, context))
    body = [
        flex.text(story, "xs") if story else None,
        *rows.all_rows(view, context),
        _how(view, context),
        *_buttons(view, context),
    ]
    is_secret = view.viewer is not None and not context.practice
    owner = context.name(view.viewer) if view.viewer is not None and is_secret else ""
    title = flex.by_words(headline(view, context).replace("、\n", "、"), 10 if owner else 21)
    header = flex.banner(title, w.COLOR, context.say(w.OWN_VIEW, name=owner) if owner else "")
    return tiles.card_of_tiles(
        header | {"paddingAll": "8px", "paddingTop": "5px", "paddingBottom": "5px"}, body
    )


def _how(view: View, context: RenderContext) -> Json | None:
    """How to attack is said on a seat's first turn, and always on a hand."""
    if isinstance(view.phase, Finished):
        return None
    if isinstance(view.phase, Picking) and context.takes_moves:
        return flex.aside(context.say(w.HOW_TO_PICK))
    has_called = {event.seat for event in view.history if isinstance(event, Called)}
    if context.takes_moves and isinstance(view.phase, Attacking) and view.phase.seat in has_called:
        return None
    has_shelter = any(tile.shelter is not None for row in view.rows for tile in row.tiles)
    is_charmed = isinstance(view.phase, Attacking) and view.charms[view.phase.seat]
    legend = w.CHARM_LEGEND if is_charmed else w.LEGEND
    lines = [w.HOW_TO_ATTACK if context.takes_moves else parts.MOVES_IN_GROUP, legend]
    return flex.aside("\n".join(map(context.say, [*lines, w.SHELTER_LEGEND] if has_shelter else lines)))


def _buttons(view: View, context: RenderContext) -> list[Json | None]:
    if isinstance(view.phase, Finished):
        return parts.what_next(context, g.GAME, w.COLOR) if context.takes_moves else []
    advice = None
    if view.viewer is not None and context.options.advice and TakeAdvice() in legal(view):
        advice = flex.chip(
            context.say(shared.ASK_ADVICE), context.whispers(g.ADVICE.text.ja, view.viewer), "xs", w.MIST
        )
    if not context.takes_moves:
        return [advice]
    defend = flex.chip(context.say(shared.DEFEND), context.moves(g.DEFEND), "xs", w.COLOR, flex.WHITE)
    own_tiles = (
        None if context.private else flex.chip(context.say(w.OWN_TILES), context.opens_hand(), "xs", w.MIST)
    )
    with_pictures = (defend if Defend() in public_moves(view) else None, advice, own_tiles)
    return [
        parts.ways_out(
            context, True, *(chip | {"flex": 0, "paddingAll": "8px"} for chip in with_pictures if chip)
        )
    ]
