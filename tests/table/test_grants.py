from dataclasses import replace
from random import Random

import pytest

from chabudai.playground.clock import DAY
from chabudai.table import grants, lobby
from chabudai.table.model import Grant, Table
from tests.table.tables import MAMA, NOW, PAPA, ROBO, TARO, dealt, gathered

MONTH = 30 * DAY


def give(table, user_id, played_at=NOW):
    return grants.give(table, user_id, None, played_at, lambda: Random(user_id))


def holders(table):
    return {(grant.user_id, grant.child): grant.id for grant in table.grants}


def with_grants(table):
    rng = Random(0)
    return replace(table, grants=grants.for_the_players(dealt(players=table.players), lambda: rng).grants)


def test_a_grant_is_48_random_bits_and_lasts_thirty_days():
    table = give(Table("C1"), "U1")
    assert table.grants == (Grant(f"{Random('U1').getrandbits(48):012x}", "U1", None, NOW + MONTH),)
    assert grants.unexpired(table, NOW + MONTH - 1) == table
    assert grants.unexpired(table, NOW + MONTH).grants == ()


@pytest.mark.parametrize(("later", "gained"), [(5, 5), (-5, 0)])
def test_playing_again_only_ever_lengthens_a_grant(later, gained):
    table = give(give(Table("C1"), "U1"), "U2")
    mine, theirs = table.grants
    assert give(table, "U1", NOW + later).grants == (replace(mine, expires_at=NOW + MONTH + gained), theirs)


def test_the_thirty_first_grant_takes_the_place_of_the_one_that_ends_soonest():
    table = Table("C1")
    for number in range(31):
        table = give(table, f"U{number}", NOW - (number == 7))
    assert {grant.user_id for grant in table.grants} == {f"U{number}" for number in range(31)} - {"U7"}


def test_a_child_and_their_parent_hold_one_each_and_leavers_and_computers_none():
    table = dealt("kazuate", (TARO, PAPA, ROBO))
    table = replace(table, players=(TARO, replace(PAPA, gone=True), ROBO))
    assert set(holders(grants.for_the_players(table, Random))) == {("U1", None), ("U1", "たろう")}


def test_a_renamed_child_keeps_their_grant_and_voids_an_old_one_of_that_name():
    before = with_grants(gathered(players=(MAMA, TARO, PAPA)))
    expected = holders(before)
    expected["U1", "じろう"] = expected.pop(("U1", "たろう"))
    before = replace(before, grants=(*before.grants, Grant("old", "U1", "じろう", NOW)))
    after = grants.follow_renaming(before, lobby.rename(before, 1, "じろう"))
    assert (holders(after), len(after.grants)) == (expected, 3)


@pytest.mark.parametrize(
    "changes",
    [
        {"players": (MAMA, replace(TARO, name="じろう")), "step": 9},
        {"players": (MAMA, replace(TARO, name="じろう"), PAPA)},
        {"players": (MAMA, replace(TARO, name="じろう", user_id="U2"))},
        {"players": (replace(MAMA, name="はは"), TARO)},
    ],
    ids=["a new lobby", "other seats", "another parent", "the parent's name"],
)
def test_another_child_in_that_seat_does_not_inherit_the_grant(changes):
    before = with_grants(gathered(players=(MAMA, TARO)))
    after = replace(before, **changes)
    assert grants.follow_renaming(before, after) == after
