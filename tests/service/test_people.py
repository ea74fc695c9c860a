"""Each person's list of tables."""

from dataclasses import replace

import pytest

from chabudai.playground.clock import DAY
from chabudai.service import commands as c
from chabudai.service import own_tables, people
from chabudai.table.model import Change, Table
from tests.service.desk import GROUP
from tests.table.tables import GRANDMA, MAMA, dealt, gathered

REMEMBERED = (("U2", "ちち"), ("U9", "おじ"))
OWN = Table("U5", "practice", used_at=1)


@pytest.mark.parametrize(
    ("before", "after", "listed"),
    [
        (gathered(players=(MAMA,)), gathered(players=(MAMA, GRANDMA)), {"U3"}),
        (gathered(players=(MAMA,)), gathered(), {"U2"}),
        (gathered(), gathered(), set()),
        (gathered(), dealt(), {"U1", "U2", "U9"}),
        (replace(OWN, used_at=0), OWN, {"U5"}),
        (OWN, OWN, set()),
    ],
    ids=["newly met", "seated again", "nobody new", "a deal", "a person's own table", "the same again"],
)
def test_a_table_is_listed_for_whoever_sits_down_and_at_a_deal_for_all_that_it_knows(
    desk, before, after, listed
):
    change = Change(replace(before, nicknames=REMEMBERED), replace(after, nicknames=REMEMBERED))
    people.add_to_lists(desk.request(), change)
    assert {key.removeprefix("person#") for key in desk.memory.items} == listed


def test_someone_known_only_by_a_link_is_listed_too(desk):
    desk.gather()
    desk.send("U3", c.GrantLink())
    assert desk.listed("U3") == (GROUP,)


def test_a_list_goes_with_its_last_table(desk):
    for group in ("C2", "C1"):
        desk.gather(at=group)
    desk.send(None, c.MembersLeft(("U2",)), at="C2")
    assert desk.listed("U2") == ("C1",)
    desk.send(None, c.MembersLeft(("U2",)))
    assert "U2" not in desk.stored()


def test_a_list_lasts_a_year_from_when_a_table_was_last_put_on_it(desk):
    for _ in range(2):
        people.add(desk.request(), GROUP, "U1")
        desk.clock.advance(365 * DAY - 1)
    assert desk.listed("U1") == (GROUP,)
    desk.clock.advance(1)
    assert desk.listed("U1") == ()


def test_a_list_keeps_a_table_while_the_copy_of_its_damaged_item_names_them(desk):
    desk.gather()
    people.add(desk.request(), GROUP, "U3")
    desk.memory.items[f"table#{GROUP}"]["body"]["S"] += "}"
    table = desk.send("U1", c.OpenLobby("acorns")).table
    people.prune(desk.request(), table, ["U2", "U3"])
    assert (desk.listed("U2"), desk.listed("U3")) == ((GROUP,), ())


def test_a_persons_groups_come_the_latest_used_first(desk):
    for group in ("C1", "C3", "C2"):
        desk.gather(at=group)
        desk.clock.advance(1)
    assert [table.id for table in own_tables.load(desk.request("U1")).groups] == ["C2", "C3", "C1"]
