"""What a command makes of a table, with nothing saved."""

from dataclasses import replace

import pytest

from chabudai.games.base import Refused
from chabudai.games.kazuate.options import AllowAdvice
from chabudai.service import commands as c
from chabudai.service import dispatch, moves
from chabudai.service.actor import Actor
from chabudai.service.snapshot import snapshot
from chabudai.table.lifetime import GRANT_LASTS
from chabudai.table.model import Table
from chabudai.web.snapshot import snapshot_json
from tests.games.acorns.rules import Gather
from tests.table.tables import GAMES, GRANDMA, MAMA, PAPA, TARO, crowd, dealt, gathered, with_match, won_by


@pytest.fixture
def after(desk):
    return lambda table, command: dispatch.decide(desk.request("U1"), table, [command])


def test_naming_another_game_keeps_the_seats_and_naming_the_same_one_changes_nothing(after):
    other = after(gathered(), c.OpenLobby("kazuate"))
    assert (other.lobby.game, other.players) == ("kazuate", (MAMA, PAPA))
    assert after(gathered(), c.OpenLobby("acorns")) == gathered()


@pytest.mark.parametrize("seated", [3, 4])
def test_naming_the_game_takes_the_last_seat_and_at_a_full_table_none(after, seated):
    assert len(after(gathered(players=crowd(seated)), c.OpenLobby("acorns")).players) == 4


def test_practice_seats_the_fewest_computers_and_looks_up_nothing(after, desk):
    desk.messenger.used = 0
    table = after(Table("U1", "practice"), c.OpenLobby("kazuate", "hard"))
    assert [player.level for player in table.players] == [None, "hard", "hard"]
    assert (table.match.may_push, table.bot_id) == (False, "")


@pytest.mark.parametrize(("used", "may_push"), [(19, True), (20, False)])
def test_a_deal_notes_the_bots_id_and_whether_its_hands_leave_room_for_drawn_cards(
    after, desk, used, may_push
):
    desk.messenger.used = used
    table = after(gathered(), c.Deal())
    assert (table.match.may_push, table.bot_id) == (may_push, "@bot")


@pytest.mark.parametrize("starter", range(3))
def test_the_next_seat_begins_the_rematch(after, starter):
    over = with_match(won_by(0, players=(MAMA, PAPA, GRANDMA)), starter=starter)
    assert after(over, c.Rematch("acorns")).match.starter == (starter + 1) % 3


def test_a_latecomer_may_take_the_last_seat_and_brings_their_size_of_text(after, desk):
    desk.store(Table("U1", "practice", large_text=True, used_at=int(desk.service.now())))
    table = after(dealt("omompakaru", crowd(5)), c.Join())
    assert (len(table.players), table.players[-1].large_text, table.lobby) == (6, True, None)


def test_a_seat_has_small_text_if_its_owners_size_cannot_be_read(after, desk):
    desk.store(Table("U1", "practice", large_text=True, used_at=int(desk.service.now())))
    desk.memory.items["table#U1"]["format"] = {"N": "99"}
    assert not after(gathered(players=(PAPA,)), c.Join()).players[1].large_text


def test_a_child_comes_back_only_by_their_own_name(after):
    left = after(dealt("omompakaru", (MAMA, PAPA, TARO)), c.LeaveSeats((2,)))
    assert [p.gone for p in after(left, c.AddChild("たろう")).players] == [False] * 3
    assert [p.gone for p in after(left, c.AddChild("はな")).players] == [False, False, True, False]


@pytest.mark.parametrize(("seat", "name"), [(1, "パパ"), (9, "?")])
def test_a_refusal_names_the_seat_that_is_someone_elses(seat, name):
    with pytest.raises(Refused) as caught:
        Actor("U1").require_seat(dealt(), seat)
    assert caught.value.details == {"name": name}


def test_a_move_before_the_deal_is_told_from_one_with_no_game(after):
    for table, reason in ((gathered(), "NOT_STARTED"), (Table("C1"), "NO_GAME")):
        with pytest.raises(Refused, match=reason):
            after(table, c.Play("acorns", 0, Gather()))


def test_skipping_with_no_name_spares_ones_own_seats_while_another_is_awaited():
    assert moves.seats_to_skip(GAMES, Actor("U1"), dealt(players=(MAMA, PAPA, TARO))) == (1,)


def test_only_the_seats_that_have_yet_to_move_could_make_a_move(after, desk):
    table = after(dealt(players=(MAMA, PAPA, TARO)), c.Play("acorns", 0, Gather()))
    assert moves.seats_that_could(desk.request("U1"), table, "acorns", Gather()) == (2,)


def test_choosing_the_defaults_again_leaves_no_options(after):
    off = after(Table("C1"), c.Configure("kazuate", AllowAdvice(False)))
    assert after(off, c.Configure("kazuate", AllowAdvice(True))).options == {}


def test_a_players_link_lasts_from_the_latest_move_whenever_they_ask_for_it(after):
    table = after(dealt(), c.GrantLink())
    assert [grant.expires_at for grant in table.grants] == [table.match.moved_at + GRANT_LASTS] * 2


def test_a_computer_may_think_for_a_moment_and_no_longer(desk):
    moment = desk.request("U1").moment()
    assert moment.has_time_to_think()
    desk.stopwatch.advance(1)
    assert not moment.has_time_to_think()


def test_a_childs_link_is_offered_moves_alone():
    seen = snapshot(GAMES, dealt(players=(MAMA, TARO)), Actor("U1", "grant", "たろう"))
    assert {type(command) for command in seen.commands} == {c.Play}


def test_a_full_lobby_offers_no_seat():
    seen = snapshot(GAMES, gathered(players=(MAMA, PAPA, GRANDMA, TARO)), Actor("U9"))
    assert {type(command) for command in seen.commands} & {c.Join, c.AddChild, c.OpenLobby} == {c.OpenLobby}


def test_an_empty_tables_page_shows_its_albums_winners_with_the_most_wins_first():
    table = GAMES.cleared(won_by(0, 1))
    table = GAMES.cleared(replace(won_by(1), album=table.album))
    shown = snapshot_json(snapshot(GAMES, table, Actor("U1")), {})
    assert shown["stage"] == "empty"
    assert [(it["name"], it["wins"]) for it in shown["album"]["winners"]] == [("パパ", 2), ("ママ", 1)]
