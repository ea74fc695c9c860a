"""Pieces that several cards share."""

from collections.abc import Sequence

from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.reading import vocabulary as v
from chabudai.chat.reading.phrase import Words
from chabudai.chat.scene import Scene
from chabudai.language import Text

SEE_HAND = Text("🃏 てふだを みる", "🃏 See my hand")
SAME_AGAIN = Text("🔁 もういちど", "🔁 Play again")
OTHER_GAME = Text("{game}で あそぶ", "Play {game}")
MEMBERS = Text("メンバー：{names}", "Players: {names}")
MOVES_IN_GROUP = Text("つづきは グループで あそんでね", "Make your moves in the group")


def label(scene: Scene, words: Words) -> str:
    """A command word as a button's label."""
    word = scene.say(words)
    return word[0].upper() + word[1:]


def word_chip(scene: Scene, words: Words, stepped: bool = False) -> Json | None:
    if stepped:
        action = scene.moves(words)
    elif scene.players and words in (v.RULES, v.BOARD):  # These are about this table.
        action = scene.asks(words)
    else:
        action = scene.sends(words)
    return flex.chip(label(scene, words), action, "xs")


def members(scene: Scene) -> Json:
    """On a hand, it tells someone who plays in several groups which one this is."""
    seats = (seat for seat, player in enumerate(scene.players) if not player.gone)
    return flex.aside(scene.say(MEMBERS, names=scene.names(seats)))


def hand_link(scene: Scene, size: str = "sm") -> Json | None:
    return None if scene.private else flex.chip(scene.say(SEE_HAND), scene.opens_hand(), size)


def ways_out(scene: Scene, can_skip: bool = True, *more: Json | None) -> Json | None:
    """The row that every board of a running game ends with, so that nobody is stuck."""
    skip = word_chip(scene, v.SKIP, stepped=True) if can_skip and not scene.practice else None
    return flex.chips(*more, word_chip(scene, v.RULES), skip, word_chip(scene, v.END, stepped=True))


def what_next(scene: Scene, game: str, color: str) -> list[Json | None]:
    """After a game: the same seats again, at this game or another."""
    again = flex.button(scene.say(SAME_AGAIN), scene.moves(v.AGAIN), color)
    if scene.practice:
        levels = (
            flex.chip(label(scene, level), scene.moves(dict(scene.titles)[game], level))
            for level in v.LEVELS.values()
        )
        return [again, flex.chips(*levels)]
    others = (
        flex.chip(scene.say(OTHER_GAME, game=label(scene, title)), scene.moves(v.AGAIN, title))
        for name, title in scene.titles
        if name != game
    )
    return [again, *others, flex.chips(word_chip(scene, v.MENU), word_chip(scene, v.ALBUM))]


def notice(text: str, *buttons: Json | None, alt_text: str = "") -> Message:
    """A sentence with something to tap."""
    return flex.card(alt_text or text, flex.bubble(None, [flex.prose(text, "md")], buttons))


def rule_cards(scene: Scene, title: str, color: str, pages: Sequence[tuple[Text, Json, Text]]) -> Message:
    """A carousel with a heading, a picture and a few sentences on each card."""
    bubbles = (
        flex.bubble(
            flex.banner(scene.say(heading), color, f"{number} / {len(pages)}"),
            [picture, flex.prose(scene.say(words))],
            [
                flex.chips(word_chip(scene, v.MENU), word_chip(scene, v.BOARD))
                if number == len(pages)
                else None
            ],
        )
        for number, (heading, picture, words) in enumerate(pages, 1)
    )
    return flex.card(f"{title}: {label(scene, v.RULES)}", *bubbles)
