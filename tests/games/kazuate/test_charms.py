from dataclasses import replace
from random import Random

import pytest

from chabudai.games.base import Leave, Skip
from chabudai.games.kazuate.advice import advise
from chabudai.games.kazuate.deduction import targets
from chabudai.games.kazuate.moves import Call, Defend
from chabudai.games.kazuate.options import Options
from chabudai.games.kazuate.phases import FirstCall, Picking
from chabudai.games.kazuate.tiles import DITTO
from chabudai.games.kazuate.view import Called, Outcome
from tests.games.kazuate.playing import RULES, Table, positions


@pytest.mark.parametrize(("players", "charms"), [(3, (0, 4, 4)), (4, (0, 2, 2, 0)), (5, (0, 1, 1, 0, 0))])
def test_only_children_get_charms_and_only_when_asked(players, charms):
    def dealt(options):
        return RULES.view(RULES.start(players, 0, options, Random(0)), None).charms

    assert dealt(Options(charms=True, children=(1, 2))) == charms
    assert dealt(Options(children=(1, 2))) == (0,) * players


def test_a_miss_spends_a_charm_keeps_the_stake_hidden_and_ends_the_turn():
    table = Table("1 4 6", "2 5 7", "3 8 9", charms=(1, 0, 0)).play(0, Call(1, 0, 3))
    assert (table.row(0), table.view().charms, table.phase) == ("? ? ?", (0, 0, 0), FirstCall(1, 0))
    assert table.view().history == (Called(0, 0, 1, 0, 3, Outcome.MISS, None),)
    assert table.view().rows[1].tile(0).misses == (3,)

    table.play(1, Call(2, 0, 1)).play(2, Call(1, 1, 1)).play(0, Call(1, 1, 4))
    assert (table.row(0), table.view().history[-1].turned.face) == ("1 ? ?", 1)


def test_a_hit_spends_no_charm():
    table = Table("1 4", "2 5", "3 8", charms=(2, 0, 0)).play(0, Call(1, 0, 2), Defend())
    assert table.view().charms == (2, 0, 0)


def test_a_charm_saves_the_last_tile():
    table = Table("1", "2 5", "3 8", charms=(1, 0, 0)).play(0, Call(1, 0, 9))
    assert not RULES.is_out(table.state, 0)


def test_ruling_one_charm_covers_a_miss_on_a_ditto_and_everyone_still_learns_what_it_is():
    table = Table("1 4 6", "D 5 7", "3 8 9", charms=(1, 0, 0)).play(0, Call(1, 0, 3))
    assert (table.row(0), table.phase) == ("? ? ?", FirstCall(1, 0))
    assert targets(table.view(2))[3].values == (DITTO,)


def test_ruling_charms_stay_with_a_seat_that_is_skipped_or_left():
    state = replace(positions(3, 0)[0], charms=(5, 5, 5))
    state = RULES.play(state, 0, Leave((0,)), Random(0))
    for turn in range(3):
        state = RULES.play(state, 1, Skip((state.phase.seat,)), Random(turn))
    view = RULES.view(state, None)
    misses = [event for event in view.history if isinstance(event, Called) and event.outcome != Outcome.HIT]
    assert {event.turned for event in misses} == {None}
    assert sum(view.charms) == 15 - len(misses)


@pytest.mark.parametrize("players", RULES.seat_counts)
def test_deduction_and_advice_stay_true_after_charms_are_spent(players):
    states = [state for state in positions(players, 1) if not isinstance(state.phase, Picking)]
    assert sum(RULES.view(states[-1], None).charms) < sum(states[-1].charms)
    for state in states[::3]:
        view = RULES.view(state, state.phase.seat)
        assert all(state.hands[seat].faces[tile.animal] in values for seat, tile, values in targets(view))
        advice = advise(view)
        assert (
            not advice.certain or state.hands[advice.call.seat].faces[advice.call.animal] == advice.call.value
        )
        assert RULES.computer(view, "hard", Random(0)) in RULES.legal(view)
