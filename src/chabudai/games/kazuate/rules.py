"""Kazuate as a table knows it."""

from dataclasses import replace
from random import Random

from chabudai.games.base import (
    End,
    Leave,
    Level,
    Objection,
    Over,
    Refused,
    Seat,
    Skip,
    TableMove,
    Tally,
    Waiting,
)
from chabudai.games.kazuate import dealing, turns
from chabudai.games.kazuate.checks import check_may_be_advised
from chabudai.games.kazuate.legal import legal
from chabudai.games.kazuate.moves import (
    Arrange,
    Call,
    Defend,
    Flip,
    Move,
    NotReady,
    Ready,
    Reason,
    Stake,
    TakeAdvice,
)
from chabudai.games.kazuate.options import CHARMS, AllowAdvice, GiveCharms, Options, Setting
from chabudai.games.kazuate.phases import AfterHit, Finished
from chabudai.games.kazuate.state import Arranging, Game
from chabudai.games.kazuate.view import View
from chabudai.games.kazuate.viewing import view_of
from chabudai.games.rules import Rules


class Kazuate(Rules[Game, Move, View]):
    name = "kazuate"
    seat_counts = range(3, 6)
    state_type = Game
    move_type = Move
    options_type = Options

    def __init__(self) -> None:
        self.computer = _choose

    def start(self, players: int, starter: Seat, options: Options, rng: Random) -> Game:
        charms = tuple(CHARMS[players] * (seat in options.children) for seat in range(players))
        return replace(dealing.deal(players, starter, rng), charms=charms if options.charms else ())

    def play(self, state: Game, seat: Seat, move: Move | TableMove, rng: Random) -> Game:
        if isinstance(state.phase, Finished):
            raise Refused(Objection.GAME_OVER)
        match move:
            case Arrange(row):
                return dealing.arrange(state, seat, row)
            case Ready(shown):
                return dealing.make_ready(dealing.arrange(state, seat, shown) if shown else state, (seat,))
            case NotReady():
                return dealing.make_unready(state, seat)
            case Stake(animal):
                return turns.stake(state, seat, animal)
            case Call():
                return turns.attack(state, seat, move, rng)
            case Defend():
                return turns.defend(state, seat)
            case Flip(animal):
                return turns.pick(state, seat, animal, rng)
            case TakeAdvice():
                check_may_be_advised(view_of(state, None), seat)
                return replace(state, advice=tuple(n + (i == seat) for i, n in enumerate(state.advice)))
            case Skip(seats):
                return self._skip(state, seats, rng)
            case Leave(seats):
                # The tiles stay in play: the table has the computer take the seat.
                return replace(state, away=state.away + seats)
            case End():
                return replace(state, phase=Finished(None))

    def view(self, state: Game, seat: Seat | None) -> View:
        return view_of(state, seat)

    def seats_in(self, state: Game) -> int:
        return len(state.hands)

    def status(self, state: Game) -> Waiting | Over:
        match state.phase:
            case Finished():
                return Over()
            case Arranging(ready=ready):
                return Waiting(tuple(s for s in range(len(state.hands)) if s not in ready), discreet=True)
            case phase:
                return Waiting((phase.seat,))

    def legal(self, view: View) -> tuple[Move, ...]:
        return legal(view)

    def ends_turn(self, before: Game, move: Move | TableMove, after: Game) -> bool:
        has_moved = (before.phase, before.log) != (after.phase, after.log)
        return has_moved and not isinstance(after.phase, Arranging)

    def tally(self, state: Game) -> Tally:
        if isinstance(state.phase, Finished) and state.phase.winner is not None:
            return Tally(finished=True, winners=(state.phase.winner,))
        return Tally()

    def is_out(self, state: Game, seat: Seat) -> bool:
        return not state.hands[seat].down

    def progress(self, state: Game) -> int:
        return len(state.log)

    def is_secret(self, move: Move) -> bool:
        return isinstance(move, Arrange | Ready | NotReady | TakeAdvice)

    def welcome(self, state: Game, seats: tuple[Seat, ...]) -> Game:
        return replace(state, away=tuple(seat for seat in state.away if seat not in seats))

    def configure(self, options: Options, setting: Setting) -> Options:
        if isinstance(setting, GiveCharms):
            return replace(options, charms=setting.given)
        return replace(options, advice=setting.allowed)

    def lobby_settings(self, options: Options) -> tuple[Setting, ...]:
        advice = AllowAdvice(not options.advice)
        return (advice, GiveCharms(not options.charms)) if options.children else (advice,)

    def for_new_lobby(self, options: Options) -> Options:
        return replace(options, charms=False)

    def in_effect(self, options: Options, children: tuple[Seat, ...]) -> Options:
        return replace(options, children=children)

    def check_allowed(self, options: Options, move: Move) -> None:
        if isinstance(move, TakeAdvice) and not options.advice:
            raise Refused(Reason.ADVICE_IS_OFF)

    def _skip(self, state: Game, seats: tuple[Seat, ...], rng: Random) -> Game:
        status = self.status(state)
        if not (seats and isinstance(status, Waiting) and set(seats) <= set(status.seats)):
            raise Refused(Objection.NOBODY_TO_SKIP)
        if isinstance(state.phase, Arranging):
            return dealing.make_ready(state, seats)
        seat, away = seats[0], state.away
        state = replace(state, away=(*away, seat))
        while True:
            state = self.play(state, seat, _choose(view_of(state, seat), "normal", rng), rng)
            # Normal never changes the stake, so only a hit leaves it more to do in this turn.
            if not isinstance(state.phase, AfterHit):
                return replace(state, away=away)


def _choose(view: View, level: Level, rng: Random) -> Move:
    from chabudai.games.kazuate.computer import choose  # Most tables have no computer to load this for.

    return choose(view, level, rng)
