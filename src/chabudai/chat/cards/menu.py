"""First contact: the welcome, the menu and the help."""

from collections.abc import Sequence

from chabudai.chat import flex
from chabudai.chat.cards.parts import label, word_chip
from chabudai.chat.flex import Json, Message
from chabudai.chat.game_chat import AnyChat
from chabudai.chat.reading import vocabulary as v
from chabudai.chat.scene import Scene
from chabudai.language import Text

TITLE = Text("🍵 ちゃぶ台", "🍵 Chabudai")
WHICH_GAME = Text("なにして あそぶ？", "What shall we play?")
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
PLAY_THIS = Text("これで あそぶ", "Play this")
PRACTISE = Text("ひとりで れんしゅう：あいての つよさは？", "Practise alone: how strong a computer?")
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
    (Text("わすれて", "forget me"), Text("じぶんの データを けす", "Erase your own data")),
)


def menu(scene: Scene, chats: Sequence[AnyChat], solo_games: Sequence[str], welcome: bool = False) -> Message:
    greeting = HELLO_FRIEND if scene.private else HELLO_GROUP
    other_language = v.ENGLISH if scene.language == "ja" else v.JAPANESE
    body = [
        flex.prose(scene.say(greeting)) if welcome else None,
        flex.prose(scene.say(PLAY_IN_GROUP)) if scene.private else flex.bold(scene.say(WHICH_GAME), "lg"),
        *(_game_panel(scene, chat, chat.game in solo_games) for chat in chats),
    ]
    switch = flex.chip(label(scene, other_language), scene.asks(other_language), "xs")
    footer = [flex.chips(word_chip(scene, v.RULES), word_chip(scene, v.HELP), switch)]
    if not scene.private and not welcome:
        footer += [
            flex.chips(word_chip(scene, v.ALBUM), word_chip(scene, v.SETTINGS)),
            word_chip(scene, v.CARDS),
        ]
    alt_text = scene.say(greeting if welcome else WHICH_GAME)
    return flex.card(alt_text, flex.bubble(flex.banner(scene.say(TITLE)), body, footer))


def help_card(scene: Scene, chats: Sequence[AnyChat]) -> Message:
    pages = [
        (scene.say(HELP_GATHERING), flex.WOOD, GATHERING),
        (scene.say(HELP_STUCK), flex.WOOD, ANY_TIME),
        *((label(scene, chat.title), chat.color, chat.help) for chat in chats),
    ]
    footer = [flex.chips(*(word_chip(scene, words) for words in (v.MENU, v.BOARD, v.RULES)))]
    bubbles = (
        flex.bubble(flex.banner(title, color), (_help_line(scene, *line) for line in lines), footer)
        for title, color, lines in pages
    )
    return flex.card(scene.say(HELP_TITLE), *bubbles)


def _game_panel(scene: Scene, chat: AnyChat, can_practise: bool) -> Json:
    ways_in = (
        [] if scene.private else [flex.button(scene.say(PLAY_THIS), scene.sends(chat.title), chat.color)]
    )
    if scene.private and can_practise:
        levels = (
            flex.chip(label(scene, level), scene.sends(chat.title, level), color=chat.color, ink=flex.WHITE)
            for level in v.LEVELS.values()
        )
        ways_in = [flex.aside(scene.say(PRACTISE)), flex.chips(*levels)]
    return flex.panel(
        flex.bold(f"{chat.emoji} {label(scene, chat.title)}", "lg", chat.color),
        flex.text(scene.say(chat.blurb), "sm"),
        *ways_in,
        spacing="md",
    )


def _help_line(scene: Scene, words: Text, meaning: Text) -> Json:
    return flex.column(flex.bold(scene.say(words), "sm"), flex.aside(scene.say(meaning)))
