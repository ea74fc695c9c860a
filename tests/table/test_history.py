"""What a table remembers of requests, and where its horizon then lies."""

from dataclasses import replace

import pytest

from chabudai.playground.clock import DAY
from chabudai.table import history
from chabudai.table.model import Grant, Seen, Table

LINKED = Table("C1", step=5, grants=(Grant("mama", "U1", None, 0), Grant("papa", "U2", None, 0)))


def remembering(table, times, stream=history.UNLINKED, what="applied"):
    for number, at in enumerate(times):
        table = history.remember(table, Seen(f"{stream} {what} {number}", at, what), stream)
    return table


@pytest.mark.parametrize("what", ["applied", "unsent"])
def test_the_hundred_and_first_entry_takes_the_place_of_the_oldest_by_its_time(what):
    full = remembering(Table("C1"), range(100, 0, -1))
    seen, horizon = history.of(remembering(full, [500], what=what))
    assert (history.of(full).horizon, [entry.at for entry in seen], horizon) == (0, [*range(2, 101), 500], 1)


def test_the_horizon_never_goes_back():
    assert history.of(history.forget_until(history.forget_until(Table("C1"), 9), 3)).horizon == 9


@pytest.mark.parametrize("what", ["unsent", "sat", "left"])
def test_a_digest_is_kept_for_a_day_and_then_only_its_time(what):
    table = remembering(remembering(Table("C1"), [5_000]), [7_000], what=what)
    kept, dropped = (history.of(history.unexpired(table, 7 + DAY + seconds)) for seconds in (-1, 0))
    assert kept == history.of(table)
    assert ([seen.what for seen in dropped.seen], dropped.horizon) == (["applied"], 7_000)


def test_a_new_day_lets_go_of_old_requests_and_leaves_a_digest_its_day():
    table = remembering(remembering(Table("C1"), [5_000, 9_000]), [7_000], what="unsent")
    seen, horizon = history.of(history.let_go(table, 8_000, table.step))
    assert ([entry.at for entry in seen], horizon) == ([7_000, 9_000], 5_000)


def test_one_links_acts_crowd_out_nobody_elses_and_show_in_its_own_lap_alone():
    now = history.place(LINKED.step)
    quiet = remembering(remembering(LINKED, [1]), [now], "papa")
    busy = remembering(quiet, [now] * 200, "mama")
    assert busy.histories.items() >= quiet.histories.items()
    assert [history.lap(busy, link) for link in ("mama", "papa")] == [1, 0]
    assert history.lap(replace(busy, step=6), "mama") == 0


def test_a_link_keeps_ten_acts_of_earlier_steps():
    table = remembering(replace(LINKED, step=20), map(history.place, range(1, 13)), "mama")
    assert (len(history.of(table, "mama").seen), history.of(table, "mama").horizon) == (10, history.place(2))


def test_the_more_links_there_are_the_fewer_acts_each_keeps():
    busy = remembering(LINKED, [history.place(LINKED.step)] * 50, "mama")
    guests = (Grant(f"guest {number}", "U3", None, 0) for number in range(8))
    crowded = remembering(replace(busy, grants=(*busy.grants, *guests)), [1])
    kept = [(len(history.of(table, "mama").seen), history.lap(table, "mama")) for table in (busy, crowded)]
    assert kept == [(50, 0), (20, 1)]


def test_a_links_acts_go_with_the_link():
    table = replace(remembering(LINKED, [1], "mama"), grants=())
    assert set(remembering(table, [2]).histories) == {history.UNLINKED}
