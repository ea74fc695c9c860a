"""A turn: giving a hint, or calling a challenge."""

from dataclasses import replace

from chabudai.games.base import Objection, Refused, Seat, shows_nothing
from chabudai.games.omompakaru.cards import Held
from chabudai.games.omompakaru.moves import LONGEST_ANSWER, Reason
from chabudai.games.omompakaru.public import Answering, Clue, News, Said, Turn, Verdict
from chabudai.games.omompakaru.state import Challenge, Game, Hand


def turn_up(game: Game, seat: Seat, number: int) -> Game:
    _require_turn(game, seat)
    hand = game.hands[seat]
    if not hand.cards:
        raise Refused(Reason.NO_CARDS_LEFT)
    card = next((card for card in hand.cards if card.number == number), None)
    if card is None:
        raise Refused(Reason.NO_SUCH_CARD, numbers=" ".join(str(card.number) for card in hand.cards))
    rest = replace(hand, cards=tuple(other for other in hand.cards if other != card))
    return replace(with_hand(game, seat, rest), phase=Answering(seat, card.hint), news=News("moved"))


def answer_aloud(game: Game, seat: Seat) -> Game:
    assert isinstance(game.phase, Answering)
    return draw(lay_down(game, game.phase, Said(seat, "")), seat)


def answer(game: Game, said: Said) -> Game:
    if isinstance(game.phase, Challenge):
        raise Refused(Reason.KEEP_IT_SECRET)
    if said.seat == corrector(game):
        return _correct(game, said)
    if not isinstance(game.phase, Answering):
        if game.aloud:
            raise Refused(Reason.SAY_IT_ALOUD)
        _require_turn(game, said.seat)
        raise Refused(Reason.NO_CARD_IS_UP)
    if game.phase.seat != said.seat:
        raise Refused(Objection.NOT_YOUR_TURN)
    check_length(said.text)
    return replace(draw(lay_down(game, game.phase, said), said.seat), news=News("moved"), corrector=said.seat)


def corrector(game: Game) -> Seat | None:
    return game.corrector if isinstance(game.phase, Turn) and game.corrector not in game.gone else None


def _correct(game: Game, said: Said) -> Game:
    check_length(said.text)
    *earlier, last = game.clues
    if last.answer.text == said.text:
        return game
    game = replace(game, clues=(*earlier, replace(last, answer=said)), news=News("corrected", (said.seat,)))
    return game.noting("corrected", (said.seat,))


def call_challenge(game: Game, seat: Seat) -> Game:
    _require_turn(game, seat)
    phase = Verdict(seat, ()) if game.aloud else Challenge(seat, game.early_words)
    return replace(game, phase=phase, news=News("moved"))


def lay_down(game: Game, phase: Answering, said: Said) -> Game:
    """The card that is up joins the hints for good, and the turn passes."""
    return replace(with_clue(game, phase, said), phase=Turn(game.first_from(phase.seat + 1)))


def with_clue(game: Game, phase: Answering, said: Said) -> Game:
    return replace(game, clues=(*game.clues, Clue(len(game.rounds), phase.hint, said)))


def draw(game: Game, seat: Seat) -> Game:
    if not game.pile:
        return game
    hand = game.hands[seat]
    grown = Hand((*hand.cards, Held(hand.drawn + 1, game.pile[0])), hand.drawn + 1)
    return replace(with_hand(game, seat, grown), pile=game.pile[1:])


def with_hand(game: Game, seat: Seat, hand: Hand) -> Game:
    return replace(game, hands=(*game.hands[:seat], hand, *game.hands[seat + 1 :]))


def check_length(text: str) -> None:
    if shows_nothing(text):
        raise Refused(Reason.EMPTY_ANSWER)
    if len(text) > LONGEST_ANSWER:
        raise Refused(Reason.ANSWER_TOO_LONG, limit=LONGEST_ANSWER)


def _require_turn(game: Game, seat: Seat) -> None:
    match game.phase:
        case Turn(seat=awaited) | Answering(seat=awaited) if awaited != seat:
            raise Refused(Objection.NOT_YOUR_TURN)
        case Turn():
            return
        case Answering():
            raise Refused(Reason.ANSWER_YOUR_CARD)
        case Challenge():
            raise Refused(Reason.CHALLENGE_IS_ON)
        case Verdict():
            raise Refused(Reason.JUDGE_FIRST)
    raise Refused(Objection.GAME_OVER)
