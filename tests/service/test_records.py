"""Typed values above the store: how long each lasts, and what becomes of a race, a lost answer or damage."""

from dataclasses import replace

import pytest

from chabudai.playground.clock import DAY
from chabudai.service import damage
from chabudai.service.records import Records
from chabudai.service.store import Conflict, Item, Unavailable
from chabudai.service.tables import TABLES
from chabudai.table.model import Grant, History, Owed, Seen
from chabudai.table.stored_format import NewerFormat
from tests.service.desk import GROUP

COUNTS = Records(
    "count#", int, empty=0, lasts=DAY, format=2, migrate=lambda old, format_: old * (3 - format_)
)
TABLE = f"table#{GROUP}"


def item_at(desk, key):
    return desk.service.store.get(key, desk.request().deadline)


def put(desk, key, **changes):
    item = item_at(desk, key)
    desk.service.store.put(item._replace(revision=item.revision + 1, **changes), desk.request().deadline)


def count(desk):
    return COUNTS.load(desk.request(), "a").value


def add(request, number):
    return COUNTS.update(request, "a", lambda value: value + number)


def test_a_record_lasts_from_its_last_change_though_the_store_keeps_it_longer(desk):
    add(desk.request(), 1)
    desk.clock.advance(DAY - 1)
    assert add(desk.request(), 0) == 1
    desk.clock.advance(1)
    assert (count(desk), add(desk.request(), 5), count(desk)) == (0, 5, 5)


def test_an_empty_record_is_not_stored(desk):
    for number in (1, -1):
        add(desk.request(), number)
    assert desk.memory.items == {}


def test_a_change_that_loses_a_race_is_made_again_on_what_won(desk):
    slow = desk.request()
    stale = COUNTS.load(slow, "a")
    add(desk.request(), 1)
    assert (add(slow, 10), count(desk)) == (11, 11)
    with pytest.raises(Conflict):
        COUNTS.save(slow, stale, 99)


@pytest.mark.parametrize("went_through", [True, False])
def test_a_write_with_no_answer_counts_once_if_it_went_through_and_fails_if_not(desk, went_through):
    store, real_put = desk.service.store, desk.service.store.put

    def unanswered(item, deadline):
        if went_through:
            real_put(item, deadline)
        raise Unavailable

    store.put = unanswered
    request = desk.request()
    assert request.optional(lambda request: add(request, 1)) == (1 if went_through else None)
    assert count(desk) == int(went_through)


def test_an_older_format_is_migrated_and_a_newer_one_is_left_alone(desk):
    add(desk.request(), 4)
    put(desk, "count#a", format=1)
    assert count(desk) == 8
    put(desk, "count#a", format=3)
    with pytest.raises(NewerFormat):
        add(desk.request(), 1)
    assert item_at(desk, "count#a").body == "4"


def test_a_damaged_record_is_copied_logged_by_its_kind_alone_and_begun_anew(desk):
    add(desk.request(), 1)
    put(desk, "count#a", body="{")
    request = desk.request()
    assert (add(request, 2), item_at(desk, "damaged#count#a").body) == (2, "{")
    assert request.log.failures == [{"error": "Damaged", "detail": "count"}]
    COUNTS.erase(request, "a")
    assert desk.memory.items == {}


def test_a_damaged_table_stays_is_copied_leaves_the_round_and_lasts_thirty_days_from_when_it_was_found(desk):
    desk.deal()
    put(desk, TABLE, body="{")
    found_at = desk.clock()
    for _ in range(2):
        assert desk.table.is_damaged
        desk.clock.advance(DAY)
    for item in (item_at(desk, TABLE), item_at(desk, f"damaged#{TABLE}")):
        assert (item.body, item.due_at, item.expires_at) == ("{", 0, found_at + 30 * DAY)


@pytest.mark.parametrize("meanwhile", ["begun anew", "erased"])
def test_keeping_a_damaged_item_undoes_nothing_that_was_done_since_it_was_read(desk, meanwhile):
    put(desk, TABLE, body="{", format=3, expires_at=1)
    read = item_at(desk, TABLE)
    if meanwhile == "erased":
        del desk.memory.items[TABLE]
    else:
        put(desk, TABLE, body="{}")
    since = desk.stored()
    damage.keep(desk.request(), read)
    assert desk.stored() == since


def test_only_whole_ids_in_a_damaged_item_are_made_out():
    copy = Item("damaged#", '{"id":"512')
    assert [damage.names(copy, one) for one in ("512", "51", "12", ".12")] == [True, False, False, False]


def test_a_table_is_due_when_the_first_of_its_things_runs_out(desk):
    desk.deal()
    table, now = replace(desk.table, histories={}), int(desk.clock())
    unsent = History((Seen("digest", (now - DAY + 5) * 1000, "unsent"),))
    for changes, due_in in [
        ({}, DAY),
        ({"reminders": False}, 30 * DAY),
        ({"grants": (Grant("g", "U1", None, now + 9),)}, 9),
        ({"histories": {"": unsent}}, 5),
        ({"owed": (Owed("turn", "U1", now),)}, 0),
        ({"owed": (Owed("card", "U1", now),)}, 30 * DAY),
    ]:
        TABLES.update(desk.request(), GROUP, lambda _, changes=changes: replace(table, **changes))
        assert item_at(desk, TABLE).due_at == now + due_in, changes
