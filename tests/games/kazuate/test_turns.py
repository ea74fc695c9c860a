import pytest

from chabudai.games.base import End, Leave, Objection, Over, Refused, Skip, Tally, Waiting
from chabudai.games.kazuate.checks import check_target
from chabudai.games.kazuate.moves import Arrange, Call, Defend, Flip, Ready, Reason, Stake, TakeAdvice
from chabudai.games.kazuate.phases import AfterHit, Finished, FirstCall, Picking
from chabudai.games.kazuate.tiles import DITTO, MEWTWO
from chabudai.games.kazuate.view import Called, Defended, Outcome, Picked, Turned
from tests.games.kazuate.playing import RULES, Table


@pytest.fixture
def table():
    return Table("B 1 4 6 8", "2 5 7", "3 D 9 M 8 1")


def test_blanks_and_mewtwo_are_face_up_and_the_rest_face_down(table):
    assert [table.row(seat) for seat in range(3)] == ["B ? ? ? ?", "? ? ?", "? ? ? M ? ?"]


def test_a_player_sees_their_own_tiles_only(table):
    assert [table.row(seat, viewer=1) for seat in range(3)] == ["B ? ? ? ?", "2 5 7", "? ? ? M ? ?"]


def test_ruling_the_stake_is_the_leftmost_face_down_tile(table):
    assert table.phase == FirstCall(0, stake=1)


def test_everyone_sees_which_tile_is_staked_and_nobody_its_value(table):
    table.play(0, Stake(2), Stake(3))
    assert table.view().phase == FirstCall(0, stake=3)
    assert table.row(0) == "B ? ? ? ?"


def test_the_stake_is_a_face_down_tile_of_ones_own(table):
    assert table.refusal(0, Stake(0)) == Reason.ALREADY_FACE_UP
    assert table.refusal(0, Stake(5)) == Reason.NO_SUCH_TILE


def test_ruling_the_stake_is_fixed_by_the_first_call(table):
    assert table.play(0, Call(1, 1, 5)).refusal(0, Stake(2)) == Reason.STAKE_IS_FIXED


def test_a_right_call_turns_the_tile_up_where_it_stands(table):
    table.play(0, Call(1, 1, 5))
    assert table.row(1) == "? 5 ?"
    assert table.phase == AfterHit(0, stake=1)


def test_a_ditto_is_hit_by_calling_it_ditto(table):
    assert table.play(0, Call(2, 1, DITTO)).row(2) == "? D ? M ? ?"


def test_after_a_hit_one_may_attack_any_opponent_with_the_same_stake(table):
    table.play(0, Stake(3), Call(1, 1, 5), Call(2, 0, 3), Call(1, 0, 1))
    assert [table.row(seat) for seat in range(3)] == ["B ? ? 6 ?", "? 5 ?", "3 ? ? M ? ?"]


def test_defending_ends_the_turn_with_the_stake_face_down(table):
    table.play(0, Call(1, 1, 5), Defend())
    assert table.row(0) == "B ? ? ? ?"
    assert table.phase == FirstCall(1, stake=0)


def test_a_turn_cannot_begin_by_defending(table):
    assert table.refusal(0, Defend()) == Reason.MUST_ATTACK_FIRST


@pytest.mark.parametrize("value", [4, DITTO])
def test_a_wrong_call_on_a_number_turns_the_stake_and_ends_the_turn(table, value):
    table.play(0, Call(1, 1, value))
    assert (table.row(0), table.row(1)) == ("B 1 ? ? ?", "? ? ?")
    assert table.phase == FirstCall(1, stake=0)
    tile = table.view().rows[1].tiles[1]
    assert (tile.misses, tile.known_ditto) == ((value,), False)


def test_a_wrong_call_on_a_ditto_lets_its_owner_turn_one_more_tile(table):
    table.play(0, Call(2, 1, 5))
    assert table.phase == Picking(2, attacker=0)
    assert RULES.status(table.state) == Waiting((2,))
    assert table.play(2, Flip(4)).row(0) == "B 1 ? ? 8"
    assert table.phase == FirstCall(1, stake=0)


def test_only_the_dittos_owner_picks_and_only_a_face_down_tile(table):
    assert table.refusal(0, Flip(1)) == Reason.NOTHING_TO_PICK
    table.play(0, Call(2, 1, 5))
    assert table.refusal(0, Flip(2)) == Objection.NOT_YOUR_TURN
    assert table.refusal(2, Flip(1)) == Reason.ALREADY_FACE_UP
    assert table.refusal(2, Call(1, 0, 2)) == Reason.MUST_PICK


def test_ruling_a_wrongly_called_ditto_stays_face_down_but_known(table):
    tile = table.play(0, Call(2, 1, 5)).view().rows[2].tiles[1]
    assert (tile.up, tile.known_ditto) == (False, True)


def test_ruling_with_no_tile_left_to_pick_nothing_more_turns():
    table = Table("1", "2 5", "D 9").play(0, Call(2, 0, 5))
    assert table.phase == FirstCall(1, stake=0)
    assert len(table.view().history) == 1


def test_ruling_with_one_tile_left_it_turns_without_asking():
    table = Table("1 4", "2 5", "D 9").play(0, Call(2, 0, 5))
    assert table.row(0) == "1 4"
    assert table.phase == FirstCall(1, stake=0)
    assert not table.view().history[-1].asked


def test_a_sheltered_tile_that_is_hit_moves_into_the_run(table):
    assert table.play(0, Call(2, 5, 1)).row(2) == "1 ? ? ? M ?"


def test_a_sheltered_stake_that_is_lost_moves_into_the_run():
    assert Table("B 2 8 M 5 1", "3", "4").play(0, Stake(4), Call(1, 0, 9)).row(0) == "B ? 5 ? M ?"


def test_a_sheltered_tile_that_is_picked_moves_into_the_run():
    table = Table("2 8 M 9 1", "D", "4").play(0, Call(1, 0, 9)).play(1, Flip(3))
    assert table.row(0) == "2 ? 9 M ?"


def test_a_tile_from_the_second_shelter_moves_left_of_both_mewtwo():
    table = Table("1", "B M 2 3 M 4 5", "6").play(0, Call(1, 6, 5))
    assert table.row(1) == "B 5 M ? ? M ?"
    assert [tile.shelter for tile in table.view().rows[1].tiles] == [None, None, None, 0, 0, None, 1]


def test_a_tile_keeps_its_animal_when_it_moves(table):
    tiles = table.play(0, Call(2, 5, 1)).view().rows[2].tiles
    assert [tile.animal for tile in tiles] == [5, 0, 1, 2, 3, 4]


def test_ruling_a_number_leaving_the_shelter_takes_any_legal_place():
    rows = {Table("1", "2 D 5 7 M 5 1", "9", seed=seed).play(0, Call(1, 5, 5)).row(1) for seed in range(30)}
    assert rows == {"? 5 ? ? ? M ?", "? ? 5 ? ? M ?", "? ? ? 5 ? M ?"}


def test_ruling_a_ditto_leaving_the_shelter_goes_to_the_right_end_of_the_run():
    rows = {Table("1", "2 5 M D 1", "9", seed=seed).play(0, Call(1, 3, DITTO)).row(1) for seed in range(9)}
    assert rows == {"? ? D M ?"}


def test_ruling_the_shelter_is_not_refilled(table):
    table.play(0, Call(2, 5, 1), Call(2, 4, 8))
    assert table.view().rows[2].tiles[-1].face == MEWTWO


def test_a_player_with_no_face_down_tile_is_out_and_has_no_turn():
    table = Table("1 4", "B 2", "3 9").play(0, Call(1, 1, 2), Defend())
    assert [row.out for row in table.view().rows] == [False, True, False]
    assert table.phase == FirstCall(2, stake=0)
    assert table.refusal(1, Call(0, 0, 1)) == Reason.YOU_ARE_OUT
    assert table.play(2, Call(0, 0, 2)).phase == FirstCall(0, stake=0)


def test_the_last_player_left_wins():
    table = Table("1", "2", "3").play(0, Call(1, 0, 9)).play(1, Call(2, 0, 9))
    assert table.view().winner == 2
    assert RULES.status(table.state) == Over()
    assert RULES.tally(table.state) == Tally(finished=True, winners=(2,))


def test_ruling_a_hit_that_puts_the_last_opponent_out_wins_at_once():
    assert Table("1 4", "2", "3").play(0, Call(1, 0, 2), Call(2, 0, 3)).phase == Finished(0)


def test_ruling_repeating_a_miss_is_refused(table):
    table.play(0, Call(2, 0, 2))
    assert table.refusal(1, Call(2, 0, 2)) == Reason.ALREADY_MISSED
    assert table.play(1, Call(2, 0, 1)).view().rows[2].tiles[0].misses == (2, 1)


@pytest.mark.parametrize(
    ("attacker", "seat", "animal", "reason"),
    [
        (1, 2, 0, Objection.NOT_YOUR_TURN),
        (0, 0, 1, Reason.OWN_TILE),
        (0, 2, 3, Reason.ALREADY_FACE_UP),
        (0, 1, 3, Reason.NO_SUCH_TILE),
        (0, 1, -1, Reason.NO_SUCH_TILE),
        (0, 3, 0, Reason.NO_SUCH_TILE),
        (0, -1, 0, Reason.NO_SUCH_TILE),
    ],
)
def test_one_attacks_a_face_down_tile_of_another_player(table, attacker, seat, animal, reason):
    assert table.refusal(attacker, Call(seat, animal, 5)) == reason
    with pytest.raises(Refused) as pointed:
        check_target(table.view(), attacker, seat, animal)
    assert pointed.value.reason == reason


@pytest.mark.parametrize("value", [0, MEWTWO, -1])
def test_a_call_is_one_to_nine_or_ditto(table, value):
    assert table.refusal(0, Call(1, 0, value)) == Reason.NO_SUCH_VALUE


def test_the_history_tells_every_move_with_its_outcome():
    table = Table("1 4 6", "2", "D M 8 3")
    table.play(0, Call(1, 0, 2), Defend()).play(2, Stake(2), Call(0, 0, 2))
    table.play(0, Call(2, 0, 5)).play(2, Flip(2))
    assert table.view().history == (
        Called(0, 0, 1, 0, 2, Outcome.HIT, Turned(1, 0, 2, left_shelter=False, went_out=True)),
        Defended(0),
        Called(2, 2, 0, 0, 2, Outcome.MISS, Turned(2, 2, 8, left_shelter=True, went_out=False)),
        Called(0, 0, 2, 0, 5, Outcome.DITTO_MISS, Turned(0, 0, 1, left_shelter=False, went_out=False)),
        Picked(2, Turned(0, 2, 6, left_shelter=False, went_out=False)),
    )


def test_advice_is_counted_in_public_for_any_seat_still_in():
    table = Table("1 4", "2", "3 9").play(2, TakeAdvice(), TakeAdvice()).play(0, Call(1, 0, 2))
    assert table.view().advice == (0, 0, 2)
    assert table.refusal(1, TakeAdvice()) == Reason.YOU_ARE_OUT


def test_only_arranging_and_advice_are_secret():
    moves = [Arrange(()), Ready(), TakeAdvice(), Stake(0), Call(0, 0, 1), Defend(), Flip(0)]
    assert [move for move in moves if RULES.is_secret(move)] == moves[:3]


def test_a_leavers_tiles_stay_in_play(table):
    before = table.state
    assert table.play(0, Leave((0,))).state.hands == before.hands


@pytest.mark.parametrize("ready", [False, True])
def test_ending_shows_every_tile_and_names_no_winner(ready):
    table = Table("1 4", "2", "D 9", ready=ready).play(1, End())
    assert [table.row(seat) for seat in range(3)] == ["1 4", "2", "D 9"]
    assert (RULES.status(table.state), table.view().winner) == (Over(), None)
    assert RULES.tally(table.state) == Tally(finished=False)


@pytest.mark.parametrize("move", [Call(1, 0, 2), TakeAdvice(), Skip((0,)), Ready(), End()])
def test_nothing_is_played_once_the_game_is_over(table, move):
    assert table.play(0, End()).refusal(0, move) == Objection.GAME_OVER


@pytest.mark.parametrize("seats", [(1,), (0, 1), ()])
def test_only_an_awaited_seat_is_skipped(table, seats):
    assert table.refusal(2, Skip(seats)) == Objection.NOBODY_TO_SKIP


def test_ruling_a_skipped_pick_is_made_and_the_pickers_own_turn_is_kept():
    table = Table("1 4 6", "D 5", "3 9").play(0, Call(1, 0, 2), Skip((1,)))
    assert len(table.view().rows[0].face_down) == 1
    assert table.phase == FirstCall(1, stake=0)
