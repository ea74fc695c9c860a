"""Correcting an answer in the group."""

from chabudai.chat import flex
from chabudai.chat.flex import Message
from chabudai.chat.messages import questions
from chabudai.chat.omompakaru import grammar as g
from chabudai.chat.omompakaru import wording as w
from chabudai.chat.parsing.vocabulary import REALLY
from chabudai.chat.render_context import RenderContext
from chabudai.games.base import Seat
from chabudai.games.omompakaru.moves import LONGEST_ANSWER, Answer, Move, Undo
from chabudai.games.omompakaru.view import View
from chabudai.wording.omompakaru import NO_ANSWER


def before_move(move: Move, seat: Seat, confirmed: bool, view: View, context: RenderContext) -> list[Message]:
    """It always asks: just after an answer, こたえ まちがえた is likelier than ever."""
    if view.corrector is None:
        return []
    name, old = context.name(view.corrector), view.clues[-1].answer.text
    if isinstance(move, Undo):
        return [flex.plain(context.say(w.HOW_TO_CORRECT, name=name))]
    if not isinstance(move, Answer) or seat != view.corrector or confirmed or move.text == old:
        return []
    if not 0 < len(move.text) <= LONGEST_ANSWER:  # The game will say so.
        return []
    question = context.say(w.ASK_CORRECT, name=name, old=old or context.say(NO_ANSWER), new=move.text)
    return [questions.yes_to(context, question, context.moves(REALLY, g.ANSWER, move.text))]
