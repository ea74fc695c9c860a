"""Coming and going: skipping, leaving, joining late and coming back."""

from dataclasses import replace

from chabudai.games.base import Objection, Refused, Seat
from chabudai.games.omompakaru.challenge import missing
from chabudai.games.omompakaru.deal import HAND_SIZE
from chabudai.games.omompakaru.public import Answering, Finished, News, Said, Turn
from chabudai.games.omompakaru.state import Challenge, Game, Hand
from chabudai.games.omompakaru.turns import draw, lay_down, with_clue, with_hand

FEWEST_TO_COMPARE = 2


def skip(game: Game, seats: tuple[Seat, ...]) -> Game:
    skipped = replace(game, news=News("skipped", seats)).noting("skipped", seats)
    match game.phase:
        case Turn(seat) if seats == (seat,):
            return replace(skipped, phase=Turn(game.first_from(seat + 1)))
        case Answering(seat) as phase if seats == (seat,):
            return draw(lay_down(skipped, phase, Said(seat, "")), seat)
        case Challenge() as phase if seats and set(seats) <= set(missing(game, phase)):
            return _go_on_or_call_off(skipped, replace(phase, skipped=phase.skipped + seats))
    raise Refused(Objection.NOBODY_TO_SKIP)


def leave(game: Game, seats: tuple[Seat, ...]) -> Game:
    for seat in seats:
        hand = game.hands[seat]
        pile = game.pile + tuple(card.hint for card in hand.cards)
        game = replace(with_hand(game, seat, replace(hand, cards=())), pile=pile)
    early_words = tuple(word for word in game.early_words if word.seat not in seats)
    game = replace(game, gone=game.gone + seats, early_words=early_words, news=News("left", seats))
    game = game.noting("left", seats)
    if len(game.seats) < FEWEST_TO_COMPARE and not isinstance(game.phase, Finished):
        return stop(game, Finished("too_few"))
    match game.phase:
        case Turn(seat):
            return replace(game, phase=Turn(game.first_from(seat)))
        case Answering(seat) as phase if seat in seats:
            return lay_down(game, phase, Said(seat, ""))
        case Challenge() as phase:
            words = tuple(word for word in phase.words if word.seat not in seats)
            return _go_on_or_call_off(game, replace(phase, words=words))
    return game


def was_cut_short(game: Game) -> bool:
    """By a leaver, who can undo that by coming back."""
    return game.phase == Finished("too_few") and not game.cleared


def welcome(game: Game, seats: tuple[Seat, ...]) -> Game:
    """A challenge under way does not wait for them, but takes their word if it comes in time."""
    for seat in seats:
        if seat == len(game.hands):
            game = replace(game, hands=(*game.hands, Hand((), 0)), latecomers=game.latecomers + 1)
    for seat in seats * HAND_SIZE:
        game = draw(game, seat)
    phase = game.phase
    if isinstance(phase, Challenge):
        phase = replace(phase, skipped=tuple(sorted({*phase.skipped, *seats})))
    gone = tuple(seat for seat in game.gone if seat not in seats)
    game = replace(game, phase=phase, gone=gone, news=News("joined", seats)).noting("joined", seats)
    if was_cut_short(game) and len(game.seats) >= FEWEST_TO_COMPARE:
        return replace(game, phase=Turn(seats[0]))
    return game


def stop(game: Game, finished: Finished) -> Game:
    """A card that is up stays played. Words that were never revealed are dropped."""
    if isinstance(game.phase, Answering):
        game = with_clue(game, game.phase, Said(game.phase.seat, ""))
    return replace(game, phase=finished, early_words=())


def _go_on_or_call_off(game: Game, phase: Challenge) -> Game:
    if len(phase.words) + len(missing(game, phase)) >= FEWEST_TO_COMPARE:
        return replace(game, phase=phase)
    turn = Turn(game.first_from(phase.challenger))
    return replace(game, phase=turn, news=News("called_off")).noting("called_off")
