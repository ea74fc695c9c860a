"""Pieces that several cards share."""

from collections.abc import Sequence

from chabudai import wording
from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.parsing.phrase import Words
from chabudai.chat.render_context import RenderContext
from chabudai.chat.today.grammar import TOPIC
from chabudai.language import Text

SEE_HAND = Text("🃏 てふだを みる", "🃏 See my hand")
OTHER_GAME = Text("{game}で あそぶ", "Play {game}")
MEMBERS = Text("メンバー：{names}", "Players: {names}")
MOVES_IN_GROUP = Text("つづきは グループで あそんでね", "Make your moves in the group")


def label(context: RenderContext, words: Words) -> str:
    """A command word as a button's label."""
    word = context.say(words)
    return word[0].upper() + word[1:]


def word_chip(context: RenderContext, words: Words, stepped: bool = False) -> Json | None:
    if stepped:
        action = context.moves(words)
    elif context.players and words in (v.RULES, v.BOARD):  # These are about this table.
        action = context.asks(words)
    else:
        action = context.sends(words)
    return flex.chip(label(context, words), action, "xs")


def members(context: RenderContext) -> Json:
    """On a hand, it tells someone who plays in several groups which one this is."""
    seats = (seat for seat, player in enumerate(context.players) if not player.gone)
    return flex.aside(context.say(MEMBERS, names=context.names(seats)))


def hand_link(context: RenderContext, size: str = "sm") -> Json | None:
    return None if context.private else flex.chip(context.say(SEE_HAND), context.opens_hand(), size)


def ways_out(context: RenderContext, can_skip: bool = True, *more: Json | None) -> Json | None:
    """The row that every board of a running game ends with, so that nobody is stuck."""
    skip = word_chip(context, v.SKIP, stepped=True) if can_skip and not context.practice else None
    return flex.chips(*more, word_chip(context, v.RULES), skip, word_chip(context, v.END, stepped=True))


def what_next(context: RenderContext, game: str, color: str) -> list[Json | None]:
    """After a game: the same seats again, at this game or another."""
    again = flex.button(context.say(wording.SAME_AGAIN), context.moves(v.AGAIN), color)
    if context.practice:
        levels = (
            flex.chip(label(context, level), context.moves(dict(context.titles)[game], level))
            for level in v.LEVELS.values()
        )
        return [again, flex.chips(*levels)]
    people = sum(player.user_id is not None and not player.gone for player in context.players)
    others = (
        flex.chip(context.say(OTHER_GAME, game=label(context, title)), context.moves(v.AGAIN, title))
        for name, title in context.titles
        if name != game and people <= context.most_seats(name)
    )
    today = flex.chip(f"☀️ {label(context, TOPIC)}", context.sends(TOPIC), "xs", flex.GLOW)
    last_row = flex.chips(
        word_chip(context, v.MENU), word_chip(context, v.ALBUM), today and today | {"flex": 2}
    )
    return [again, *others, last_row]


def notice(text: str, *buttons: Json | None, alt_text: str = "") -> Message:
    """A sentence with something to tap."""
    return flex.card(alt_text or text, flex.bubble(None, [flex.prose(text, "md")], buttons))


def rule_cards(
    context: RenderContext, title: str, color: str, pages: Sequence[tuple[Text, Json, Text]]
) -> Message:
    """A carousel with a heading, a picture and a few sentences on each card."""
    bubbles = (
        flex.bubble(
            flex.banner(flex.by_words(context.say(heading), 14.5), color, f"{number} / {len(pages)}"),
            [picture, flex.prose(context.say(words))],
            [
                flex.chips(word_chip(context, v.MENU), word_chip(context, v.BOARD))
                if number == len(pages)
                else None
            ],
        )
        for number, (heading, picture, words) in enumerate(pages, 1)
    )
    return flex.card(f"{title}: {label(context, v.RULES)}", *bubbles)
