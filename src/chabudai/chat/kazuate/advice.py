"""Advice, with its reason in a sentence that a child can follow."""

from chabudai.chat import flex
from chabudai.chat.flex import Message
from chabudai.chat.kazuate import tiles
from chabudai.chat.kazuate import wording as w
from chabudai.chat.kazuate.pad import call_action
from chabudai.chat.kazuate.rows import player_row
from chabudai.chat.messages import hands, parts
from chabudai.chat.render_context import RenderContext
from chabudai.games.kazuate import advice
from chabudai.games.kazuate.phases import AfterHit, Attacking
from chabudai.games.kazuate.view import View
from chabudai.language import Text
from chabudai.wording import kazuate as shared
from chabudai.wording.kazuate_advice import because, percent

TITLE = Text("💡 {name}への おすすめ", "💡 Advice for {name}")
OR_DEFEND = Text("しんぱいなら「まもる」でも いいよ", "If that feels risky, you can defend instead")


def advice_card(view: View, context: RenderContext) -> Message:
    assert view.viewer is not None
    best = advice.advise(view)
    call = best.call
    tile = context.say(
        shared.TILE_OF, name=context.name(call.seat), animal=tiles.animal_name(call.animal, context)
    )
    is_my_turn = isinstance(view.phase, Attacking) and view.phase.seat == view.viewer
    may_defend = is_my_turn and isinstance(view.phase, AfterHit) and not best.certain
    body = [
        player_row(view.rows[call.seat], view, context, pointed_at=call.animal),
        flex.bold(
            context.say(shared.BEST_CALL, tile=tile, value=tiles.value_name(call.value, context)), "xl"
        ),
        flex.bold(
            context.say(shared.CERTAIN if best.certain else shared.CHANCE, percent=percent(best)),
            color=w.COLOR,
        ),
        flex.text(flex.by_words(context.say(because(best)), 20)),
        flex.aside(context.say(OR_DEFEND)) if may_defend else None,
        None if context.takes_moves else flex.aside(context.say(parts.MOVES_IN_GROUP)),
    ]
    call_it = flex.button(
        context.say(shared.CALL_IT), call_action(call.seat, call.animal, call.value, context), w.COLOR
    )
    title = context.say(TITLE, name=context.name(view.viewer))
    footer = [call_it if context.takes_moves and is_my_turn else None]
    bubble = flex.bubble(flex.banner(title, w.COLOR), body, footer, "giga", "8px")
    return hands.secret_card(context, view.viewer, title, bubble)
