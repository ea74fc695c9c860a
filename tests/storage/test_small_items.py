"""The items beside a table: what each holds, and when DynamoDB may delete it."""

import pytest

from chabudai.playground.clock import DAY
from chabudai.storage.bookmarks import Bookmarks
from chabudai.storage.erasures import Erasure, Erasures
from chabudai.storage.items import Damaged
from chabudai.storage.passphrase import PassphraseStore
from chabudai.storage.people import People
from chabudai.storage.presence import Presence

NOW, YEAR = 20_000 * DAY, 365 * DAY


def expiring(seconds):
    return {"expires_at": {"N": str(NOW + seconds)}}


def test_a_bookmark_lasts_a_day_in_one_of_256_items(memory, in_memory, in_time):
    Bookmarks(in_memory).note("ab12", "909", NOW, in_time)
    assert list(memory.items.values()) == [
        {"pk": {"S": "batch#ab"}, "batch": {"S": "ab12"}, "marks": {"S": "909"}} | expiring(DAY)
    ]


def test_a_batch_never_gets_the_bookmark_of_another_in_the_same_item(in_memory, in_time):
    bookmarks = Bookmarks(in_memory)
    bookmarks.note("ab12", "99", NOW, in_time)
    assert [bookmarks.marks(digest, in_time) for digest in ("ab12", "ab34", "cd12")] == ["99", "", ""]


@pytest.mark.parametrize("is_finished", [False, True])
def test_an_erasure_is_remembered_for_a_day(memory, in_memory, in_time, is_finished):
    erasures = Erasures(in_memory)
    assert erasures.last("ab", in_time) == Erasure(0, is_finished=False)
    erasures.note("ab", Erasure(1234, is_finished), NOW, in_time)
    assert erasures.last("ab", in_time) == Erasure(1234, is_finished)
    assert memory.items["erased#ab"].items() >= expiring(DAY).items()


def test_who_is_here_lasts_a_day_from_the_latest_look(memory, in_memory, in_time):
    presence = Presence(in_memory)
    presence.note("C1", "first", NOW - 50, in_time)
    presence.note("C1", "second", NOW, in_time)
    memory.items["here#C1"]["grant_spoilt"] = {"S": "no number"}
    assert presence.seen_at("C1", in_time) == {"first": NOW - 50, "second": NOW}
    assert memory.items["here#C1"].items() >= expiring(DAY).items()


def test_a_persons_list_lasts_a_year_and_goes_with_its_last_table(memory, in_memory, in_time):
    people = People(in_memory)
    people.add("U1", "C2", NOW - DAY, in_time)
    people.add("U1", "C1", NOW, in_time)
    assert memory.items["person#U1"].items() >= expiring(YEAR).items()
    people.remove("U1", "C2", in_time)
    assert people.tables_of("U1", in_time) == ["C1"]
    people.remove("U1", "C1", in_time)
    assert memory.items == {}


def test_taking_a_table_off_a_list_that_is_not_there_writes_nothing(memory, in_memory, in_time, monkeypatch):
    monkeypatch.setattr(memory, "delete_item", lambda **_: {})
    People(in_memory).remove("U1", "C1", in_time)
    assert memory.items == {}


def test_a_damaged_item_is_logged_by_its_kind_and_never_by_whose_it_is():
    damaged = Damaged({"pk": {"S": "person#U1#2"}})
    assert damaged.log_fields() == {"error": "Damaged", "detail": "person"}


def admit(gate, passphrase, group, now, deadline):
    gate.update(passphrase, lambda record: record.with_group(group), now, deadline)


def groups_of(gate, passphrase, now, deadline):
    return [group for group, _ in gate.load(passphrase, now, deadline).groups]


def test_the_gate_keeps_a_group_for_a_year(memory, in_memory, in_time):
    gate = PassphraseStore(in_memory)
    admit(gate, "sesame", "C1", NOW, in_time)
    assert memory.items["gate"].items() >= expiring(YEAR).items()
    assert groups_of(gate, "sesame", NOW + YEAR - 1, in_time) == ["C1"]
    assert groups_of(gate, "sesame", NOW + YEAR, in_time) == []


def test_the_gate_keeps_the_twenty_groups_that_came_last_each_once(in_memory, in_time):
    gate, groups = PassphraseStore(in_memory), [f"C{number}" for number in range(21)]
    for day, group in enumerate([*groups[:20], groups[0], groups[20]]):
        admit(gate, "sesame", group, NOW + day * DAY, in_time)
    assert groups_of(gate, "sesame", NOW + 30 * DAY, in_time) == [*groups[2:20], groups[0], groups[20]]


def test_the_gate_keeps_the_three_passphrases_that_were_used_last(in_memory, in_time):
    gate = PassphraseStore(in_memory)
    for passphrase, group in zip("abcad", "12345", strict=True):
        admit(gate, passphrase, group, NOW, in_time)
    kept = {passphrase: groups_of(gate, passphrase, NOW, in_time) for passphrase in "abcd"}
    assert kept == {"a": ["1", "4"], "b": [], "c": ["3"], "d": ["5"]}


def test_the_gate_is_not_written_for_what_it_already_holds(memory, in_memory, in_time):
    gate = PassphraseStore(in_memory)
    for group in ("C1", "C2", "C1"):
        admit(gate, "sesame", group, NOW, in_time)
    gate.remove_group("C3", NOW, in_time)
    assert memory.items["gate"]["revision"] == {"N": "2"}
