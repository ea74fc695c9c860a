"""The lobby, and the note that follows a deal."""

from chabudai.chat import flex
from chabudai.chat.cards.parts import hand_link, label, notice, word_chip
from chabudai.chat.flex import Json, Message
from chabudai.chat.game_chat import AnyChat
from chabudai.chat.reading import vocabulary as v
from chabudai.chat.scene import Scene
from chabudai.language import Text
from chabudai.table.model import Player

GATHERING = Text("{game}、やる ひと〜！", "Who's in for {game}?")
SEAT_COUNTS = Text("{fewest}〜{most}にん", "{fewest} to {most} players")
EMPTY_SEAT = Text("🪑 あいて いるよ", "🪑 Empty seat")
CHILD_NOTE = Text("こども", "child")
NEED_MORE = Text("{fewest}にん そろったら はじめられるよ", "We can start with {fewest}")
CAN_START = Text("みんな そろったら スタート！", "Tap Start when everyone is here")
TOO_MANY = Text("おおすぎるよ。だれか「ぬける」を おしてね", "That's too many. Someone needs to tap Leave")
EASY_CARDS = Text("カード：かんたん（5さいから）", "Cards: easy (from age 5)")
FULL_CARDS = Text("カード：ふつう（7さいから）", "Cards: normal (from age 7)")
JOIN = Text("🙋 さんか", "🙋 Join")
START = Text("▶ スタート", "▶ Start")
ADD_CHILD = Text("🧒 こどもを いれる", "🧒 Add a child")
USE_EASY = Text("かんたんに する", "Use easy cards")
USE_FULL = Text("ふつうに する", "Use normal cards")
ADD_COMPUTER = Text("🤖 コンピューターを いれる", "🤖 Add a computer")
DEALT = Text(
    "てふだを ひとりずつ おくったよ。\nとどかない ひとは、わたしを ともだちに して「てふだ」と おくってね。",
    "I've sent each of you a hand. If yours hasn't come, add me as a friend and send me \"hand\".",
)
ADD_FRIEND = Text("➕ ともだちに する", "➕ Add friend")
COMPUTER_NAMES = (
    Text("ロボタ", "Robo"),
    Text("ピコ", "Pico"),
    Text("ネジ", "Bolt"),
    Text("メカリン", "Gizmo"),
    Text("ポンタ", "Widget"),
)
NAMELESS = Text("プレイヤー", "Player")


def lobby(scene: Scene, chat: AnyChat, seat_counts: range, has_computers: bool, easy: bool) -> Message:
    title = label(scene, chat.title)
    fewest, most = seat_counts[0], seat_counts[-1]
    lacking = fewest - len(scene.players)
    can_start, has_room = len(scene.players) in seat_counts, len(scene.players) < most
    status = NEED_MORE if lacking > 0 else CAN_START if can_start else TOO_MANY
    body = [
        flex.bold(scene.say(GATHERING, game=title)),
        flex.panel(
            *(_seat(scene, player) for player in scene.players),
            *[flex.text(scene.say(EMPTY_SEAT), color=flex.SOFT_INK)] * lacking,
            spacing="sm",
        ),
        flex.text(scene.say(status, fewest=fewest), "sm"),
        flex.aside(scene.say(EASY_CARDS if easy else FULL_CARDS)) if chat.has_easy_deck else None,
    ]
    deck = flex.chip(
        scene.say(USE_FULL if easy else USE_EASY), scene.moves(v.FULL_DECK if easy else v.EASY_DECK), "xs"
    )
    footer = [
        flex.button(scene.say(JOIN), scene.sends(v.JOIN), chat.color) if has_room else None,
        flex.button(scene.say(START), scene.moves(v.START), flex.LINE_GREEN) if can_start else None,
        flex.chips(
            flex.chip(scene.say(ADD_CHILD), scene.prefills(v.CHILD), "xs") if has_room else None,
            deck if chat.has_easy_deck else None,
        ),
        *(_computer_buttons(scene) if has_computers and has_room else ()),
        flex.chips(word_chip(scene, v.RULES), *(word_chip(scene, w, stepped=True) for w in (v.LEAVE, v.END))),
    ]
    header = flex.banner(
        f"{chat.emoji} {title}", chat.color, scene.say(SEAT_COUNTS, fewest=fewest, most=most)
    )
    return flex.card(scene.say(GATHERING, game=title), flex.bubble(header, body, footer))


def dealt(scene: Scene) -> Message:
    """LINE does not say when a push reaches nobody, so every deal offers the way in."""
    return notice(
        scene.say(DEALT),
        flex.chips(flex.chip(scene.say(ADD_FRIEND), scene.adds_friend(), "xs"), hand_link(scene, "xs")),
    )


def _seat(scene: Scene, player: Player) -> Json:
    icon, note = "🙂", ""
    if player.level:
        icon, note = "🤖", scene.say(v.LEVELS[player.level])
    elif player.child:
        icon, note = "🧒", scene.say(CHILD_NOTE)
    remove = flex.text("✕", color=flex.SOFT_INK, align="center")
    return flex.row(
        flex.bold(f"{icon} {player.name}"),
        flex.aside(note, flex=0, gravity="center") if note else None,
        flex.column(remove, width="36px", action=scene.moves(v.LEAVE, player.name)) if note else None,
    )


def _computer_buttons(scene: Scene) -> list[Json | None]:
    levels = (flex.chip(label(scene, level), scene.moves(v.COMPUTER, level)) for level in v.LEVELS.values())
    return [flex.aside(scene.say(ADD_COMPUTER)), flex.chips(*levels)]
