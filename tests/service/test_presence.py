from dataclasses import replace

import pytest

from chabudai.playground.clock import DAY
from chabudai.service import presence
from chabudai.table.model import Grant
from tests.table.tables import MAMA, NOW, PAPA, TARO, dealt

GRANTS = (Grant("mama", "U1", None, 0), Grant("taro", "U1", "たろう", 0), Grant("papa", "U2", None, 0))
TABLE = replace(dealt(players=(MAMA, TARO, PAPA)), grants=GRANTS)


@pytest.mark.parametrize(
    ("seen_at", "here", "on_own_screens"),
    [
        ({"mama": NOW - 40}, (0, 1), ()),
        ({"mama": NOW - 41, "taro": NOW - 41}, (), ()),
        ({"taro": NOW - 40, "papa": NOW}, (1, 2), (1,)),
        ({"revoked": NOW}, (), ()),
    ],
)
def test_a_page_stands_for_its_seats_for_forty_seconds(seen_at, here, on_own_screens):
    assert presence.seats_here(TABLE, seen_at, NOW) == here
    assert presence.children_on_own_screens(TABLE, seen_at, NOW) == on_own_screens


def test_someone_who_has_left_the_game_is_not_at_it():
    table = replace(TABLE, players=(MAMA, TARO, replace(PAPA, gone=True)))
    assert presence.seats_here(table, {"papa": NOW}, NOW) == ()


def test_a_visit_is_noted_at_most_every_fifteen_seconds_and_kept_for_a_day(desk):
    desk.deal()
    began_at, link = desk.clock(), desk.by_link("U2").grant_id
    for seconds, noted_at in ((0, 0), (14, 0), (1, 15)):
        desk.clock.advance(seconds)
        desk.visit("U2")
        assert presence.visits(desk.request(), desk.table.id).seen_at == {link: began_at + noted_at}
    desk.clock.advance(DAY)
    assert presence.visits(desk.request(), desk.table.id).seen_at == {}
