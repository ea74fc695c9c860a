"""Taking and leaving seats, before and during a game, and what that does to the step."""

from dataclasses import replace

import pytest

from chabudai.games.base import End, Refused
from chabudai.table import arrivals, erasure, lobby, match
from chabudai.table.model import Expired, Lobby, Owed, Player
from chabudai.table.reasons import Reason
from tests.games.acorns.rules import Gather
from tests.table.tables import (
    GAMES,
    GRANDMA,
    MAMA,
    NOW,
    PAPA,
    ROBO,
    SENT_AT,
    TARO,
    crowd,
    dealt,
    gathered,
    moment,
    with_match,
    won_by,
)

ACORNS, KAZUATE, OMOMPAKARU = (GAMES[name] for name in ("acorns", "kazuate", "omompakaru"))


def refusal_of(call, *arguments):
    with pytest.raises(Refused) as caught:
        call(*arguments)
    return caught.value.reason, caught.value.details


@pytest.mark.parametrize(("rules", "seated"), [(KAZUATE, (MAMA, ROBO)), (ACORNS, (MAMA,))])
def test_a_new_lobby_seats_those_who_can_play_and_begins_a_turn(rules, seated):
    before = replace(gathered(), expired=Expired("acorns", True))
    after = lobby.open_lobby(before, rules, (MAMA, replace(PAPA, gone=True), ROBO), 5, 6)
    assert after == replace(
        gathered(), activity=Lobby(rules.name, 5), players=seated, step=2, turn_began_at=6
    )


@pytest.mark.parametrize(("player", "steps"), [(GRANDMA, 0), (ROBO, 1)])
def test_a_new_seat_renews_the_lobby_and_only_a_computers_is_a_step(player, steps):
    after = lobby.seat(gathered("kazuate"), KAZUATE, player, NOW + 5)
    assert (after.players[-1], after.lobby.moved_at, after.step) == (player, NOW + 5, 1 + steps)


def test_leaving_a_lobby_is_a_step_since_the_other_seats_move_up():
    after = lobby.unseat(gathered(players=(MAMA, PAPA, TARO)), (1,))
    assert (after.players, after.step) == ((MAMA, TARO), gathered().step + 1)


def test_a_refusal_over_the_number_of_seats_names_the_number():
    full = dealt("omompakaru", crowd(6))
    assert refusal_of(lobby.seat, gathered(players=crowd(4)), ACORNS, MAMA, NOW) == (
        Reason.TABLE_FULL,
        {"limit": 4},
    )
    assert refusal_of(arrivals.join_late, full, OMOMPAKARU, MAMA, NOW) == (Reason.TABLE_FULL, {"limit": 6})
    assert refusal_of(dealt, "acorns", crowd(1)) == (Reason.TOO_FEW, {"fewest": 2})
    assert refusal_of(dealt, "acorns", crowd(5)) == (Reason.TOO_MANY, {"limit": 4})
    assert len(dealt("acorns", crowd(4)).players) == 4


def test_a_nickname_is_kept_for_the_twenty_people_who_chose_one_last_and_for_no_child():
    table = gathered(players=(*crowd(21), TARO))
    for seat in (*range(20), 0, 20, 21):
        table = lobby.rename(table, seat, f"new {seat}")
    assert table.nicknames == tuple((f"U-{seat}", f"new {seat}") for seat in (*range(2, 20), 0, 20))
    assert [player.name for player in table.players] == [f"new {seat}" for seat in range(22)]


def test_a_deal_is_one_step_and_begins_a_turn():
    table = match.deal(gathered(), ACORNS, moment(later=5), may_push=True, starter=1)
    assert (table.step, table.turn_began_at) == (2, SENT_AT + 5000)
    assert (table.match.dealt_at_step, table.match.moved_at) == (2, NOW + 5)
    assert (table.match.starter, table.match.may_push) == (1, True)


def test_only_the_move_that_ends_a_turn_is_a_step():
    table = dealt()
    first = match.play(table, ACORNS, 0, Gather(), moment(later=5))
    second = match.play(first, ACORNS, 1, Gather(), moment(later=9))
    assert [(t.step, t.turn_began_at, t.match.moved_at) for t in (first, second)] == [
        (2, SENT_AT, NOW + 5),
        (3, SENT_AT + 9000, NOW + 9),
    ]


@pytest.mark.parametrize(("starter", "staying", "following"), [(0, "012", 1), (2, "012", 0), (0, "02", 1)])
def test_a_rematch_is_begun_by_the_next_who_is_still_there(starter, staying, following):
    before = with_match(dealt(players=crowd(3)), starter=starter)
    after = gathered(players=tuple(player for player in crowd(3) if player.name in staying))
    assert match.next_starter(before, after) == following


def test_a_computer_plays_on_for_a_leaver_until_they_come_back():
    left = match.leave(dealt("kazuate", (MAMA, PAPA, GRANDMA)), KAZUATE, (1,), moment())
    assert left.players == (MAMA, replace(PAPA, gone=True, level="normal"), GRANDMA)
    assert [arrivals.seats_left_by(left, GAMES, who) for who in ("U1", "U2", None)] == [(), (1,), ()]
    back = arrivals.come_back(left, KAZUATE, (1,), NOW + 5)
    assert (back.players, back.step, back.match.moved_at) == ((MAMA, PAPA, GRANDMA), left.step, NOW + 5)


def test_coming_back_brings_no_other_leaver_back_and_makes_no_computer_a_person():
    left = match.leave(dealt("kazuate", (MAMA, PAPA, GRANDMA, ROBO)), KAZUATE, (1, 2), moment())
    assert arrivals.come_back(left, KAZUATE, (1,), NOW).players == (MAMA, PAPA, *left.players[2:])


def test_a_seat_cannot_be_taken_back_in_a_game_that_has_no_way_back_or_is_over():
    running = match.leave(dealt(players=(MAMA, PAPA, GRANDMA)), ACORNS, (1,), moment())
    ended = match.play(dealt("kazuate", (MAMA, PAPA, GRANDMA)), KAZUATE, 0, End(), moment())
    ended = match.leave(ended, KAZUATE, (1,), moment())
    assert ended.players[1] == replace(PAPA, gone=True)
    assert [arrivals.seats_left_by(table, GAMES, "U2") for table in (running, ended)] == [(), ()]


def test_coming_back_to_a_game_that_ended_for_want_of_players_is_a_step():
    cut_short = match.leave(dealt("omompakaru"), OMOMPAKARU, (1,), moment())
    assert arrivals.seats_left_by(cut_short, GAMES, "U2") == (1,)
    assert arrivals.come_back(cut_short, OMOMPAKARU, (1,), NOW).step == cut_short.step + 1


def forget(table, user_id):
    return erasure.forget(table, GAMES, user_id, moment(), lambda taken: f"{max(taken, key=len)}!")


def test_someone_forgotten_leaves_seats_that_are_nobodys_each_with_a_name_of_its_own():
    table = replace(won_by(0, players=(MAMA, PAPA, TARO)), nicknames=(("U1", "はは"), ("U2", "ちち")))
    after = forget(table, "U1")
    assert after.players == (Player("たろう!", None, gone=True), PAPA, Player("たろう!!", None, gone=True))
    assert after.nicknames == (("U2", "ちち"),)


@pytest.mark.parametrize(("who", "is_kept"), [("U1", False), ("U9", True)])
def test_the_last_games_result_goes_with_anyone_whom_it_may_name(who, is_kept):
    result = Owed("last_result", None, NOW, text="ママ won.")
    table = replace(dealt(players=(MAMA, PAPA, GRANDMA)), owed=(result,))
    assert (result in forget(table, who).owed) is is_kept
