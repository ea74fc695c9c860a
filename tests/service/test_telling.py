"""Who is missed, and when the mover's own word should bring a board."""

from dataclasses import replace

import pytest

from chabudai.service import telling
from chabudai.service.change import Change
from chabudai.table.model import Grant
from chabudai.table.notices import Awaited
from tests.promises.rigs import Trouble
from tests.support.page import Page
from tests.table.tables import GAMES, GRANDMA, MAMA, NOW, PAPA, dealt, with_match, with_telling

GRANTS = tuple(Grant(user_id, user_id, None, 0) for user_id in ("U1", "U2", "U3"))


def untold(table):
    return with_telling(replace(table, grants=GRANTS), wait=2, began_at=NOW)


@pytest.mark.parametrize(
    ("table_id", "steps", "notices", "tells"),
    [
        ("C1", 1, (), True),
        ("C1", 0, (Awaited((0,)),), True),
        ("C1", 0, (), False),
        ("U1", 0, (Awaited((0,)),), False),
    ],
    ids=["a new turn", "a new wait", "neither", "practice"],
)
def test_the_mover_tells_only_of_something_new_and_never_in_practice(table_id, steps, notices, tells):
    before = replace(untold(dealt(table_id=table_id)), commentary=True)
    change = Change(before, replace(before, step=before.step + steps), notices)
    assert telling.mover_should_tell(GAMES, change, {}, NOW) == tells


def test_while_tiles_are_arranged_someone_who_is_ready_is_missed_like_anyone_else():
    table = untold(dealt("kazuate", (MAMA, PAPA, GRANDMA)))
    state = table.match.state
    table = with_match(table, state=replace(state, phase=replace(state.phase, ready=(0,))))
    assert telling.needs_telling(GAMES, table, {"U2": NOW, "U3": NOW}, NOW)


def test_nobody_misses_a_seat_that_is_no_ones():
    table = replace(untold(dealt()), players=(MAMA, replace(PAPA, user_id=None)))
    assert not telling.needs_telling(GAMES, table, {"U1": NOW}, NOW)


def test_a_challenge_that_calls_several_stops_at_the_games_tenth_call(family):
    family.start("おもんぱかる")
    family.home.store(with_match(family.table, telling=replace(family.table.match.telling, calls=9)))
    page, used = Page.of(family.whose_turn()), family.line.quota.used
    page.takes("challenge")
    assert (family.line.quota.used - used, family.table.match.telling.calls) == (1, 10)


def test_a_result_whose_push_failed_is_still_untold_on_the_page():
    trouble = Trouble()
    trouble.family.start("おもんぱかる")
    trouble.at("push", *["500"] * 5)
    assert Page.of(trouble.family.mama).takes("end")["untold"]
