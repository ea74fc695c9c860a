"""To the second: how long each thing lasts."""

import pytest

from chabudai.playground.clock import DAY
from chabudai.table import faces, lifetime
from chabudai.table.model import Expired, Table
from tests.table.tables import GAMES, NOW, dealt, gathered, won_by


def test_a_table_is_kept_a_year_from_its_last_use_and_one_with_only_refusals_a_day():
    assert lifetime.kept_until(gathered(), NOW + 9) == NOW + 365 * DAY
    assert lifetime.kept_until(Table("C1"), NOW) == NOW + DAY


@pytest.mark.parametrize(
    ("table", "days", "expired"),
    [
        (gathered(), 7, Expired("acorns", was_dealt=False)),
        (dealt(), 30, Expired("acorns", was_dealt=True)),
        (won_by(0), 30, None),
    ],
    ids=["lobby", "running", "finished"],
)
def test_what_is_left_alone_is_put_away_and_missed_only_if_unfinished(table, days, expired):
    assert GAMES.as_of(table, NOW + days * DAY - 1) == faces.for_everyone(table)
    after = GAMES.as_of(table, NOW + days * DAY)
    assert (after.activity, after.players, after.expired) == (None, (), expired)
    assert after.step == table.step + 1
    assert [entry.about for entry in after.owed] == (["expiry"] if expired else [])


def test_a_game_is_abandoned_after_a_day():
    assert [lifetime.is_abandoned(dealt(), NOW + seconds) for seconds in (DAY - 1, DAY)] == [False, True]
    assert not lifetime.is_abandoned(gathered(), NOW + DAY)
