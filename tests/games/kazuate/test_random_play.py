from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from pydantic import TypeAdapter

from chabudai.games.base import Refused, Skip
from chabudai.games.kazuate.advice import advise
from chabudai.games.kazuate.moves import Call, Defend, Flip, Stake, TakeAdvice
from chabudai.games.kazuate.phases import Picking
from chabudai.games.kazuate.tiles import DITTO, tile_set
from tests.games.kazuate.playing import RULES, Table, positions, random_game
from tests.games.kazuate.redeal import redeal, run_of

STORED = TypeAdapter(RULES.state_type)
every_count = pytest.mark.parametrize("players", RULES.seat_counts)


@every_count
def test_every_game_ends_with_tiles_conserved_and_runs_ascending(players):
    for seed in range(20):
        for state in random_game(players, seed):
            tiles = Counter(hand.faces[animal] for hand in state.hands for animal in hand.order)
            assert tiles == Counter(tile_set(players))
            for hand in state.hands:
                numbers = [hand.faces[animal] for animal in run_of(hand) if hand.faces[animal] != DITTO]
                assert numbers == sorted(numbers)
                assert hand.down == tuple(animal for animal in hand.order if animal in hand.down)
        assert [seat for seat, hand in enumerate(state.hands) if hand.down] == [state.phase.winner]


@every_count
def test_every_state_is_small_and_can_be_saved_and_loaded(players):
    for seed in range(5):
        for state in random_game(players, seed):
            stored = STORED.dump_json(state, warnings="error")
            # A bare tuple equals a named one, so compare the types too.
            assert repr(STORED.validate_json(stored)) == repr(state)
            assert len(stored) < 1500


def test_a_released_game_still_loads():
    stored = """{
        "hands": [[[1,4,6,7],[0,1,2,3],[3]], [[2,5],[0,1],[1]], [[10,11,8,3],[0,2,1,3],[0,3]]],
        "phase": {"seat": 1, "stake": 1, "kind": "first_call"},
        "advice": [0,1,0],
        "log": [["call",0,0,1,0,2], ["defend",0], ["call",1,1,2,2,8], ["defend",1],
                ["call",2,0,0,0,1], ["defend",2], ["call",0,2,2,0,5], ["pick",2,0,1]]
    }"""
    table = Table("1 4 6 7", "2 5", "D M 8 3", seed=0).play(1, TakeAdvice())
    table.play(0, Call(1, 0, 2), Defend()).play(1, Call(2, 2, 8), Defend()).play(2, Call(0, 0, 1), Defend())
    table.play(0, Stake(2), Call(2, 0, 5))
    assert STORED.validate_json(stored) == table.play(2, Flip(1)).state


@every_count
def test_ruling_a_skipped_turn_is_played_to_its_end_by_the_normal_computer(players):
    longest = 0
    for state in positions(players, 0):
        seat, rng = state.phase.seat, Random(1)
        played = RULES.play(state, seat, RULES.computer(RULES.view(state, seat), "normal", rng), rng)
        while not isinstance(state.phase, Picking) and played.phase.kind == "after_hit":
            played = RULES.play(played, seat, RULES.computer(RULES.view(played, seat), "normal", rng), rng)
        skipped = RULES.play(state, (seat + 1) % players, Skip((seat,)), Random(1))
        assert skipped == replace(played, stood_in=tuple(range(len(state.log), len(played.log))))
        longest = max(longest, len(played.log) - len(state.log))
    assert longest > 1


@every_count
def test_a_view_does_not_depend_on_what_its_reader_cannot_see(players):
    rng = Random(0)
    for state in random_game(players, 1):
        seat = rng.randrange(players)
        assert RULES.view(redeal(state, (), rng), None) == RULES.view(state, None)
        assert RULES.view(redeal(state, (seat,), rng), seat) == RULES.view(state, seat)


@every_count
def test_neither_a_computer_nor_advice_depends_on_what_the_seat_cannot_see(players):
    for state in positions(players, 2)[::6]:
        seat = state.phase.seat
        view, other = RULES.view(state, seat), RULES.view(redeal(state, (seat,), Random(0)), seat)
        assert advise(view) == advise(other)
        for level in ("easy", "normal", "hard"):
            assert RULES.computer(view, level, Random(1)) == RULES.computer(other, level, Random(1))


def test_a_refusal_does_not_depend_on_hidden_tiles():
    def refusal(state, seat, move):
        try:
            RULES.play(state, seat, move, Random(0))
        except Refused as refused:
            return refused.reason, refused.details
        return None

    rng = Random(0)
    for state in positions(4, 3)[::3]:
        other, seat = redeal(state, (), rng), state.phase.seat
        for animal in range(8):
            for move in (Call(rng.randrange(4), animal, rng.randint(1, 10)), Stake(animal), Flip(animal)):
                assert refusal(state, seat, move) == refusal(other, seat, move)


@every_count
def test_dealing_again_changes_hidden_tiles_and_keeps_the_set(players):
    states = list(random_game(players, 1))
    for state in states[: len(states) // 2 : 3]:
        deals = [state, *(redeal(state, (0,), Random(seed)) for seed in range(2))]
        assert all(a.hands != b.hands for a, b in pairwise(deals))
        assert Counter(face for hand in deals[1].hands for face in hand.faces) == Counter(tile_set(players))
