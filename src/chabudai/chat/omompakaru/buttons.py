"""The board's buttons: everything that can be done now."""

from chabudai.chat import flex
from chabudai.chat.cards import parts
from chabudai.chat.flex import Json
from chabudai.chat.omompakaru import grammar as g
from chabudai.chat.omompakaru import wording as w
from chabudai.chat.scene import Scene
from chabudai.games.omompakaru.public import Answering, Cleared, Turn, Verdict
from chabudai.games.omompakaru.view import Thinking, View


def buttons(view: View, scene: Scene) -> list[Json | None]:
    undo = parts.word_chip(scene, g.UNDO, stepped=True) if view.can_undo else None
    match view.phase:
        case Turn(seat):
            numbers = [
                flex.chip(str(number), scene.moves(g.HINT, number), "xl", w.BLUSH, w.COLOR)
                for number in view.card_numbers[seat]
            ]
            challenge = flex.chip(scene.say(w.CHALLENGE), scene.moves(g.CHALLENGE), "md", w.COLOR, flex.WHITE)
            return [
                flex.chips(*numbers),
                flex.chips(parts.hand_link(scene), challenge),
                parts.ways_out(scene, True, undo),
            ]
        case Answering(hint=hint):
            choices = [
                flex.chip(scene.say(choice), scene.moves(g.ANSWER, choice), "md", w.BLUSH)
                for choice in hint.choices
            ]
            write = flex.chip(scene.say(w.WRITE_ANSWER), scene.prefills(g.ANSWER), "md", w.COLOR, flex.WHITE)
            return [*flex.grid(choices, 2), write, parts.ways_out(scene)]
        case Thinking(missing=missing):
            return [
                flex.button(scene.say(w.WHISPER), scene.opens_hand(), flex.LINE_GREEN) if missing else None,
                flex.button(scene.say(w.REVEAL), scene.sends(g.REVEAL), w.COLOR),
                parts.ways_out(scene, bool(missing), undo),
            ]
        case Verdict():
            same = flex.chip(scene.say(w.SAME), scene.moves(g.SAME), "md", w.MINT)
            different = flex.chip(scene.say(w.DIFFERENT), scene.moves(g.DIFFERENT), "md", w.BLUSH)
            return [flex.chips(same, different), parts.ways_out(scene, can_skip=False)]
    play_on = flex.button(scene.say(w.PLAY_ON), scene.moves(g.CONTINUE), w.GREEN)
    return [
        play_on if isinstance(view.phase, Cleared) else None,
        *parts.what_next(scene, g.GAME, w.COLOR),
        undo,
    ]
