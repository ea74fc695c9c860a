"""The lobby's choice of charms, and the settings card's of advice."""

from chabudai.chat import flex
from chabudai.chat.flex import Json
from chabudai.chat.game_chat import Switch
from chabudai.chat.kazuate import grammar as g
from chabudai.chat.kazuate import wording as w
from chabudai.chat.parsing.vocabulary import OFF, ON
from chabudai.chat.render_context import RenderContext
from chabudai.games.kazuate.options import CHARMS, Options
from chabudai.wording import kazuate as shared


def lobby_notes(options: Options, context: RenderContext) -> list[Json]:
    note = w.CHARMS_GIVEN if options.children else w.CHARMS_NEED_A_CHILD
    seats = min(max(len(context.players), min(CHARMS)), max(CHARMS))
    return [flex.aside(context.say(note, seats=seats, count=CHARMS[seats]))] if options.charms else []


def lobby_buttons(options: Options, context: RenderContext) -> list[Json | None]:
    if not (options.children or options.charms):
        return []
    wording, switch = (w.NO_CHARMS, OFF) if options.charms else (shared.CHARMS, ON)
    return [flex.chip(context.say(wording), context.moves(g.CHARMS, switch), color=w.MIST)]


def switches(options: Options) -> list[Switch]:
    return [Switch(w.ADVICE_SWITCH, g.ADVICE, options.advice)]
