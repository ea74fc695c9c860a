"""Omompakaru as a table knows it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from random import Random

from chabudai.games.base import (
    End,
    Leave,
    Objection,
    Over,
    Refused,
    Seat,
    Skip,
    TableMove,
    Tally,
    Waiting,
    is_new_wait,
)
from chabudai.games.omompakaru import absence, challenge, erasing, moves, turns
from chabudai.games.omompakaru.cards import Stock
from chabudai.games.omompakaru.deal import deal
from chabudai.games.omompakaru.legal import legal
from chabudai.games.omompakaru.options import (
    AddCard,
    ChooseAloud,
    ChooseDeck,
    ChooseLength,
    Options,
    RemoveCard,
    Setting,
    configure,
    with_played,
)
from chabudai.games.omompakaru.public import (
    Answering,
    Finished,
    News,
    Said,
    Turn,
    Verdict,
)
from chabudai.games.omompakaru.record import Record, only_members, with_game, without_answers
from chabudai.games.omompakaru.state import Challenge, Game
from chabudai.games.omompakaru.view import View
from chabudai.games.omompakaru.viewing import view_of
from chabudai.games.rules import Rules


class Omompakaru(Rules[Game, moves.Move, View]):
    name = "omompakaru"
    seat_counts = range(2, 7)
    takes_latecomers = True
    state_type = Game
    move_type = moves.Move
    options_type = Options
    record_type = Record

    def __init__(self, load_stock: Callable[[bool], Stock], same_word: challenge.SameWord) -> None:
        self._load_stock = load_stock
        self._same_word = same_word

    def start(self, players: int, starter: Seat, options: Options, rng: Random) -> Game:
        game = deal(self._load_stock(bool(options.easy)), players, starter, options, rng)
        return replace(game, goal=options.goal, aloud=options.aloud)

    def play(self, state: Game, seat: Seat, move: moves.Move | TableMove, rng: Random) -> Game:
        if isinstance(state.phase, Finished) and not isinstance(move, moves.Undo | Leave):
            raise Refused(Objection.GAME_OVER)
        if not isinstance(move, moves.Answer | moves.GiveWord | Leave):
            state = replace(state, corrector=None)
        match move:
            case moves.TurnUp(number, answer, message_id):
                state = turns.turn_up(state, seat, number)
                if answer is not None:
                    return turns.answer(state, Said(seat, answer, message_id))
                return turns.answer_aloud(state, seat) if state.aloud else state
            case moves.Answer(text, message_id):
                return turns.answer(state, Said(seat, text, message_id))
            case moves.CallChallenge():
                return turns.call_challenge(state, seat)
            case moves.GiveWord(text, message_id, topic_index):
                if topic_index not in (None, len(state.rounds)):
                    raise Refused(moves.Reason.OTHER_TOPIC)
                return challenge.give_word(state, Said(seat, text, message_id))
            case moves.Reveal():
                return challenge.reveal(state, self._same_word)
            case moves.Judge(same):
                return challenge.judge(state, same)
            case moves.PlayOn():
                return challenge.play_on(state)
            case moves.Undo():
                return challenge.undo(state).noting("undone", (seat,))
            case Skip(seats):
                return absence.skip(state, seats)
            case Leave(seats):
                return absence.leave(state, seats)
            case End():
                return replace(absence.stop(state, Finished("stopped")), news=News("moved"))

    def view(self, state: Game, seat: Seat | None) -> View:
        return view_of(state, seat)

    def seats_in(self, state: Game) -> int:
        return len(state.hands)

    def status(self, state: Game) -> Waiting | Over:
        match state.phase:
            case Turn(seat) | Answering(seat):
                return Waiting((seat,))
            case Challenge() as phase if missing := challenge.missing(state, phase):
                return Waiting(missing)
            case Challenge(challenger) | Verdict(challenger):
                return Waiting((state.first_from(challenger),), anyone=True)
        return Over()

    def legal(self, view: View) -> tuple[moves.Move, ...]:
        return legal(view)

    def ends_turn(self, before: Game, move: moves.Move | TableMove, after: Game) -> bool:
        if before.phase.kind != after.phase.kind:
            return True
        if isinstance(move, Skip | Leave):
            return is_new_wait(self.status(before), self.status(after))
        return not isinstance(move, moves.GiveWord)

    def tally(self, state: Game) -> Tally:
        return Tally(finished=state.cleared or state.lives == 0)

    def ending(self, state: Game) -> tuple[str, int]:
        why = state.phase.why if isinstance(state.phase, Finished) and not state.cleared else "cleared"
        return why, state.won

    def progress(self, state: Game) -> int:
        return len(state.clues) + len(state.rounds)

    def is_secret(self, move: moves.Move) -> bool:
        return isinstance(move, moves.GiveWord)

    def outlives_turn(self, move: moves.Move) -> bool:
        return isinstance(move, moves.GiveWord) and move.topic_index is not None

    def who_drew(self, before: Game, after: Game) -> tuple[Seat, ...]:
        drawn = dict(enumerate(hand.drawn for hand in before.hands))
        return tuple(seat for seat, hand in enumerate(after.hands) if hand.drawn > drawn.get(seat, 0))

    def welcome(self, state: Game, seats: tuple[Seat, ...]) -> Game:
        return absence.welcome(state, seats)

    def was_cut_short(self, state: Game) -> bool:
        return absence.was_cut_short(state)

    def erase(self, state: Game, seat: Seat, message_id: str | None) -> Game:
        return erasing.erase(state, seat, message_id)

    def configure(self, options: Options, setting: Setting) -> Options:
        return configure(options, setting)

    def lobby_settings(self, options: Options) -> tuple[Setting, ...]:
        return (
            ChooseDeck(not options.easy),
            ChooseLength(not options.short),
            ChooseAloud(not options.aloud),
            AddCard("", is_topic=True),
            AddCard("", is_topic=False),
            *map(RemoveCard, options.own_topics + options.own_hints),
        )

    def for_new_lobby(self, options: Options) -> Options:
        return replace(options, easy=None, short=False, aloud=False)

    def in_effect(self, options: Options, children: tuple[Seat, ...]) -> Options:
        return replace(options, easy=bool(children)) if options.easy is None else options

    def own_topics(self, options: Options) -> tuple[str, ...]:
        return options.own_topics

    def carry_over(self, options: Options, state: Game) -> Options:
        return with_played(options, tuple(topic.id for topic in state.topics[: len(state.rounds) + 1]))

    def remember(self, record: Record, state: Game, members: Mapping[Seat, int]) -> Record:
        return with_game(record, state.rounds, state.clues, state.goal, members)

    def without_answers(self, record: Record) -> Record:
        return without_answers(record)

    def only_members(self, record: Record, members: Collection[int]) -> Record:
        return only_members(record, members)
