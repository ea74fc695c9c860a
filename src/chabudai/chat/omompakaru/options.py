"""The lobby's choices, and a group's own cards."""

from dataclasses import replace

from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.messages.parts import label, notice, word_chip
from chabudai.chat.omompakaru import grammar as g
from chabudai.chat.parsing.phrase import fold
from chabudai.chat.render_context import RenderContext
from chabudai.games.omompakaru.options import MOST_OF_A_KIND, AddCard, Options, RemoveCard, Setting
from chabudai.language import Text
from chabudai.wording import omompakaru as shared

EASY_CARDS = Text("カード：かんたん（5さいから）", "Cards: easy (from age 5)")
FULL_CARDS = Text("カード：ふつう（7さいから）", "Cards: normal (from age 7)")
USE_EASY = Text("かんたんに する", "Use easy cards")
USE_FULL = Text("ふつうに する", "Use normal cards")
LENGTH = Text("{count}もんで クリア", "{count} topics to clear")
BY_VOICE = Text("こえで あそぶ", "played aloud")
BY_TEXT = Text("もじで あそぶ", "typed")
MAKE_SHORT = Text("みじかく する", "Short game")
MAKE_LONG = Text("ながく する", "Long game")
PLAY_ALOUD = Text("こえで あそぶ", "Play aloud")
PLAY_TYPED = Text("もじで あそぶ", "Type instead")
TOPIC_EXAMPLE = Text(
    "「おだい ついか うちの ごはん」のように おくってね。1かいの ゲームに 2まいまで まざるよ",
    'Send something like "add topic our favourite dinner". Up to two join each game.',
)
HINT_EXAMPLE = Text(
    "「ヒント ついか パパは すき？」のように おくってね。1かいの ゲームに 10まいまで まざるよ",
    'Send something like "add hint does Dad like it?". Up to ten join each game.',
)
ADD = Text("➕ ついか", "➕ Add")
REMOVE = Text("けす", "Remove")
REMOVED = Text("「{card}」を けしたよ", 'I removed "{card}".')
PUT_BACK = Text("もとに もどす", "Put it back")


def lobby_notes(options: Options, context: RenderContext) -> list[Json]:
    deck = context.say(EASY_CARDS if options.easy else FULL_CARDS)
    way = context.say(BY_VOICE if options.aloud else BY_TEXT)
    return [flex.aside(f"{deck}\n{context.say(LENGTH, count=options.goal)} · {way}")]


def lobby_buttons(options: Options, context: RenderContext) -> list[Json | None]:
    """Each turns one choice round, so it also takes back a word that was not meant for the bot."""
    switches = (
        (USE_FULL, g.FULL_DECK) if options.easy else (USE_EASY, g.EASY_DECK),
        (MAKE_LONG, g.LONG) if options.short else (MAKE_SHORT, g.SHORT),
        (PLAY_TYPED, g.TYPED) if options.aloud else (PLAY_ALOUD, g.ALOUD),
    )
    return [
        flex.chip(flex.by_words(context.say(wording), 6), context.moves(words), "xs")
        for wording, words in switches
    ]


def as_kept(setting: Setting, options: Options) -> Setting:
    """With the group's own spelling of the card, if it has the card."""
    if not isinstance(setting, AddCard | RemoveCard):
        return setting
    same = (card for card in options.own_topics + options.own_hints if fold(card) == fold(setting.text))
    return replace(setting, text=next(same, setting.text))


def after_setting(
    setting: Setting | None, before: Options, after: Options, context: RenderContext
) -> Message | None:
    if isinstance(setting, RemoveCard):
        return _removed(context, setting.text, setting.text in before.own_topics)
    if setting is None or isinstance(setting, AddCard):
        return _own_cards(context, after, hints_first=setting is not None and not setting.is_topic)
    return None


def _own_cards(context: RenderContext, options: Options, hints_first: bool) -> Message:
    kinds = [
        (shared.OWN_TOPICS, options.own_topics, TOPIC_EXAMPLE, g.ADD_TOPIC),
        (shared.OWN_HINTS, options.own_hints, HINT_EXAMPLE, g.ADD_HINT),
    ]
    bubbles = (
        flex.bubble(
            flex.banner(context.say(title), note=f"{len(cards)} / {MOST_OF_A_KIND}"),
            [*(_own_card(context, card) for card in cards), flex.aside(context.say(example))],
            [flex.chip(context.say(ADD), context.prefills(add))],
        )
        for title, cards, example, add in (reversed(kinds) if hints_first else kinds)
    )
    return flex.card(label(context, g.CARDS), *bubbles)


def _removed(context: RenderContext, card: str, was_topic: bool) -> Message:
    put_back = context.sends("/" + context.say(g.ADD_TOPIC if was_topic else g.ADD_HINT), card)
    return notice(
        context.say(REMOVED, card=card),
        flex.chips(flex.chip(context.say(PUT_BACK), put_back, "xs"), word_chip(context, g.CARDS)),
    )


def _own_card(context: RenderContext, card: str) -> Json:
    remove = flex.chip(context.say(REMOVE), context.sends("/" + context.say(g.REMOVE_CARD), card), "xs")
    return flex.row(flex.text(card, "sm", gravity="center"), flex.column(remove, width="64px"), spacing="sm")
