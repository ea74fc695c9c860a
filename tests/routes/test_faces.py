"""Everyone has a face from the start, and changing it disturbs nobody."""

from dataclasses import replace

from chabudai.playground.page_adapter import find_offer
from chabudai.table.faces import FACES, NOBODY
from chabudai.table.model import Album, Member
from tests.support import omompakaru
from tests.support.family import Family
from tests.support.page import Page


def faces(page):
    return {player["name"]: player["face"] for player in page.state()["players"]}


def pick(page, name, choice):
    state = page.state()
    offer = find_offer(state["offers"], "face", face=faces(page)[name])
    return page.post(offer | {"choice": choice}, state["step"])


def playing():
    family = Family(public_url="https://example.com")
    family.start("おもんぱかる", "こども たろう")
    return family, Page.of(family.mama), Page.of(family.papa)


def test_a_new_face_is_on_every_page_and_leaves_the_turn_alone():
    family, mama, papa = playing()
    step, pushes = family.table.step, family.line.quota.used
    assert len(set(faces(papa).values()) & set(FACES)) == 4
    assert pick(mama, "たろう", "🚀").status == 200
    assert (faces(papa)["たろう"], family.table.step, family.line.quota.used) == ("🚀", step, pushes)


def test_a_face_can_be_picked_however_far_the_game_has_gone_meanwhile():
    family, mama, _ = playing()
    state = mama.state()
    omompakaru.give_hint(family)
    assert mama.post(find_offer(state["offers"], "face") | {"choice": "🌸"}, state["step"]).status == 200
    assert faces(mama)["ママ"] == "🌸"


def test_of_two_who_want_one_face_the_second_is_told():
    _, mama, papa = playing()
    state = papa.state()
    pick(mama, "ママ", "👑")
    answer = papa.post(find_offer(state["offers"], "face") | {"choice": "👑"}, state["step"])
    assert (answer.status, "ほかの ひと" in answer.json["message"]) == (409, True)
    assert "👑" not in find_offer(answer.json["offers"], "face")["choices"]


def test_a_childs_link_changes_their_own_face_and_no_other():
    family, mama, _ = playing()
    taro = Page(family.home, mama.child_link(3).json["url"])
    assert pick(taro, "たろう", "🚂").status == 200
    before, state = faces(mama), taro.state()
    for name in ("ママ", "パパ"):
        offer = {"kind": "face", "face": before[name], "choice": "🍙"}
        assert taro.post(offer, state["step"]).status == 409
    assert (faces(mama), before["たろう"]) == (before, "🚂")


def test_a_childs_face_lasts_into_the_next_game_and_through_a_new_name():
    family, mama, _ = playing()
    pick(mama, "たろう", "🚀")
    mama.takes("end")
    family.papa.says("かずあて")
    assert "🚀 たろう" in family.mama.says("こども たろう")
    state = mama.state()
    mama.post(find_offer(state["offers"], "rename") | {"text": "たーくん"}, state["step"])
    assert faces(mama)["たーくん"] == "🚀"


def test_a_renamed_child_keeps_their_face_and_their_wins_in_the_album():
    family, mama, _ = playing()
    pick(mama, "たろう", "🚀")
    won = Album(members=(Member(1, family.mama.id, True, "たろう", wins=2),))
    family.home.store(replace(family.table, album=won))
    assert mama.post({"kind": "rename", "whose": 3, "text": "たーくん"}, family.table.step).status == 200
    assert mama.state()["album"]["winners"] == [{"name": "たーくん", "face": "🚀", "wins": 2}]


def test_a_face_goes_along_to_a_practice_game():
    family, mama, _ = playing()
    pick(mama, "ママ", "🌻")
    assert Page(family.home, mama.takes("practice")["token"]).state()["players"][0]["face"] == "🌻"


def test_faces_are_erased_with_their_owner():
    family, mama, papa = playing()
    pick(mama, "ママ", "🌻")
    pick(mama, "たろう", "🚀")
    mama.takes("forget")
    assert list(faces(papa).values()).count(NOBODY) == 2
    assert {face for _, face in family.table.faces} == {faces(papa)["パパ"], faces(papa)["ばあば"]}
