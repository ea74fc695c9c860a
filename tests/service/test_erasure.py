"""Erasing takes what it was asked to, and no more."""

import pytest

from chabudai.games.base import Refused
from chabudai.games.omompakaru.moves import GiveWord
from chabudai.service import commands as c
from chabudai.service import door, erasure
from chabudai.service.timing import ERASURES
from tests.service.desk import GROUP


@pytest.fixture
def desk(desk):
    """Papa sits in two groups, and practises."""
    desk.deal("omompakaru")
    desk.gather(at="C2")
    desk.send("U2", c.OpenLobby("kazuate"), at="U2")
    return desk


def forget_here(desk, actor):
    return erasure.forget_here(desk.request(actor), GROUP, lambda _: door.Intent(bool, (c.ForgetMe(),)))


def test_forget_me_reaches_every_table_that_knows_them(desk):
    erasure.forget_everywhere(desk.request("U2"), "U2")
    assert [word for word in ("U2", "パパ", "U1") if word in desk.stored()] == ["U1"]


def test_by_a_link_it_reaches_that_table_alone(desk):
    others = desk.table_at("C2"), desk.table_at("U2")
    forget_here(desk, desk.by_link("U2"))
    assert "U2" not in repr(desk.table)
    assert (desk.listed("U2"), (desk.table_at("C2"), desk.table_at("U2"))) == (("C2", "U2"), others)


def test_by_a_childs_link_it_erases_nothing(desk):
    before = desk.stored()
    with pytest.raises(Refused, match="ASK_A_PARENT"):
        forget_here(desk, desk.by_link("U1", "たろう"))
    assert desk.stored() == before


@pytest.mark.parametrize("is_finished", [True, False])
def test_a_late_copy_of_forget_me_leaves_what_they_have_done_since(desk, is_finished):
    first = desk.request("U2", "forget")
    erasure.forget_everywhere(first, "U2")
    ERASURES.update(
        first, desk.service.digest("erased", "U2"), lambda it: it._replace(is_finished=is_finished)
    )
    desk.send("U2", c.Join(), at="C2")
    erasure.forget_everywhere(desk.request("U2", "forget", first.sent_at), "U2")
    assert (desk.table_at("C2").seats_of("U2"), desk.listed("U2")) == ((2,), ("C2",))


def test_a_new_link_voids_theirs_and_their_childrens_and_nobody_elses(desk):
    old = {grant.id: grant.user_id for grant in desk.table.grants}
    erasure.void_links(desk.request("U1"))
    assert [old[grant.id] for grant in desk.table.grants if grant.id in old] == ["U2"]


def test_an_unsend_erases_its_own_message_alone(desk):
    for who, seat, word in (("U1", 0, "ぐるぐる"), ("U2", 1, "ひみつ")):
        desk.send(who, c.Play("omompakaru", seat, GiveWord(word, message_id=f"message-{seat}")))
    assert [erasure.unsend(desk.request(), GROUP, one) for one in ("", "other", "message-1")] == [
        False,
        False,
        True,
    ]
    assert [word in desk.stored() for word in ("ぐるぐる", "ひみつ")] == [True, False]


@pytest.mark.parametrize("is_back", [False, True])
def test_a_late_removal_of_the_bot_erases_the_group_unless_it_is_back(desk, is_back):
    desk.visit("U1")
    if not is_back:
        desk.directory.members.clear()
    assert erasure.forget_group(desk.request(is_redelivery=True), GROUP) is not is_back
    assert (GROUP in desk.stored(), bool(desk.table_at("C2").lobby)) == (is_back, True)
