"""The passphrase's edges. tests/promises/test_passphrase.py tells the whole story."""

from dataclasses import replace

import pytest

from chabudai.games.base import Refused
from chabudai.playground.clock import DAY
from chabudai.service import admission, erasure, people
from chabudai.service import commands as c
from chabudai.service.admission import ADMISSIONS, Admissions
from chabudai.table import history
from chabudai.table.model import Table
from tests.service.desk import GROUP, Desk

RIGHT, WRONG = c.TryPassphrase("sesame"), c.TryPassphrase("barley")


@pytest.fixture
def desk():
    return Desk(passphrase="sesame")


def groups_by_passphrase(desk):
    return [[group for group, _ in entry.groups] for entry in ADMISSIONS.load(desk.request(), "").value]


def test_an_admitted_group_may_give_it_again_and_its_wrong_try_is_only_talk(desk):
    assert [desk.send("U1", RIGHT).outcome for _ in range(2)] == ["saved", "unchanged"]
    assert desk.memory.items["gate"]["revision"] == {"N": "1"}
    with pytest.raises(Refused, match="ALREADY_ADMITTED"):
        desk.send("U1", WRONG)


def test_a_redelivered_try_counts_only_on_the_day_that_it_was_sent(desk):
    midnight = int(desk.clock()) // DAY * DAY * 1000
    with pytest.raises(Refused, match="PASSPHRASE_NEEDED"):
        desk.send("U1", RIGHT, sent_at=midnight - 1, is_redelivery=True)
    table = desk.send("U1", RIGHT, sent_at=midnight, is_redelivery=True).table
    assert (admission.is_admitted(desk.service, table), history.of(table).horizon) == (True, midnight - 1)


def test_a_damaged_table_gets_its_admission_back_only_if_it_is_on_record(desk):
    desk.send("U1", RIGHT)
    known = (admission.as_on_record(desk.request(), Table(one, is_damaged=True)) for one in (GROUP, "C9"))
    assert [admission.is_admitted(desk.service, table) for table in known] == [True, False]


def test_someone_who_has_a_table_has_tries_of_their_own_when_strangers_have_spent_the_days(desk):
    people.add(desk.request(), "C9", "U1")
    for number in range(admission.TRIES_A_DAY):
        with pytest.raises(Refused, match="WRONG_PASSPHRASE"):
            desk.send("U3", WRONG, at=f"C{100 + number}")
    with pytest.raises(Refused, match="TOO_MANY_ATTEMPTS"):
        desk.send("U2", RIGHT)
    assert desk.send("U1", RIGHT).outcome == "saved"


def test_a_practice_games_links_lapse_with_the_passphrase(desk):
    table = desk.send("U1", c.OpenLobby("kazuate"), at="U1", public_url="https://example.com").table
    assert (table.public_url, admission.is_admitted(desk.service, table)) == ("https://example.com", True)
    assert not admission.is_admitted(replace(desk.service, passphrase="barley"), table)


@pytest.mark.parametrize("is_lost", ["the passphrase", "the table"])
def test_removing_the_bot_takes_the_group_off_the_record_whichever_else_is_gone(desk, is_lost):
    desk.send("U1", RIGHT)
    if is_lost == "the table":
        del desk.memory.items[f"table#{GROUP}"]
    else:
        desk.service = replace(desk.service, passphrase="")
    assert erasure.forget_group(desk.request(), GROUP)
    assert GROUP not in desk.stored()


def test_a_group_is_on_record_for_a_year():
    entry = Admissions("digest", day=7).with_group(GROUP)
    assert [len(entry.as_of((7 + 365) * DAY + seconds).groups) for seconds in (-1, 0)] == [1, 0]


def test_the_twenty_groups_that_came_last_are_on_record_each_once():
    entry, groups = Admissions("digest"), [f"C{number}" for number in range(21)]
    for day, group in enumerate([*groups[:20], groups[0], groups[20]]):
        entry = entry.as_of(day * DAY).with_group(group)
    assert [group for group, _ in entry.groups] == [*groups[2:20], groups[0], groups[20]]


def test_so_are_the_three_passphrases_that_were_used_last(desk):
    for number, passphrase in enumerate("abcad", 1):
        desk.service = replace(desk.service, passphrase=passphrase)
        desk.send("U1", c.TryPassphrase(passphrase), at=f"C{number}")
    assert groups_by_passphrase(desk) == [["C3"], ["C1", "C4"], ["C5"]]
