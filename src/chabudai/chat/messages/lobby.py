"""The lobby, and the note that follows a deal."""

from chabudai import wording
from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.game_chat import GameChat
from chabudai.chat.messages.parts import hand_link, label, notice, word_chip
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.render_context import RenderContext
from chabudai.language import Text
from chabudai.table.model import Player

GATHERING = Text("{game}、やる ひと〜！", "Who's in for {game}?")
SEAT_COUNTS = Text("{fewest}〜{most}にん", "{fewest} to {most} players")
EMPTY_SEAT = Text("🪑 からっぽの いす", "🪑 Empty seat")
CHILD_NOTE = Text("こども", "child")
NEED_MORE = Text("{fewest}にん そろったら はじめられるよ", "We can start with {fewest}")
TOO_MANY = Text("おおすぎるよ。だれか「ぬける」を おしてね", "That's too many. Someone needs to tap Leave")
ADD_CHILD = Text("🧒 こどもを\nいれる", "🧒 Add a child")
ADD_COMPUTER = Text("🤖 コンピューターを いれる", "🤖 Add a computer")
DEALT = Text(
    "くばったよ！ てふだは したの ボタンから みられるよ。はじめての ひとは、わたしを ともだちに してね。",
    "Dealt! Tap See my hand for yours. If this is your first game, add me as a friend.",
)
RENAMED = Text("これから「{name}」と よぶね", 'I\'ll call you "{name}" from now on.')
WELCOME_BACK = Text(
    "🙋 {names}、おかえり！ コンピューターと こうたいだよ",
    "🙋 Welcome back, {names}! The computer hands over to you.",
)
ADD_FRIEND = Text("➕ ともだちに する", "➕ Add friend")


def lobby(context: RenderContext, chat: GameChat, seat_counts: range, has_computers: bool) -> Message:
    title = label(context, chat.title)
    fewest, most = seat_counts[0], seat_counts[-1]
    lacking = fewest - len(context.players)
    can_start, has_room = len(context.players) in seat_counts, len(context.players) < most
    status = NEED_MORE if lacking > 0 else wording.CAN_START if can_start else TOO_MANY
    body = [
        flex.bold(context.say(GATHERING, game=title)),
        flex.panel(
            *(_seat(context, *seated) for seated in zip(context.players, context.faces, strict=True)),
            *[flex.text(context.say(EMPTY_SEAT), color=flex.SOFT_INK)] * lacking,
            spacing="sm",
        ),
        flex.text(context.say(status, fewest=fewest), "sm"),
        *chat.extras.lobby_notes(context.options, context),
    ]
    add_child = flex.chip(context.say(ADD_CHILD), context.prefills(v.CHILD), "xs")
    footer = [
        flex.chips(
            flex.button(context.say(wording.JOIN), context.sends(v.JOIN), chat.color) if has_room else None,
            flex.button(context.say(wording.START), context.moves(v.START), flex.LINE_GREEN)
            if can_start
            else None,
        ),
        flex.chips(*chat.extras.lobby_buttons(context.options, context)),
        *(_computer_buttons(context) if has_computers and has_room else ()),
        flex.chips(
            add_child | {"flex": 2} if add_child and has_room else None,
            word_chip(context, v.RULES),
            *(word_chip(context, words, stepped=True) for words in (v.LEAVE, v.END)),
        ),
    ]
    header = flex.banner(
        f"{chat.emoji} {title}", chat.color, context.say(SEAT_COUNTS, fewest=fewest, most=most)
    )
    return flex.card(context.say(GATHERING, game=title), flex.bubble(header, body, footer))


def dealt(context: RenderContext) -> Message:
    """LINE does not say when a push reaches nobody, so a deal claims none and offers the way in."""
    return notice(
        context.say(DEALT),
        flex.chips(flex.chip(context.say(ADD_FRIEND), context.adds_friend(), "xs"), hand_link(context, "xs")),
    )


def _seat(context: RenderContext, player: Player, face: str) -> Json:
    note = ""
    if player.level:
        note = context.say(v.LEVELS[player.level])
    elif player.child:
        note = context.say(CHILD_NOTE)
    remove = flex.text("✕", color=flex.SOFT_INK, align="center")
    return flex.row(
        flex.bold(f"{face} {player.name}"),
        flex.aside(note, flex=0, gravity="center") if note else None,
        flex.column(remove, width="36px", action=context.moves(v.LEAVE, player.name)) if note else None,
    )


def _computer_buttons(context: RenderContext) -> list[Json | None]:
    levels = (
        flex.chip(label(context, level), context.moves(v.COMPUTER, level)) for level in v.LEVELS.values()
    )
    return [flex.aside(context.say(ADD_COMPUTER)), flex.chips(*levels)]
