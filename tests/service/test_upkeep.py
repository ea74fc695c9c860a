"""What is kept in step with a change: people's lists, links, notices and what has been told."""

from dataclasses import replace

import pytest

from chabudai.games.base import End
from chabudai.games.kazuate.options import AllowAdvice
from chabudai.service import applied, passphrase, person_index, text_size, upkeep
from chabudai.service import commands as c
from chabudai.service.change import Change, between
from chabudai.table import match
from chabudai.table.model import Applied, Table
from chabudai.table.notices import Awaited, GameEnded, HandChanged
from tests.table.tables import (
    GAMES,
    GRANDMA,
    MAMA,
    PAPA,
    crowd,
    dealt,
    gathered,
    moment,
    with_telling,
    won_by,
)

ACORNS = GAMES["acorns"]
REMEMBERED = (("U2", "ちち"), ("U9", "おじ"))


@pytest.mark.parametrize(
    ("before", "after", "listed"),
    [
        (gathered(players=(MAMA,)), gathered(players=(MAMA, GRANDMA)), {"U3"}),
        (gathered(players=(MAMA,)), gathered(), {"U2"}),
        (gathered(), gathered(), set()),
        (gathered(), dealt(), {"U1", "U2", "U9"}),
        (Table("U5"), Table("U5", language="en"), {"U5"}),
        (Table("U5", used_at=1), Table("U5", language="en"), set()),
    ],
    ids=["newly met", "seated again", "nobody new", "a deal", "a person's own table", "the same again"],
)
def test_a_table_is_listed_for_whoever_sits_down_and_at_a_deal_for_all_that_it_knows(before, after, listed):
    assert (
        person_index.to_add(replace(before, nicknames=REMEMBERED), replace(after, nicknames=REMEMBERED))
        == listed
    )


def test_someone_known_only_by_a_link_is_listed_too(desk):
    table = gathered()
    assert person_index.to_add(table, desk.decide(table, c.GrantLink(), "U3").after) == {"U3"}


@pytest.mark.parametrize(
    ("table_id", "kept_for", "stays"), [("U1", 0, True), ("C1", 1, True), ("C1", 0, False)]
)
def test_a_list_keeps_its_owners_table_and_one_whose_damaged_item_may_hold_them(
    desk, table_id, kept_for, stays
):
    request, people = desk.request("U1"), desk.service.people
    people.add("U1", table_id, request.now, request.deadline)
    person_index.prune(request, Table(table_id, damaged_until=request.now + kept_for), ["U1"])
    assert people.tables_of("U1", request.deadline) == [table_id] * stays


def test_a_deal_begins_a_wait_and_the_end_is_noticed_once():
    running = dealt()
    again = match.deal(replace(gathered(), step=5), ACORNS, moment(), may_push=False)
    ended = match.play(running, ACORNS, 0, End(), moment())
    assert between(running, again, GAMES).notices == (HandChanged((0, 1), "deal"), Awaited((0, 1)))
    assert between(running, ended, GAMES).notices == (GameEnded(),)


@pytest.mark.parametrize(
    ("table_id", "told_wait", "is_kept"), [("C1", 1, True), ("C1", 2, False), ("U1", 1, False)]
)
def test_a_rematch_keeps_the_last_ending_only_for_a_group_that_has_not_heard_it(
    desk, table_id, told_wait, is_kept
):
    over = replace(with_telling(won_by(0), wait=2, told_wait=told_wait), id=table_id, language="ja")
    after = match.deal(replace(gathered(table_id=table_id), step=5), ACORNS, moment(), may_push=False)
    ending = upkeep.after_change(desk.request("U1"), Change(over, after)).after.match.telling.last_ending
    assert ending == (desk.service.courier.headline(over) if is_kept else "")


@pytest.mark.parametrize(("table_id", "is_admitted"), [("U1", True), ("C1", False)])
def test_a_game_with_links_keeps_its_address_and_only_practice_is_admitted_by_it(
    locked_desk, table_id, is_admitted
):
    request = locked_desk.request("U1", public_url="https://example.com")
    after = upkeep.after_change(request, Change(gathered(table_id=table_id), dealt(table_id=table_id))).after
    assert (after.public_url, passphrase.is_admitted(request.service, after)) == (
        "https://example.com",
        is_admitted,
    )


def test_someones_leaving_a_group_that_never_played_is_not_put_on_record(desk):
    change = desk.decide(Table("C1"), c.MembersLeft(("U1",)))
    assert applied.recorded(desk.request("U1"), change).applied == ()


def test_the_record_that_makes_room_is_the_oldest_whatever_its_key(desk):
    table = replace(dealt(), applied=tuple(Applied(f"key-{999 - time}", time) for time in range(1, 101)))
    after = applied.recorded(desk.request("U1", sent_at=500), Change(table, replace(table, reminders=False)))
    assert (after.applied[0].sent_at, after.forgot_until) == (2, 1)


def test_the_last_games_hands_are_not_owed_once_it_is_put_away(desk):
    table = replace(dealt(), applied=(Applied("deal", owed=(HandChanged((0, 1), "deal"),), owed_until=9),))
    assert applied.recorded(desk.request("U1"), Change(table, GAMES.cleared(table))).applied[0] == Applied(
        "deal"
    )


def test_a_setting_that_outlasts_the_lobby_counts_however_late(desk):
    table = gathered("kazuate")
    setting = c.Configure("kazuate", AllowAdvice(False))
    assert desk.decide(table, setting, sent_at=table.turn_began_at - 1).after.options


def test_naming_the_game_takes_its_last_seat(desk):
    table = gathered(players=crowd(3))
    assert desk.decide(table, c.OpenLobby("acorns")).after.seats_of("U1") == (3,)


def test_a_seat_takes_its_owners_size_of_text_or_small_if_that_cannot_be_read(desk):
    request, home = desk.request("U1"), desk.family.home
    home.store(Table("U1", large_text=True, used_at=request.now))
    assert desk.decide(gathered(players=(PAPA,)), c.Join()).after.players[1].large_text
    home.dynamodb.items["table#U1"]["body"] = {"S": "{"}
    assert not text_size.wants_large_text(request, "U1")
