"""Work that does not fit into one invocation gets further each time."""

import pytest

from chabudai.playground.clock import HOUR
from chabudai.playground.line import BOT
from tests.promises.rigs import kinds_stored, log_lines, remembered, reminders_to, typed
from tests.simulation.faults import FaultyDynamoDB, FaultyLine
from tests.support.family import Family

LAMBDA_TIMEOUT = 10


class Slow:
    """A family whose calls take time, once `dynamodb` or `line` is set to so many seconds."""

    def __init__(self):
        self.dynamodb = self.line = 0
        self.stalled = set()
        self.family = Family(
            wrap_http=lambda http: FaultyLine(http, lambda *call: self._wait(self.line)),
            wrap_dynamodb=lambda client: FaultyDynamoDB(client, self._at_dynamodb, self._wait),
        )
        self.family.mama.says("かずあて")

    def deliveries(self, batch, flagged=True, most=20):
        """Delivers it until it is answered 200, and yields after each time."""
        home = self.family.home
        for number in range(most):
            began_at = home.stopwatch()
            status = home.deliver(*batch, redelivery=flagged and number > 0)
            assert home.stopwatch() - began_at < LAMBDA_TIMEOUT
            yield status
            if status == 200:
                return

    def _at_dynamodb(self, call, key):
        self._wait(self.dynamodb)
        return "timeout" if key.removeprefix("table#") in self.stalled else None

    def _wait(self, seconds):
        if seconds:
            self.family.home.stopwatch.advance(seconds)


def renames(member, count):
    return [typed(member, BOT, f" なまえ mama{n}") for n in range(count)]


@pytest.mark.parametrize("flagged", [False, True])
@pytest.mark.parametrize(("count", "line", "most"), [(100, 0, 4), (100, 0.1, 6), (250, 0.1, 14)])
def test_every_delivery_gets_further_and_each_event_counts_once_in_order(capsys, count, line, most, flagged):
    slow = Slow()
    batch, saved = renames(slow.family.mama, count), []
    slow.dynamodb, slow.line = 0.1, line
    log_lines(capsys)
    for _ in slow.deliveries(batch, flagged, most):
        now = [line["event_id"] for line in log_lines(capsys) if line["outcome"] == "saved"]
        assert now
        saved += now
    assert saved == [event["webhookEventId"] for event in batch]


def test_a_move_behind_a_hundred_words_that_only_look_is_reached():
    slow = Slow()
    family = slow.family
    batch = [*(typed(family.mama, BOT, "ようす") for _ in range(100)), typed(family.papa, "さんか")]
    slow.dynamodb = slow.line = 0.1
    assert list(slow.deliveries(batch))[-1] == 200
    assert len(family.table.players) == 2


def test_events_that_fail_slowly_every_time_do_not_hold_up_those_behind_them():
    slow = Slow()
    family, stuck = slow.family, Family(home=slow.family.home)
    batch = [*(typed(stuck.mama, "かずあて") for _ in range(5)), typed(family.papa, "さんか")]
    slow.stalled = {stuck.group.id}
    assert set(slow.deliveries(batch, most=6)) == {500}
    assert len(family.table.players) == 2
    slow.stalled = set()
    assert family.home.deliver(*batch, redelivery=True) == 200
    assert {seen.key for seen in remembered(stuck)} >= {event["webhookEventId"] for event in batch[:5]}


def test_a_batch_that_was_answered_too_late_for_line_is_answered_at_once_when_it_comes_again():
    slow = Slow()
    home, batch = slow.family.home, renames(slow.family.mama, 20)
    slow.dynamodb = 0.1
    assert home.deliver(*batch) == 200
    home.counted.calls.clear()
    assert (home.deliver(*batch, redelivery=True), home.counted.calls) == (200, ["get_item"])


def test_running_out_of_time_raises_the_alarm_once_and_stores_nothing_of_the_batch_itself(capsys):
    slow = Slow()
    family = slow.family
    slow.dynamodb = 0.1
    assert family.home.deliver(*renames(family.mama, 100)) == 500
    assert [line["outcome"] for line in log_lines(capsys) if line["level"] == "error"] == ["out_of_time"]
    assert kinds_stored(family.home) == ["person", "table"]


def test_a_quick_batch_costs_no_call_of_its_own(family):
    assert family.home.deliver(*(typed(family.mama, "ごはんだよ") for _ in range(50))) == 200
    assert family.home.counted.calls == []


def test_tables_that_fail_slowly_every_hour_do_not_keep_the_round_from_the_others():
    slow = Slow()
    home = slow.family.home
    stuck = [Family(home=home) for _ in range(14)]
    for family in stuck:
        family.start("かずあて")
    home.clock.advance(HOUR)
    last = Family(home=home)
    last.start("かずあて")
    home.line.quota.used = 0
    slow.stalled = {family.group.id for family in stuck}
    home.pass_hours(30)
    assert [reminders_to(member) for member in last.members] == [1, 1, 1]
