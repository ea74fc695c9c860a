from dataclasses import replace

import pytest

from chabudai.table import history, stored_format
from chabudai.table.model import Owed, Seen
from chabudai.table.stored_format import FORMAT, NewerFormat
from tests.table.tables import GAMES, GRANDMA, MAMA, NOW, PAPA, dealt, gathered

TABLE = dealt("kazuate", (MAMA, PAPA, GRANDMA))


def read_back(table, games=GAMES):
    return stored_format.read(stored_format.write(table, GAMES), FORMAT, games)


def test_a_table_comes_back_whole_with_what_it_remembers_and_owes():
    table = history.forget_until(history.remember(TABLE, Seen("key", 7, "refused")), 6)
    table = replace(table, owed=(Owed("last_result", None, NOW, "key", 2, "ママの かち"),))
    assert repr(read_back(table)) == repr(table)


def test_an_event_on_record_takes_under_sixty_bytes():
    event = Seen("01JG8ZQ4X5M3N7P9R2S6T8V0WA", 1_798_772_400_000)
    one = history.remember(TABLE, event)
    assert (
        len(stored_format.write(history.remember(one, event), GAMES))
        < len(stored_format.write(one, GAMES)) + 60
    )


def test_a_game_for_other_seats_than_the_tables_is_damaged():
    with pytest.raises(ValueError, match="other seats"):
        read_back(replace(TABLE, players=TABLE.players[:2]))


def test_a_lobby_of_a_game_that_this_version_lacks_is_newer_and_not_damaged():
    with pytest.raises(NewerFormat):
        read_back(gathered("acorns"), {})
