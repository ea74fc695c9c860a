"""The settings card."""

from collections.abc import Sequence

from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.game_chat import Switch
from chabudai.chat.messages.parts import label, notice, word_chip
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.parsing.phrase import Words
from chabudai.chat.render_context import RenderContext
from chabudai.language import Text

SETTINGS = Text("⚙️ せってい", "⚙️ Settings")
LANGUAGE = Text("ことば", "Language")
COMMENTARY = Text(
    "ページで あそんだ ばんも ぜんぶ しらせる", "Tell the group of every turn played on the page"
)
REMINDERS = Text("1にち まったら おしらせ", "Remind a player after a day")
DAILY = Text("きょうの おだいを まいあさ とどける", "Post today's topic each morning")
TEXT_SIZE = Text("もじの おおきさ", "Size of text")
NOW_LARGE = Text("この トークの カードの もじを おおきく したよ", "Cards in this chat now have large text.")
NOW_NORMAL = Text("この トークの カードの もじを ふつうに したよ", "Cards in this chat now have normal text.")


def text_size_set(context: RenderContext, is_large: bool) -> Message:
    back = word_chip(context, v.NORMAL_TEXT if is_large else v.LARGE_TEXT)
    return notice(context.say(NOW_LARGE if is_large else NOW_NORMAL), back)


def settings(
    context: RenderContext, large_text: bool, reminders: bool, games_switches: Sequence[Switch]
) -> Message:
    def option(words: Words, chosen: bool, *prefix: Words) -> Json | None:
        colors = {"color": flex.WOOD, "ink": flex.WHITE} if chosen else {}
        return flex.chip("✓ " * chosen + label(context, words), context.sends(*prefix, words), **colors)

    body = [
        flex.bold(context.say(LANGUAGE), "sm"),
        flex.chips(option(v.JAPANESE, context.language == "ja"), option(v.ENGLISH, context.language == "en")),
        flex.bold(context.say(TEXT_SIZE), "sm"),
        flex.chips(option(v.NORMAL_TEXT, not large_text), option(v.LARGE_TEXT, large_text)),
    ]
    for title, words, is_on in (Switch(REMINDERS, v.REMINDERS, reminders), *games_switches):
        switch = flex.chips(option(v.ON, is_on, words), option(v.OFF, not is_on, words))
        body += [flex.bold(context.say(title), "sm"), switch]
    footer = [flex.chips(word_chip(context, v.MENU), word_chip(context, v.BOARD))]
    return flex.card(context.say(SETTINGS), flex.bubble(flex.banner(context.say(SETTINGS)), body, footer))
