"""First contact: the welcome, the menu and the help."""

from collections.abc import Sequence

from chabudai import wording
from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.game_chat import GameChat
from chabudai.chat.messages.parts import label, word_chip
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.render_context import RenderContext
from chabudai.chat.today import grammar as today
from chabudai.language import Text

TITLE = Text("🍵 ちゃぶ台", "🍵 Chabudai")
HELLO_GROUP = Text(
    "こんにちは！ みんなで あそべる ゲームを もってきたよ。"
    "ゲームの ことばにだけ へんじを するよ。おしゃべりは おぼえないよ。",
    "Hello! I've brought games for you all. I answer only the games' words, and keep no chat.",
)
HELLO_FRIEND = Text(
    "ともだちに なってくれて ありがとう！ ここには きみだけの てふだが とどくよ。",
    "Thanks for adding me! Your secret hands will arrive here.",
)
PLAY_IN_GROUP = Text(
    "みんなで あそぶ ときは、わたしの いる グループで「あそぶ」と いってね。",
    'To play together, say "play" in a group that I am in.',
)
PICK_A_GAME = 'Pick one below, or say "play" at any time.'
TAP_ENGLISH = "For English, tap English at the foot of this card."
PLAY_THIS = Text("これで あそぶ", "Play this")
PRACTISE = Text("ひとりで れんしゅう：あいての つよさは？", "Practise alone: how strong a computer?")
A_TOPIC_A_DAY = Text("1にち ひとこと。はなれて いても あそべるよ", "One word a day, wherever you all are.")
HELP_TITLE = Text("つかいかた", "How to use me")
HELP_GATHERING = Text("あつまる", "Gathering")
HELP_STUCK = Text("こまったら", "Any time")
GATHERING = (
    (Text("あそぶ", "play"), Text("ゲームを えらぶ", "Pick a game")),
    (Text("さんか / ぬける", "join / leave"), Text("せきに つく / はなれる", "Take or give up a seat")),
    (Text("こども たろう", "child Taro"), Text("スマホの ない こどもの せき", "Seat a child on your phone")),
    (Text("なまえ はな", "name Hana"), Text("よびなを かえる", "Change your name")),
    (Text("スタート", "start"), Text("ゲームを はじめる", "Deal")),
    (Text("もういちど", "again"), Text("おなじ みんなで もう 1かい", "Same seats again")),
)
ANY_TIME = (
    (Text("ようす", "board"), Text("いまの ようすを みる", "See the board")),
    (Text("てふだ", "hand"), Text("わたしとの トークで てふだを みる", "See your hand, in our own chat")),
    (Text("とばす", "skip"), Text("いない ひとを とばす", "Pass someone who is away")),
    (Text("おわる", "end"), Text("ゲームを やめる", "End the game")),
    (Text("きろく", "album"), Text("これまでの きろく", "Your games so far")),
    (Text("せってい", "settings"), Text("ことば・おしらせ など", "Language, reminders and more")),
    (v.LARGE_TEXT.text, Text("カードの もじを おおきく する", "Larger text on cards")),
    (Text("わすれて", "forget me"), Text("じぶんの データを けす", "Erase your own data")),
)
EVERY_DAY = (
    (today.TOPIC.text, Text("1にち ひとつの おだいを みる", "See the day's one topic")),
    (
        Text("きょうの こたえ りんご", "today's answer apple"),
        Text("わたしとの トークで こたえる", "Give your word, in our own chat"),
    ),
    (
        Text("まいにち オン / オフ", "daily on / off"),
        Text("まいあさ グループに とどける", "Post it each morning"),
    ),
    (today.SCRAPBOOK.text, Text("これまでの みんなの こたえ", "Everyone's words so far")),
)


def menu(
    context: RenderContext, chats: Sequence[GameChat], solo_games: Sequence[str], welcome: bool = False
) -> Message:
    greeting = HELLO_FRIEND if context.private else HELLO_GROUP
    other_language = v.ENGLISH if context.language == "ja" else v.JAPANESE
    body = [
        flex.prose(context.say(greeting)) if welcome else None,
        _in_english(context, greeting) if welcome and context.language == "ja" else None,
        flex.prose(context.say(PLAY_IN_GROUP))
        if context.private
        else flex.bold(context.say(wording.WHICH_GAME), "lg"),
        *(_game_panel(context, chat, chat.game in solo_games) for chat in chats),
        flex.panel(
            flex.bold(f"☀️ {label(context, today.TOPIC)} ›", "md", flex.SUNRISE),
            flex.text(context.say(A_TOPIC_A_DAY), "sm"),
            color=flex.GLOW,
            action=context.sends(today.TOPIC) | {"label": label(context, today.TOPIC)},
        ),
    ]
    switch = flex.chip(label(context, other_language), context.asks(other_language), "xs")
    footer = [flex.chips(word_chip(context, v.RULES), word_chip(context, v.HELP), switch)]
    if not context.private and not welcome:
        footer += [
            flex.chips(word_chip(context, v.ALBUM), word_chip(context, v.SETTINGS)),
            *(word_chip(context, words) for chat in chats for words in chat.extras.menu_words),
        ]
    alt_text = context.say(greeting if welcome else wording.WHICH_GAME)
    return flex.card(alt_text, flex.bubble(flex.banner(context.say(TITLE)), body, footer))


def help_card(context: RenderContext, chats: Sequence[GameChat]) -> Message:
    pages = [
        (context.say(HELP_GATHERING), flex.WOOD, GATHERING),
        (context.say(HELP_STUCK), flex.WOOD, ANY_TIME),
        *((label(context, chat.title), chat.color, chat.help.commands) for chat in chats),
        (label(context, today.TOPIC), flex.SUNRISE, EVERY_DAY),
    ]
    footer = [flex.chips(*(word_chip(context, words) for words in (v.MENU, v.BOARD, v.RULES)))]
    bubbles = (
        flex.bubble(flex.banner(title, color), (_help_line(context, *line) for line in lines), footer)
        for title, color, lines in pages
    )
    return flex.card(context.say(HELP_TITLE), *bubbles)


def _in_english(context: RenderContext, greeting: Text) -> Json:
    """Nobody has chosen a language yet."""
    how = PLAY_IN_GROUP.en if context.private else PICK_A_GAME
    return flex.aside(f"{greeting.en} {how} {TAP_ENGLISH}")


def _game_panel(context: RenderContext, chat: GameChat, can_practise: bool) -> Json:
    ways_in = (
        []
        if context.private
        else [flex.button(context.say(PLAY_THIS), context.sends(chat.title), chat.color)]
    )
    if context.private and can_practise:
        levels = (
            flex.chip(
                label(context, level), context.sends(chat.title, level), color=chat.color, ink=flex.WHITE
            )
            for level in v.LEVELS.values()
        )
        ways_in = [flex.aside(context.say(PRACTISE)), flex.chips(*levels)]
    return flex.panel(
        flex.bold(f"{chat.emoji} {label(context, chat.title)}", "lg", chat.color),
        flex.text(flex.by_words(context.say(chat.help.blurb), 18), "sm"),
        *ways_in,
        spacing="md",
    )


def _help_line(context: RenderContext, words: Text, meaning: Text) -> Json:
    return flex.column(flex.bold(context.say(words), "sm"), flex.aside(context.say(meaning)))
