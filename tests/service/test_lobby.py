import pytest

from chabudai.games.base import Refused
from chabudai.service import commands as c
from tests.games.acorns.rules import Gather


def names(desk):
    return [player.name for player in desk.table.players]


@pytest.fixture
def lobby(desk):
    desk.gather()
    return desk


def test_a_seat_may_be_given_any_name_but_anothers(lobby):
    mama = lobby.people[0]
    lobby.send(mama, c.Rename("じろう", 2))
    lobby.send(mama, c.Rename("ママ"))
    with pytest.raises(Refused, match="NAME_TAKEN"):
        lobby.send(mama, c.Rename("パパ"))
    assert names(lobby) == ["ママ", "パパ", "じろう"]


def test_a_deal_can_be_taken_back_until_its_first_turn_ends(lobby):
    mama, papa, _ = lobby.people
    lobby.send(mama, c.Deal())
    lobby.send(papa, c.TakeBackDeal())
    assert (lobby.table.lobby.game, names(lobby)) == ("acorns", ["ママ", "パパ", "たろう"])
    lobby.send(mama, c.Deal())
    for who, seat in ((mama, 0), (papa, 1), (mama, 2)):
        lobby.send(who, c.Play("acorns", seat, Gather()))
    with pytest.raises(Refused, match="ALREADY_PLAYING"):
        lobby.send(papa, c.TakeBackDeal())
    lobby.send(mama, c.EndGame())
    with pytest.raises(Refused, match="GAME_OVER"):
        lobby.send(papa, c.TakeBackDeal())


@pytest.mark.parametrize(("computers", "staying"), [(3, 3), (4, 3)])
def test_an_onlookers_rematch_unseats_the_last_computer_and_only_at_a_full_table(desk, computers, staying):
    mama, papa, _ = desk.people
    desk.send(mama, c.OpenLobby("kazuate"))
    for _ in range(computers):
        desk.send(mama, c.AddComputer("easy"))
    seated = names(desk)
    desk.send(mama, c.Deal())
    desk.send(mama, c.EndGame())
    desk.send(papa, c.Rematch("kazuate"))
    assert names(desk) == [*seated[: 1 + staying], "パパ"]


def test_a_persons_size_of_text_goes_to_their_own_seats_alone(lobby):
    lobby.send(lobby.people[0], c.SizeSeats(is_large=True))
    assert [player.large_text for player in lobby.table.players] == [True, False, True]


def test_someone_who_leaves_the_group_leaves_its_lobby(lobby):
    lobby.send(None, c.MembersLeft((lobby.people[0],)))
    assert names(lobby) == ["パパ"]
