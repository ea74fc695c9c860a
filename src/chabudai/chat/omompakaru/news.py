"""What a player has missed since their last hint, for the call that brings them back."""

from collections.abc import Collection

from chabudai.chat.omompakaru import reveal
from chabudai.chat.omompakaru import wording as w
from chabudai.chat.omompakaru.faces import pictured
from chabudai.chat.render_context import RenderContext
from chabudai.games.base import Seat
from chabudai.games.omompakaru.public import Clue, Round
from chabudai.games.omompakaru.view import Thinking, View
from chabudai.wording import omompakaru as shared


def last_seen(view: View, seats: Collection[Seat]) -> int:
    """A challenge does not count, since its words may have been revealed after the challenger had gone."""
    moves = enumerate([*reveal.past_moves(view), *view.clues], 1)
    return max((at for at, move in moves if isinstance(move, Clue) and move.answer.seat in seats), default=0)


def news(view: View, context: RenderContext) -> list[str]:
    """The last topic's outcome if it was missed, and the latest move since."""
    missed = reveal.past_moves(view)[context.told :]
    outcome = [_closed(move, context) for move in missed[-1:] if isinstance(move, Round)]
    if view.news.what in shared.NEWS:
        return [*outcome, context.say(shared.NEWS[view.news.what], names=context.names(view.news.seats))]
    if isinstance(view.phase, Thinking):
        return [*outcome, context.say(w.CHALLENGED, name=context.name(view.phase.challenger))]
    return [*outcome, *(_hinted(clue, context) for clue in view.clues[-1:])]


def _closed(round_: Round, context: RenderContext) -> str:
    return f"{context.say(shared.OUTCOMES[round_.outcome].text)} {reveal.round_line(round_, context)}"


def _hinted(clue: Clue, context: RenderContext) -> str:
    name, answer = context.name(clue.answer.seat), pictured(clue.answer.text, clue.hint.answers)
    return context.say(w.HINTED, name=name, question=context.say(clue.hint.text), answer=answer).rstrip()
