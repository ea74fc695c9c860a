"""Whatever a change leaves untold is told: by a board, a push, or the hourly round."""

import pytest

from tests.promises.rigs import Trouble, is_forgotten, pushes_to, typed
from tests.support import kazuate
from tests.support.family import Family, Heard
from tests.support.page import Page

FOR_GOOD = 1000


@pytest.fixture
def page(family):
    """ママ's, after a game that the group has seen the end of."""
    family.start("おもんぱかる")
    family.mama.says(f"ほんとうに おわる #{family.table.step}")
    return Page.of(family.mama)


def lobby_closed_in_the_group(family):
    family.mama.says("かずあて")
    family.mama.says("ぬける")


def pushed_to_the_group(family):
    return [
        Heard(call.messages) for call in family.line.calls_to("push") if call.json["to"] == family.group.id
    ]


@pytest.mark.parametrize(
    ("acts", "told"),
    [
        ([("open", "kazuate")], "かずあて"),
        ([("open", "kazuate"), ("open", "omompakaru")], "おもんぱかる"),
        ([("open", "kazuate"), ("end", None)], "おわり"),
    ],
    ids=["opened", "switched", "closed"],
)
def test_a_lobby_changed_on_the_page_is_untold_until_a_board_has_gone(family, page, acts, told):
    lobby_closed_in_the_group(family)
    for kind, game in acts:
        assert not page.state()["untold"]
        assert page.takes(kind, can_tell=True, **({"game": game} if game else {}))["tell_group"]
        assert page.state()["untold"]
        heard = family.mama.says(page.state()["share_text"])
    assert told in heard
    assert not page.state()["untold"]
    family.home.pass_hours(2)
    assert pushed_to_the_group(family) == []


@pytest.mark.parametrize(("computers", "pushes"), [(0, 1), (2, 0)])
def test_the_round_pushes_an_untold_lobby_once_if_it_still_needs_players(family, page, computers, pushes):
    lobby_closed_in_the_group(family)
    page.takes("open", game="kazuate")
    for _ in range(computers):
        page.takes("add_computer", choice="easy")
    family.home.pass_hours(3)
    assert [bool(heard.button("さんか")) for heard in pushed_to_the_group(family)] == [True] * pushes
    assert page.state()["untold"] is not bool(pushes)


def test_a_result_that_a_lobby_overtook_is_told_with_the_next_board_once(family):
    family.line.quota.used = 190
    kazuate.start_playing(family)
    winner, page = family.whose_turn(), Page.of(family.whose_turn())
    while family.awaited():
        seat, tile = kazuate.hidden_tiles(family)[0]
        page.takes("call", target=seat, animal=tile.animal, choice=tile.face)
    state = page.state()
    assert (
        page.post({"kind": "open", "game": "omompakaru", "seat": state["seat"]}, state["step"]).status == 200
    )
    told = family.mama.says("ようす").messages[0]["text"]
    assert ("まえの ゲーム" in told, winner.name in told) == (True, True)
    assert "まえの ゲーム" not in family.mama.says("ようす")


FORGETTING = {
    "in the 1:1 chat": lambda member: is_forgotten(member, privately=True),
    "on the page": lambda member: Page.of(member).takes("forget"),
}


@pytest.mark.parametrize("forget", FORGETTING.values(), ids=FORGETTING)
def test_forget_me_that_hands_the_turn_on_calls_the_next_player(family, forget):
    family.start("おもんぱかる")
    family.line.calls.clear()
    forget(family.whose_turn())
    assert [call.json["to"] for call in family.line.calls_to("push")] == [family.whose_turn().id]


@pytest.mark.parametrize("forget", FORGETTING.values(), ids=FORGETTING)
def test_forget_me_that_ends_the_game_tells_the_group_without_their_name(forget):
    family = Family(["ママ", "パパ"])
    family.start("おもんぱかる")
    forget(family.papa)
    family.home.pass_hours(2)
    (result,) = pushed_to_the_group(family)
    assert result.button("もういちど")
    assert "パパ" not in result


def test_forget_me_in_the_group_that_ends_the_game_says_so_for_free():
    family = Family(["ママ", "パパ"])
    family.start("おもんぱかる")
    assert is_forgotten(family.papa).button("もういちど")
    family.home.pass_hours(2)
    assert pushed_to_the_group(family) == []


@pytest.mark.parametrize(
    "fault", ["500", "rate_limit", "monthly_limit", "timeout", "timeout_after", "500_after"]
)
def test_a_reminder_whose_push_fails_comes_later_and_once(fault):
    trouble = Trouble()
    family = trouble.family
    family.start("おもんぱかる")
    family.line.calls.clear()
    trouble.at("push", *[fault] * FOR_GOOD)
    family.home.pass_hours(26)
    trouble.ends()
    family.home.pass_hours(1)
    assert len(pushes_to(family.whose_turn())) == 1
    family.home.pass_hours(72)
    assert len(pushes_to(family.whose_turn())) == 1


def test_a_reminder_that_the_quota_holds_back_comes_when_it_allows(family):
    family.start("おもんぱかる")
    family.line.calls.clear()
    family.line.quota.used = 190
    family.home.pass_hours(72)
    assert pushes_to(family.whose_turn()) == []
    family.line.quota.used = 0
    family.home.pass_hours(1)
    assert len(pushes_to(family.whose_turn())) == 1


@pytest.mark.parametrize("fault", ["timeout", "timeout_after"])
def test_when_line_hangs_at_a_deal_the_next_round_brings_every_hand_once(fault):
    trouble = Trouble()
    family = trouble.family
    family.gather("おもんぱかる")
    for call in ("reply", "push"):
        trouble.at(call, *[fault] * FOR_GOOD)
    assert family.home.deliver(typed(family.mama, "スタート")) == 200
    trouble.ends()
    for hours in (1, 20):
        family.home.pass_hours(hours)
        assert [len(pushes_to(member)) for member in family.members] == [1, 1, 1]
    assert all(member.pushed.link for member in family.members)


def test_a_hand_that_was_asked_for_meanwhile_is_not_pushed_as_well():
    trouble = Trouble()
    family = trouble.family
    trouble.at("push", *["500"] * FOR_GOOD)
    family.start("おもんぱかる")
    trouble.ends()
    family.papa.whispers("てふだ")
    family.home.pass_hours(2)
    assert [len(pushes_to(member)) for member in family.members] == [1, 0, 1]


def test_someone_who_has_seen_their_turn_at_the_page_is_not_called(family):
    family.start("おもんぱかる")
    Page.of(family.whose_turn()).takes("hint_and_answer", text="まるい", can_tell=True)
    family.home.clock.advance(20)
    Page.of(family.whose_turn()).poll()
    family.line.calls.clear()
    family.home.pass_hours(3)
    assert family.line.calls_to("push") == []


def test_a_group_that_the_passphrase_shuts_out_gets_no_push_until_it_gives_it(family):
    family.start("おもんぱかる")
    family.home.redeploy(passphrase="ひらけごま")
    family.line.calls.clear()
    family.home.deliver(family.line.events.member_left(family.group, family.whose_turn().person))
    family.home.pass_hours(48)
    assert family.line.calls_to("push") == []
    family.whose_turn().says("あいことば ひらけごま")
    family.home.pass_hours(1)
    assert len(pushes_to(family.whose_turn())) == 1
