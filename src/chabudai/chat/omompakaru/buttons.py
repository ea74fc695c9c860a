"""The board's buttons: everything that can be done now."""

from chabudai.chat import flex
from chabudai.chat.flex import Json
from chabudai.chat.messages import parts
from chabudai.chat.messages.lobby import ADD_FRIEND
from chabudai.chat.omompakaru import grammar as g
from chabudai.chat.omompakaru import wording as w
from chabudai.chat.omompakaru.faces import picture_buttons
from chabudai.chat.render_context import RenderContext
from chabudai.games.omompakaru.cards import Hint
from chabudai.games.omompakaru.legal import public_moves
from chabudai.games.omompakaru.moves import PlayOn, TurnUp, Undo
from chabudai.games.omompakaru.public import TOPICS_TO_CLEAR, Answering, Turn, Verdict
from chabudai.games.omompakaru.view import Thinking, View
from chabudai.wording import omompakaru as shared


def buttons(view: View, context: RenderContext) -> list[Json | None]:
    legal = public_moves(view)
    undo = parts.word_chip(context, g.UNDO, stepped=True) if Undo() in legal else None
    match view.phase:
        case Turn():
            numbers = [move.number for move in legal if isinstance(move, TurnUp)]
            hand = flex.chip(context.say(w.MY_HAND), context.opens_hand(), "xs")
            correct = flex.chip(f"✏️{context.say(shared.CORRECT)}", context.prefills(g.ANSWER), "xs")
            return [
                _turn(numbers, context),
                *_for_newcomers(view, context),
                parts.ways_out(context, True, hand, undo if view.corrector is None else correct),
            ]
        case Answering(hint=hint):
            return _answers(hint, context)
        case Thinking(missing=missing):
            # Words arrive unseen by the group, so this is here before it is legal, and carries no step.
            reveal = _strong(context.say(shared.REVEAL), context.sends(g.REVEAL))
            ways_to_give = _ways_to_give_a_word(view, context) if missing else []
            return [flex.chips(*ways_to_give, reveal), parts.ways_out(context, bool(missing), undo)]
        case Verdict():
            same = flex.chip(context.say(shared.SAME), context.moves(g.SAME), "md", w.MINT)
            different = flex.chip(context.say(shared.DIFFERENT), context.moves(g.DIFFERENT), "md", w.BLUSH)
            return [flex.chips(same, different), parts.ways_out(context, False, undo)]
    wording = shared.PLAY_ON_FOR_A_RECORD if view.goal == TOPICS_TO_CLEAR else w.PLAY_ON
    play_on = flex.button(context.say(wording), context.moves(g.CONTINUE), w.GREEN)
    return [play_on if PlayOn() in legal else None, *parts.what_next(context, g.GAME, w.COLOR), undo]


def _turn(numbers: list[int], context: RenderContext) -> Json | None:
    cards = (flex.chip(str(n), context.moves(g.HINT, n), "md", w.BLUSH, w.COLOR) for n in numbers)
    challenge = _strong(flex.by_words(context.say(shared.CHALLENGE), 6.5), context.moves(g.CHALLENGE))
    return flex.chips(*cards, challenge and challenge | {"flex": 2})


def _answers(hint: Hint, context: RenderContext) -> list[Json | None]:
    choices = picture_buttons(hint.answers, lambda answer: context.moves(g.ANSWER, answer), context)
    write = _strong(context.say(w.WRITE_ANSWER), context.prefills(g.ANSWER))
    return [*choices, parts.ways_out(context, True, write and write | {"flex": 2})]


def _ways_to_give_a_word(view: View, context: RenderContext) -> list[Json | None]:
    """The chat opens with nothing typed, since whatever stood there would become part of the word."""
    if not view.pictures:
        return [_strong(context.say(w.WHISPER), context.opens_chat(), flex.LINE_GREEN)]
    return [
        _strong(flex.by_words(context.say(wording), 5), link, flex.LINE_GREEN)
        for wording, link in ((w.PICK_A_PICTURE, context.opens_hand()), (w.WHISPER, context.opens_chat()))
    ]


def _for_newcomers(view: View, context: RenderContext) -> list[Json | None]:
    """A latecomer's hand reaches only a friend of the bot."""
    return (
        [flex.chip(context.say(ADD_FRIEND), context.adds_friend(), "xs")]
        if view.news.what == "joined"
        else []
    )


def _strong(label: str, action: Json | None, color: str = w.COLOR) -> Json | None:
    return flex.chip(label, action, "xs", color, flex.WHITE)
