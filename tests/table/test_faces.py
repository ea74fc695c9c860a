from dataclasses import replace

import pytest

from chabudai.games.base import Refused
from chabudai.table import faces, lobby
from chabudai.table.faces import FACES, face_of
from chabudai.table.model import Grant
from tests.table.tables import GAMES, GRANDMA, MAMA, NOW, PAPA, ROBO, TARO, crowd, gathered


def seated(*players, at=None):
    return faces.for_everyone(replace(at or gathered(), players=players))


def shown(table):
    return [faces.of_player(table, player) for player in table.players]


def with_links(table, *players):
    return replace(table, grants=tuple(Grant(p.name, p.user_id, None, NOW + 1) for p in players))


def test_everyone_has_a_face_of_their_own_from_the_start():
    assert shown(seated(MAMA, TARO, ROBO, PAPA)) == [FACES[0], FACES[1], "🤖", FACES[2]]


def test_a_face_waits_for_someone_who_sits_out_and_goes_when_the_table_forgets_them():
    first = with_links(seated(MAMA, PAPA), MAMA, PAPA)
    second = seated(GRANDMA, PAPA, at=first)
    assert (face_of(second, "U1"), shown(second)) == (FACES[0], [FACES[2], FACES[1]])
    assert face_of(GAMES.as_of(second, NOW + 1), "U1") == faces.NOBODY


def test_a_face_that_someone_has_cannot_be_picked():
    table = seated(MAMA, PAPA)
    assert shown(faces.swap(table, FACES[0], "🚀")) == ["🚀", FACES[1]]
    for wanted in (FACES[1], "💩"):
        with pytest.raises(Refused):
            faces.swap(table, FACES[0], wanted)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_face_lasts_through_a_renaming(seat):
    table = faces.swap(faces.swap(seated(MAMA, TARO), FACES[0], "🌸"), FACES[1], "🚀")
    assert shown(faces.for_everyone(lobby.rename(table, seat, "はなこ"))) == ["🌸", "🚀"]


def test_where_faces_run_out_a_newcomer_gets_that_of_whoever_has_not_played_for_longest():
    guests = crowd(len(FACES) + 1)
    table = gathered()
    for count, guest in enumerate(guests, 1):
        table = seated(guest, at=with_links(table, *guests[:count]))
    assert [face_of(table, guest.user_id) for guest in guests] == [faces.NOBODY, *FACES[1:], FACES[0]]
    assert faces.for_everyone(table) is table
