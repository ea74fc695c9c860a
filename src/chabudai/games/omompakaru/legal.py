"""What can be done now, worked out from a view."""

from chabudai.games.base import Seat
from chabudai.games.omompakaru import moves
from chabudai.games.omompakaru.public import Answering, Cleared, Turn, Verdict
from chabudai.games.omompakaru.view import Thinking, View


def legal(view: View) -> tuple[moves.Move, ...]:
    if view.seat is None or view.seat in view.gone:
        return ()
    word = [moves.GiveWord("", topic_index=len(view.rounds))] if view.takes_words else []
    correction = [moves.Answer("")] if view.seat == view.corrector else []
    return (*word, *correction, *public_moves(view, view.seat))


def public_moves(view: View, seat: Seat | None = None) -> tuple[moves.Move, ...]:
    """Those of one seat, or with None of whoever is on turn. The group's view is enough."""
    found: list[moves.Move] = []
    match view.phase:
        case Turn(awaited) if seat in (None, awaited):
            found = [*map(moves.TurnUp, view.card_numbers[awaited]), moves.CallChallenge()]
        case Answering(awaited) if seat in (None, awaited):
            found = [moves.Answer("")]
        case Thinking(missing=()):
            found = [moves.Reveal()]
        case Verdict():
            found = [moves.Judge(same=True), moves.Judge(same=False)]
        case Cleared():
            found = [moves.PlayOn()]
    return (*found, *([moves.Undo()] if view.can_undo else []))
