"""The rules in six cards, each with a picture."""

from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.kazuate import grammar, tiles
from chabudai.chat.kazuate import wording as w
from chabudai.chat.messages import parts
from chabudai.chat.render_context import RenderContext
from chabudai.games.kazuate.tiles import BLANK, DITTO, MEWTWO, Face
from chabudai.games.kazuate.view import Tile
from chabudai.language import Text
from chabudai.wording import kazuate as shared

_PAGES: tuple[tuple[Text, tuple[Face | None, ...], Text], ...] = (
    (shared.RULE_ORDER_TITLE, (1, 3, 3, 5, 6, 9), shared.RULE_ORDER),
    (shared.RULE_GUESS_TITLE, (None, 3, None, 5, None), shared.RULE_GUESS.fill(rabbit="🐰")),
    (shared.RULE_STAKE_TITLE, (2, None, None, None, None), shared.RULE_STAKE.fill(star="⭐")),
    (shared.RULE_DITTO_TITLE, (1, 4, DITTO, 4, 8), shared.RULE_DITTO.fill(star="⭐")),
    (shared.RULE_MEWTWO_TITLE, (BLANK, 3, 6, MEWTWO, 9, 1), shared.RULE_MEWTWO),
)


def rules(context: RenderContext) -> Message:
    pages = [(heading, _example(row, context), words) for heading, row, words in _PAGES]
    pages.append((shared.RULE_CHARMS_TITLE, flex.text("🍀🍀", "3xl", align="center"), shared.RULE_CHARMS))
    return parts.rule_cards(context, parts.label(context, grammar.TITLE), w.COLOR, pages)


def _example(row: tuple[Face | None, ...], context: RenderContext) -> Json:
    return tiles.tile_row(
        tiles.tile(Tile(place, face, face is not None), context) for place, face in enumerate(row)
    )
