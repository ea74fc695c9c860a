"""The passphrase's edges. tests/promises/test_passphrase.py tells the whole story."""

import pytest

from chabudai.games.base import Refused
from chabudai.playground.clock import DAY
from chabudai.service import commands as c
from chabudai.service import passphrase, privacy
from chabudai.table.model import Table
from tests.support.family import Family

RIGHT, WRONG = c.TryPassphrase("sesame"), c.TryPassphrase("barley")


@pytest.fixture
def desk(locked_desk):
    return locked_desk


def test_an_admitted_group_may_give_it_again_and_its_wrong_try_is_only_talk(desk):
    mama = desk.people[0]
    outcomes = [desk.send(mama, RIGHT).outcome for _ in range(2)]
    assert outcomes == ["saved", "unchanged"]
    with pytest.raises(Refused, match="ALREADY_ADMITTED"):
        desk.send(mama, WRONG)


def test_a_redelivered_try_counts_only_on_the_day_that_it_was_sent(desk):
    midnight = int(desk.service.now()) // DAY * DAY * 1000
    with pytest.raises(Refused, match="PASSPHRASE_NEEDED"):
        desk.send(desk.people[0], RIGHT, sent_at=midnight - 1, is_redelivery=True)
    admitted = desk.send(desk.people[0], RIGHT, sent_at=midnight, is_redelivery=True).table
    assert (passphrase.is_admitted(desk.service, admitted), admitted.forgot_until) == (True, midnight - 1)


def test_a_table_that_has_lost_its_admission_gets_it_back_only_if_the_gate_lists_it(desk):
    desk.send(desk.people[0], RIGHT)
    known = (
        passphrase.as_the_gate_knows(desk.request(None), Table(id_)) for id_ in (desk.family.group.id, "C9")
    )
    assert [passphrase.is_admitted(desk.service, table) for table in known] == [True, False]


def test_someone_who_has_a_table_has_tries_of_their_own_when_strangers_have_spent_the_days(desk):
    home, mama = desk.family.home, desk.people[0]
    desk.service.people.add(mama, "C9", int(home.clock()), desk.service.deadline(None, 9))
    for _ in range(passphrase.TRIES_A_DAY):
        Family(["よそ"], home=home).mama.says("あいことば barley")
    with pytest.raises(Refused, match="TOO_MANY_ATTEMPTS"):
        desk.send(desk.people[1], RIGHT)
    assert desk.send(mama, RIGHT).outcome == "saved"


@pytest.mark.parametrize("is_lost", ["the passphrase", "the table"])
def test_removing_the_bot_takes_the_group_off_the_gate_whichever_else_is_gone(desk, is_lost):
    home, group = desk.family.home, desk.family.group.id
    desk.send(desk.people[0], RIGHT)
    if is_lost == "the table":
        del home.dynamodb.items[f"table#{group}"]
    else:
        home.redeploy(passphrase="")
        desk.service = home.bot.service
    assert privacy.forget_group(desk.request(None, sent_at=1), group)
    assert group not in home.stored()
