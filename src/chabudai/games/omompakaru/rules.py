"""Omompakaru as a table knows it."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations
from random import Random

from chabudai.games.base import (
    End,
    Leave,
    Level,
    Objection,
    Options,
    Over,
    Refused,
    Seat,
    Skip,
    TableMove,
    Tally,
    Waiting,
)
from chabudai.games.omompakaru import absence, challenge, erasing, moves, turns
from chabudai.games.omompakaru.cards import Stock
from chabudai.games.omompakaru.deal import deal
from chabudai.games.omompakaru.public import (
    TOPICS_TO_CLEAR,
    Answering,
    Cleared,
    Finished,
    News,
    Round,
    Said,
    Turn,
    Verdict,
)
from chabudai.games.omompakaru.state import Challenge, Game
from chabudai.games.omompakaru.view import Thinking, View


class Omompakaru:
    name = "omompakaru"
    seat_counts = range(3, 7)
    state_type = Game
    computer: Callable[[View, Level, Random], moves.Move] | None = None

    def __init__(self, load_stock: Callable[[bool], Stock], same_word: challenge.SameWord) -> None:
        self._load_stock = load_stock
        self._same_word = same_word

    def start(self, players: int, starter: Seat, options: Options, rng: Random) -> Game:
        return deal(self._load_stock(options.easy), players, starter, options, rng)

    def play(self, state: Game, seat: Seat, move: moves.Move | TableMove, rng: Random) -> Game:
        if isinstance(state.phase, Finished) and not isinstance(move, moves.Undo | Leave):
            raise Refused(Objection.GAME_OVER)
        match move:
            case moves.TurnUp(number, answer, message_id):
                state = turns.turn_up(state, seat, number)
                return state if answer is None else turns.answer(state, Said(seat, answer, message_id))
            case moves.Answer(text, message_id):
                return turns.answer(state, Said(seat, text, message_id))
            case moves.CallChallenge():
                return turns.call_challenge(state, seat)
            case moves.GiveWord(text, message_id):
                return challenge.give_word(state, Said(seat, text, message_id))
            case moves.Reveal():
                return challenge.reveal(state, self._same_word)
            case moves.Judge(same):
                return challenge.judge(state, same)
            case moves.PlayOn():
                return challenge.play_on(state)
            case moves.Undo():
                return challenge.undo(state)
            case Skip(seats):
                return absence.skip(state, seats)
            case Leave(seats):
                return absence.leave(state, seats)
            case End():
                return replace(absence.stop(state, Finished("stopped")), news=News("moved"))

    def view(self, state: Game, seat: Seat | None) -> View:
        phase = state.phase
        words = {said.seat: said.text for said in phase.words} if isinstance(phase, Challenge) else {}
        return View(
            seat=seat,
            phase=(
                Thinking(phase.challenger, challenge.missing(state, phase))
                if isinstance(phase, Challenge)
                else phase
            ),
            topic=None if isinstance(phase, Cleared | Finished) else state.topics[len(state.rounds)],
            clues=tuple(clue for clue in state.clues if clue.topic_index == len(state.rounds)),
            rounds=state.rounds,
            lives=state.lives,
            lives_at_start=len(state.hands),
            card_numbers=tuple(tuple(card.number for card in hand.cards) for hand in state.hands),
            pile_size=len(state.pile),
            news=state.news,
            can_undo=challenge.can_undo(state),
            hand=() if seat is None else state.hands[seat].cards,
            word=None if seat is None else words.get(seat),
        )

    def status(self, state: Game) -> Waiting | Over:
        match state.phase:
            case Turn(seat) | Answering(seat):
                return Waiting((seat,))
            case Challenge() as phase if missing := challenge.missing(state, phase):
                return Waiting(missing)
            case Challenge(challenger) | Verdict(challenger):
                return Waiting((state.first_from(challenger),), anyone=True)
        return Over()

    def is_secret(self, move: moves.Move) -> bool:
        return isinstance(move, moves.GiveWord)

    def phase(self, state: Game) -> str:
        return state.phase.kind

    def tally(self, state: Game) -> Tally:
        cleared = state.won >= TOPICS_TO_CLEAR
        return Tally(
            finished=cleared or state.lives == 0,
            winners=tuple(range(len(state.hands))) if cleared else (),
            run=state.won,
            alike=tuple(pair for round_ in state.rounds for pair in _thought_alike(round_)),
            cards_played=tuple(topic.id for topic in state.topics[: len(state.rounds) + 1]),
        )

    def erase(self, state: Game, seat: Seat, message_id: str | None) -> Game:
        return erasing.erase(state, seat, message_id)


def _thought_alike(round_: Round) -> list[tuple[Seat, Seat]]:
    groups = [[said.seat for said in group] for group in round_.groups]
    if round_.won:
        groups = [[seat for group in groups for seat in group]]
    return [pair for group in groups for pair in combinations(sorted(group), 2)]
