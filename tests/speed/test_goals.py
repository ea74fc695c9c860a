"""The bench's arithmetic and verdicts, on made-up figures."""

import pytest

from bench.speed.container import Remains
from bench.speed.goals import IN_GROUP, IN_PRIVATE, judge
from bench.speed.measuring import Figures
from bench.speed.runs import Cold, Warm
from bench.speed.wire import Call, Traffic

LEAN = Remains(60_000_000, frozenset(), frozenset())
WITH_DICTIONARY = LEAN._replace(open_files=frozenset({"readings.sqlite"}))


def cold(seconds, waited=0.0, remains=LEAN):
    return [Cold(seconds, waited, IN_GROUP, remains)]


@pytest.fixture
def figures():
    """Each just meets its goal, on a machine twice as fast as the slow one."""
    return Figures(
        cold={"stock": cold(1.65), "hint": cold(0.54), "call": cold(0.54)},
        slowest={"deal": cold(1.29, waited=0.6), "reveal": cold(1.0, remains=WITH_DICTIONARY)},
        warm={
            **{kind: [Warm(0.0099, IN_GROUP)] for kind in ("hint", "call")},
            **{kind: [Warm(0.0099, IN_PRIVATE)] for kind in ("word", "ready")},
            "chatter": [Warm(0.001, ())],
        },
        crowded={1000: [Warm(0.005, IN_GROUP)]},
        after_warm=LEAN,
    )


def missed(figures):
    return [row.measure.strip() for rows in judge(figures).values() for row in rows if not row.met]


def test_figures_just_within_their_goals_pass(figures):
    assert missed(figures) == []


@pytest.mark.parametrize(
    ("part", "kind", "runs", "measure"),
    [
        ("cold", "call", cold(0.55), "Kazuate call"),
        ("slowest", "deal", cold(1.31, waited=0.6), "deal to 6 phones"),
        ("warm", "word", [Warm(0.0101, IN_PRIVATE)], "Omompakaru word, 1:1"),
        ("warm", "hint", [Warm(0.005, IN_GROUP), Warm(0.005, IN_PRIVATE)], "calls"),
        ("warm", "chatter", [Warm(0.001, ("GetItem",))], "chatter in the group"),
        ("crowded", 1000, [Warm(0.005, ("Scan", "PutItem", "reply"))], "a hint with 1,000 other tables"),
        ("slowest", "deal", cold(0.5, remains=LEAN._replace(peak_bytes=128_000_000)), "peak"),
        ("cold", "hint", cold(0.5, remains=WITH_DICTIONARY), "dictionary imported or opened by"),
        ("slowest", "reveal", cold(0.5), "dictionary imported or opened by"),
    ],
)
def test_a_figure_just_past_its_goal_is_a_miss(figures, part, kind, runs, measure):
    getattr(figures, part)[kind] = runs

    assert missed(figures) == [measure]


@pytest.mark.parametrize(("starts", "waits"), [([], 0), ([0, 1.5, 3], 3), ([0, 2, 2.1, 2.2], 2)])
def test_calls_made_side_by_side_count_as_one_wait(starts, waits):
    assert Traffic(delay=1, calls=[Call("push", began) for began in starts]).waited == waits
