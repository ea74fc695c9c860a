"""To the millisecond: whether a request is new, repeated or late."""

from dataclasses import replace

import pytest

from chabudai.games.kazuate.options import AllowAdvice
from chabudai.service import commands as c
from chabudai.service import door, timing
from chabudai.service.timing import ERASURES, Erasure, Saw
from chabudai.table import history
from chabudai.table.model import History, Seen
from tests.games.acorns.rules import Gather
from tests.service.desk import GROUP
from tests.table.tables import SENT_AT, gathered


def judge(desk, table, command, who="U1", step=None, lap=0, **how):
    return timing.judge(desk.request(who, **how), table, [command], Saw(step, lap))


def test_a_key_on_record_is_repeated_however_late(desk):
    desk.send("U1", c.OpenLobby("acorns"), key="once")
    assert judge(desk, desk.table, c.Join(), key="once", step=0, sent_at=1) == "repeated"


@pytest.mark.parametrize(("step", "verdict"), [(0, "stale"), (1, "new"), (2, "stale")])
def test_a_button_is_good_at_its_own_step_alone(desk, step, verdict):
    assert judge(desk, gathered(), c.Deal(), step=step) == verdict


@pytest.mark.parametrize(
    ("command", "verdict"),
    [
        (c.OpenLobby("kazuate"), "new"),
        (c.OpenLobby("acorns"), "late"),
        (c.Join(), "late"),
        (c.EraseAlbum(), "new"),
        (c.Configure("kazuate", AllowAdvice(False)), "new"),
        (c.ForgetMe(), "new"),
    ],
)
def test_only_what_is_meant_for_one_turn_is_late_by_it(desk, command, verdict):
    assert judge(desk, gathered("kazuate"), command, sent_at=SENT_AT - 1) == verdict
    assert judge(desk, gathered("kazuate"), command, sent_at=SENT_AT) == "new"


@pytest.mark.parametrize(
    ("change", "command", "verdict"),
    [
        (c.AddChild("はな"), c.Rename("ちち"), "late"),
        (c.AddChild("はな"), c.Deal(), "late"),
        (c.AddChild("はな"), c.AddChild("けん"), "new"),
        (c.AddChild("はな"), c.SetLanguage("en"), "new"),
        (c.LeaveSeats(), c.Join(), "late"),
    ],
)
def test_what_is_about_ones_seats_counts_from_when_they_last_changed(desk, change, command, verdict):
    desk.gather()
    changed_at = desk.table.turn_began_at + 100
    table = desk.send("U2", change, sent_at=changed_at).table
    assert [judge(desk, table, command, "U2", sent_at=changed_at + ms) for ms in (-1, 0)] == [verdict, "new"]
    assert judge(desk, table, command, "U1", sent_at=changed_at - 1) == "new"


@pytest.mark.parametrize(
    ("sent_at", "remembered", "is_redelivery", "verdict"),
    [
        (49, 49, False, "late"),
        (50, 60, False, "late"),
        (50, 50, True, "late"),
        (50, 50, False, "new"),
        (51, 60, True, "new"),
    ],
)
def test_a_request_as_old_as_a_forgotten_one_is_late_unless_it_is_the_next_of_its_millisecond(
    desk, sent_at, remembered, is_redelivery, verdict
):
    table = replace(gathered(), histories={history.UNLINKED: History((Seen("other", remembered),), 50)})
    assert judge(desk, table, c.SetLanguage("en"), sent_at=sent_at, is_redelivery=is_redelivery) == verdict


def test_what_was_typed_in_an_unsent_message_is_kept_out(desk):
    desk.deal()
    table, move = desk.send(None, c.Unsend("7")).table, c.Play("acorns", 0, Gather())
    assert [judge(desk, table, move, message_id=message) for message in "78"] == ["unsent", "new"]


@pytest.mark.parametrize("erased", ["U3", GROUP])
def test_what_was_sent_before_an_erasure_seats_nobody(desk, erased):
    request = desk.request()
    ERASURES.update(request, desk.service.digest("erased", erased), lambda _: Erasure(SENT_AT))
    verdicts = [judge(desk, desk.table, c.OpenLobby("acorns"), "U3", sent_at=SENT_AT + ms) for ms in (-1, 0)]
    assert verdicts == ["erased", "new"]


def test_a_links_forgotten_act_is_late_and_its_next_offer_is_not(desk):
    desk.deal()
    mama, papa, setting = desk.by_link("U1"), desk.by_link("U2"), c.Switch("reminders", on=False)
    table = desk.table
    while not history.lap(table, mama.grant_id):
        table = history.remember(table, Seen("an act", history.place(table.step)), mama.grant_id)
    assert [judge(desk, table, setting, mama, table.step, lap) for lap in (0, 1)] == ["late", "new"]
    assert judge(desk, table, setting, papa, table.step) == "new"


@pytest.mark.parametrize(
    ("at", "step", "is_recorded"),
    [(GROUP, None, True), (GROUP, 0, False), (GROUP, 2, True), ("C2", None, True), ("U1", None, False)],
    ids=["a refusal", "an old button", "a step yet to come", "a group with no table", "a person with none"],
)
def test_a_refusal_is_put_on_record_only_where_a_copy_could_count(desk, at, step, is_recorded):
    desk.send("U1", c.OpenLobby("acorns"))
    intent = door.Intent(bool, (c.Play("acorns", 0, Gather()),), refuse=repr, saw=Saw(step))
    door.handle(desk.request("U1", "refused", SENT_AT * 2000), at, lambda table: intent)
    assert bool(history.find(desk.table_at(at), "refused")) is is_recorded


def test_someones_leaving_a_group_that_never_played_stores_nothing(desk):
    door.command(desk.request(), GROUP, c.MembersLeft(("U1",)), needs_no_record=True)
    assert desk.memory.items == {}
