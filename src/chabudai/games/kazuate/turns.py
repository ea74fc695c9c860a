"""A turn: the stake, the calls, and what they cost."""

from dataclasses import replace
from random import Random

from chabudai.games.base import Refused, Seat
from chabudai.games.kazuate.arranging import places_for, run_places
from chabudai.games.kazuate.checks import check_attacker, check_awaited, check_call, check_face_down
from chabudai.games.kazuate.moves import Call, Reason
from chabudai.games.kazuate.phases import AfterHit, Finished, FirstCall, Picking
from chabudai.games.kazuate.state import CallEntry, DefendEntry, Entry, Game, Hand, PickEntry
from chabudai.games.kazuate.tiles import DITTO, Animal
from chabudai.games.kazuate.viewing import view_of


def begin_turn(game: Game, seat: Seat) -> Game:
    return replace(game, phase=FirstCall(seat, stake=game.hands[seat].down[0]))


def stake(game: Game, seat: Seat, animal: Animal) -> Game:
    board = view_of(game, None)
    if isinstance(check_attacker(board, seat), AfterHit):
        raise Refused(Reason.STAKE_IS_FIXED)
    check_face_down(board, seat, animal)
    return replace(game, phase=FirstCall(seat, animal))


def attack(game: Game, seat: Seat, call: Call, rng: Random) -> Game:
    board = view_of(game, None)
    staked = check_attacker(board, seat).stake
    check_call(board, seat, call)
    game = _logged(game, CallEntry("call", seat, staked, call.seat, call.animal, call.value))
    face = game.hands[call.seat].faces[call.animal]
    if face == call.value:
        game = _turn_up(game, call.seat, call.animal, rng)
        return replace(game, phase=Finished(seat) if _still_in(game) == [seat] else AfterHit(seat, staked))
    if board.charms[seat]:
        return _pass_turn(game, seat)
    game = _turn_up(game, seat, staked, rng)
    left = game.hands[seat].down
    if face != DITTO or not left:
        return _pass_turn(game, seat)
    picking = Picking(call.seat, attacker=seat)
    return _take_pick(game, picking, left[0], rng) if len(left) == 1 else replace(game, phase=picking)


def defend(game: Game, seat: Seat) -> Game:
    """End the turn with the stake still hidden."""
    if not isinstance(check_attacker(view_of(game, None), seat), AfterHit):
        raise Refused(Reason.MUST_ATTACK_FIRST)
    return _pass_turn(_logged(game, DefendEntry("defend", seat)), seat)


def pick(game: Game, seat: Seat, animal: Animal, rng: Random) -> Game:
    board = view_of(game, None)
    phase = check_awaited(board, seat)
    if not isinstance(phase, Picking):
        raise Refused(Reason.NOTHING_TO_PICK)
    check_face_down(board, phase.attacker, animal)
    return _take_pick(game, phase, animal, rng)


def with_hand(game: Game, seat: Seat, hand: Hand) -> Game:
    return replace(game, hands=(*game.hands[:seat], hand, *game.hands[seat + 1 :]))


def _take_pick(game: Game, phase: Picking, animal: Animal, rng: Random) -> Game:
    game = _logged(game, PickEntry("pick", phase.seat, phase.attacker, animal))
    return _pass_turn(_turn_up(game, phase.attacker, animal, rng), phase.attacker)


def _turn_up(game: Game, seat: Seat, animal: Animal, rng: Random) -> Game:
    hand = game.hands[seat]
    order = list(hand.order)
    row = [hand.faces[each] for each in order]
    run = run_places(row)
    if order.index(animal) not in run:
        face = hand.faces[animal]
        place = len(run) if face == DITTO else rng.choice(places_for(row[run.start : run.stop], face))
        order.remove(animal)
        order.insert(run.start + place, animal)
    down = tuple(each for each in hand.down if each != animal)
    return with_hand(game, seat, Hand(hand.faces, tuple(order), down))


def _pass_turn(game: Game, attacker: Seat) -> Game:
    seats = _still_in(game)
    if len(seats) == 1:
        return replace(game, phase=Finished(seats[0]))
    return begin_turn(game, next((seat for seat in seats if seat > attacker), seats[0]))


def _still_in(game: Game) -> list[Seat]:
    return [seat for seat, hand in enumerate(game.hands) if hand.down]


def _logged(game: Game, entry: Entry) -> Game:
    stood_in = (*game.stood_in, len(game.log)) if entry.seat in game.away else game.stood_in
    return replace(game, log=(*game.log, entry), stood_in=stood_in)
