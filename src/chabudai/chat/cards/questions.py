"""Asking before anything is lost, and asking what was meant."""

from collections.abc import Sequence

from chabudai.chat import flex
from chabudai.chat.cards.parts import hand_link, label, notice, word_chip
from chabudai.chat.flex import Json, Message
from chabudai.chat.reading import vocabulary as v
from chabudai.chat.reading.phrase import Words
from chabudai.chat.scene import Scene
from chabudai.games.base import Seat
from chabudai.language import Text

WARNING = "#B3392B"
ASK_SKIP = Text(
    "{names}を まって いるよ。とばして すすめる？", "We're waiting for {names}. Go on without them?"
)
YES_SKIP = Text("はい、とばす", "Yes, skip")
KEEP_WAITING = Text("もうすこし まつ", "Keep waiting")
ASK_END = Text("{game}を ここで おわりに する？", "End {game} here?")
YES_END = Text("はい、おわる", "Yes, end it")
GO_ON = Text("つづきを あそぶ", "Keep playing")
GAME_IS_ON = Text("いまは {game}の とちゅうだよ。どうする？", "{game} is still going. What shall we do?")
END_IT = Text("おわりに する", "End it")
PLAYED_FOR = Text("⏭️ {names}の かわりに コンピューターが すすめたよ", "⏭️ The computer stood in for {names}")
LEFT_TO_COMPUTER = Text(
    "👋 {names}が ぬけたよ。つづきは コンピューターが やるね",
    "👋 {names} left, so the computer plays on for them",
)
LOBBY_CLOSED = Text(
    "メンバーあつめを おわりに したよ。また あそぼうね", "The lobby is closed. Let's play another time."
)
ASK_ERASE_ALBUM = Text(
    "きろくを ぜんぶ けす？ もとには もどせないよ", "Erase the whole album? It can't be brought back."
)
YES_ERASE = Text("はい、けす", "Yes, erase")
KEEP = Text("けさない", "Keep it")
ASK_FORGET = Text(
    "きみと、きみの スマホの こどもの なまえ・こたえ・きろくを ぜんぶの グループから けす？"
    " あそんで いる ゲームからも ぬけるよ",
    "Erase your name, words and album counts, and your children's, from every group? "
    "You will leave any games too.",
)
FORGOTTEN = Text(
    "ぜんぶ わすれたよ。また いつでも あそびに きてね", "All forgotten. Come and play again any time."
)
WHICH_SEAT = Text("だれの ぶん？", "Who is this for?")
WHICH_GAME = Text("どの ゲームの こと？", "Which game is this for?")
DID_YOU_MEAN = Text("もしかして「{words}」？", 'Did you mean "{words}"?')
NOT_UNDERSTOOD = Text(
    "ごめんね、わからなかったよ。ここから えらんでね", "Sorry, I didn't follow that. Try one of these."
)
HAND_IS_PRIVATE = Text(
    "てふだは ひみつ。わたしとの トークで「てふだ」と おくってね",
    'Hands are secret, so send "hand" in your own chat with me.',
)


def skip(scene: Scene, seats: Sequence[Seat]) -> Message:
    names = scene.names(seats)
    return _confirm(
        scene, scene.say(ASK_SKIP, names=names), YES_SKIP, scene.moves(v.REALLY, v.SKIP, names), KEEP_WAITING
    )


def end(scene: Scene, title: Words) -> Message:
    question = scene.say(ASK_END, game=label(scene, title))
    return _confirm(scene, question, YES_END, scene.moves(v.REALLY, v.END), GO_ON)


def go_on_or_end(scene: Scene, title: Words) -> Message:
    return notice(
        scene.say(GAME_IS_ON, game=label(scene, title)),
        flex.button(scene.say(GO_ON), scene.asks(v.BOARD)),
        flex.chip(scene.say(END_IT), scene.moves(v.END)),
    )


def erase_album(scene: Scene) -> Message:
    return _confirm(
        scene, scene.say(ASK_ERASE_ALBUM), YES_ERASE, scene.moves(v.REALLY, v.ERASE_ALBUM), KEEP, v.ALBUM
    )


def forget(scene: Scene, ticket: int) -> Message:
    action = scene.sends(v.REALLY, v.FORGET, f"#{ticket}")
    return _confirm(scene, scene.say(ASK_FORGET), YES_ERASE, action, KEEP)


def which(
    scene: Scene, several_tables: bool, choices: Sequence[tuple[str, str, Json]], about: str = ""
) -> Message:
    """Each choice is a label, a line that tells its table from the others, and an action."""
    question = scene.say(WHICH_GAME if several_tables else WHICH_SEAT)
    buttons = (
        flex.panel(
            flex.bold(name), flex.aside(table) if several_tables else None, action=action | {"label": name}
        )
        for name, table, action in choices
    )
    body = [flex.text(about, "lg") if about else None, flex.bold(question), *buttons]
    return flex.card(question, flex.bubble(None, body))


def did_you_mean(scene: Scene, command: str, action: Json) -> Message:
    return notice(scene.say(DID_YOU_MEAN, words=command), flex.chip(command, action, "md"))


def not_understood(scene: Scene) -> Message:
    offered = (v.MENU, v.HAND if scene.private else v.BOARD, v.HELP)
    return notice(scene.say(NOT_UNDERSTOOD), flex.chips(*(word_chip(scene, words) for words in offered)))


def hand_is_private(scene: Scene) -> Message:
    return notice(scene.say(HAND_IS_PRIVATE), hand_link(scene))


def _confirm(
    scene: Scene, question: str, yes: Text, action: Json, no: Text, back: Words = v.BOARD
) -> Message:
    return notice(
        question, flex.button(scene.say(yes), action, WARNING), flex.chip(scene.say(no), scene.asks(back))
    )
