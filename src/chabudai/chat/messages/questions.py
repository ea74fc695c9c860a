"""Asking before anything is lost, and asking what was meant."""

from collections.abc import Sequence

from chabudai import wording
from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.messages.links import with_button
from chabudai.chat.messages.parts import hand_link, label, notice, word_chip
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.parsing.meaning import Verb
from chabudai.chat.parsing.phrase import Words
from chabudai.chat.render_context import RenderContext
from chabudai.games.base import Seat
from chabudai.language import Text
from chabudai.table.leaving import Leaving
from chabudai.wording.leaving import consequence

WARNING = "#B3392B"
ASK_SKIP = Text(
    "{names}を まって いるよ。とばして すすめる？", "We're waiting for {names}. Go on without them?"
)
YES_SKIP = Text("はい、とばす", "Yes, skip")
KEEP_WAITING = Text("もうすこし まつ", "Keep waiting")
ASK_END = Text("{game}を ここで おわりに する？", "End {game} here?")
YES_END = Text("はい、おわる", "Yes, end it")
GO_ON = Text("つづきを あそぶ", "Keep playing")
ASK_LEAVE = Text("{seats}、ゲームから ぬける？", "{seats}, are you leaving the game?")
YES_LEAVE = Text("はい、ぬける", "Yes, leave")
GAME_IS_ON = Text("いまは {game}の とちゅうだよ。どうする？", "{game} is still going. What shall we do?")
END_IT = Text("おわりに する", "End it")
PLAYED_FOR = Text("⏭️ {names}の かわりに コンピューターが すすめたよ", "⏭️ The computer stood in for {names}")
LEFT_THE_GROUP = Text("👋 {names}が グループから ぬけたよ", "👋 {names} left the group")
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
DID_YOU_MEAN = Text("もしかして「{words}」？", 'Did you mean "{words}"?')
NOT_UNDERSTOOD = Text(
    "ごめんね、わからなかったよ。ここから えらんでね", "Sorry, I didn't follow that. Try one of these."
)
ASK_FIRST = {
    Verb.JOIN: wording.WANT_TO_JOIN,
    Verb.CHILD: Text("「{name}」を こどもの せきに いれる？", 'Give a child called "{name}" a seat?'),
    Verb.RENAME: Text("{seats}の なまえを「{name}」に する？", 'Call {seats} "{name}" from now on?'),
    Verb.START: Text("ゲームを はじめる？", "Shall I deal?"),
    Verb.AGAIN: Text("おなじ みんなで もういちど あそぶ？", "Play again, with the same seats?"),
    Verb.LANGUAGE: Text("にほんごに きりかえる？", "Switch to English?"),
}
TO_RENAME = Text("なまえを かえる ときは「/{words}」と おくってね", 'To change your name, send "/{words}".')
ASK_SETTING = Text("ゲームを「{words}」に する？", 'Set the game to "{words}"?')
ASK_MOVE = Text("「{words}」は ゲームの こたえ？", 'Was "{words}" meant for the game?')
ASK_WHOSE_MOVE = Text(
    "いまは {name}の ばんだよ。「{words}」は {name}の ぶん？",
    "It's {name}'s turn now. Is \"{words}\" for {name}?",
)
YES = Text("はい", "Yes")
TAKE_BACK = Text("↩️ いまのは なし", "↩️ Take that back")
HAND_IS_PRIVATE = Text(
    "てふだは ひみつ。わたしとの トークで「てふだ」と おくってね",
    'Hands are secret, so send "hand" in your own chat with me.',
)


def skip(context: RenderContext, seats: Sequence[Seat]) -> Message:
    names = context.names(seats)
    return _confirm(
        context,
        context.say(ASK_SKIP, names=names),
        YES_SKIP,
        context.moves(v.REALLY, v.SKIP, names),
        KEEP_WAITING,
    )


def leave(context: RenderContext, seats: Sequence[Seat], leaving: Leaving) -> Message:
    """Its button confirms no more than it has told of, and names the seats, so that it is nobody else's."""
    names = context.names(seat for seat in seats if seat not in leaving.children)
    told = consequence(leaving.sequel, context.names(leaving.children), context.language)
    question = f"{context.say(ASK_LEAVE, seats=names)}\n{told}"
    if leaving.is_final:
        return _confirm(context, question, YES_LEAVE, context.moves(v.REALLY, v.LEAVE, names), GO_ON)
    return yes_to(context, question, context.moves(v.LEAVE, names))


def end(context: RenderContext, title: Words) -> Message:
    question = context.say(ASK_END, game=label(context, title))
    return _confirm(context, question, YES_END, context.moves(v.REALLY, v.END), GO_ON)


def go_on_or_end(context: RenderContext, title: Words) -> Message:
    return notice(
        context.say(GAME_IS_ON, game=label(context, title)),
        flex.button(context.say(GO_ON), context.asks(v.BOARD)),
        flex.chip(context.say(END_IT), context.moves(v.END)),
    )


def erase_album(context: RenderContext) -> Message:
    return _confirm(
        context,
        context.say(ASK_ERASE_ALBUM),
        YES_ERASE,
        context.moves(v.REALLY, v.ERASE_ALBUM),
        KEEP,
        v.ALBUM,
    )


def forget(context: RenderContext, ticket: int) -> Message:
    action = context.sends(v.REALLY, v.FORGET, f"#{ticket}")
    return _confirm(context, context.say(ASK_FORGET), YES_ERASE, action, KEEP)


def yes_to(context: RenderContext, question: str, action: Json) -> Message:
    """It needs no "no": if the words were only talk, nobody need tap anything."""
    return notice(question, flex.chip(context.say(YES), action, "md"))


def with_take_back(context: RenderContext, messages: list[Message], action: Json) -> list[Message]:
    """The button joins the foot of the last card, to take no more of the screen than it must."""
    *earlier, last = messages
    button = flex.chip(context.say(TAKE_BACK), action, "xs")
    if last["type"] != "flex":
        return [*messages, flex.card(context.say(TAKE_BACK), flex.bubble(None, [button]))]
    return [*earlier, with_button(last, button)]


def did_you_mean(context: RenderContext, command: str, action: Json) -> Message:
    return notice(context.say(DID_YOU_MEAN, words=command), flex.chip(command, action, "md"))


def not_understood(context: RenderContext) -> Message:
    offered = (v.MENU, v.HAND if context.private else v.BOARD, v.HELP)
    return notice(context.say(NOT_UNDERSTOOD), flex.chips(*(word_chip(context, words) for words in offered)))


def hand_is_private(context: RenderContext) -> Message:
    return notice(context.say(HAND_IS_PRIVATE), hand_link(context))


def _confirm(
    context: RenderContext, question: str, yes: Text, action: Json, no: Text, back: Words = v.BOARD
) -> Message:
    return notice(
        question,
        flex.button(context.say(yes), action, WARNING),
        flex.chip(context.say(no), context.asks(back)),
    )
