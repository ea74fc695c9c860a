"""A move on the page has no reply token, so the group is told later, and only when someone needs it."""

from urllib.parse import unquote

import pytest

from chabudai.playground.clock import HOUR
from tests.promises.rigs import Trouble, pushes_to, typed
from tests.support import kazuate
from tests.support.family import Family, Heard
from tests.support.page import Page


def hint(family, pages, **how):
    return pages[family.whose_turn()].takes("hint_and_answer", text="まるい", **how)


def everyone_comes(pages):
    for page in pages.values():
        page.poll()


def everyone_goes(family):
    family.home.clock.advance(60)


def pushes(family, to=None):
    """Those after the deal, as whom each went to."""
    calls = [call for call in family.line.calls_to("push") if call.status == 200][len(family.members) :]
    return [call for call in calls if to is None or call.json["to"] == to.id]


def shares(heard):
    return [unquote(action["uri"]) for action in heard.actions if "/R/share" in action.get("uri", "")]


def test_while_everyone_awaited_is_at_the_page_nothing_is_sent(family, pages):
    everyone_comes(pages)
    family.line.calls.clear()
    for _ in range(4):
        answer = hint(family, pages, can_tell=True)
        assert (answer["untold"], answer["tell_group"]) == (False, False)
    assert family.line.calls == []


def test_with_liff_the_movers_tap_brings_a_board_for_free(family, pages):
    mover = family.whose_turn()
    answer = hint(family, pages, can_tell=True)
    assert (answer["tell_group"], answer["untold"], pushes(family)) == (True, True, [])
    board = mover.says(answer["share_text"])
    assert "まるい" in board
    assert not pages[mover].state()["untold"]
    everyone_goes(family)
    family.home.pass_hours(3)
    assert pushes(family) == []


def test_the_board_that_tells_of_a_wait_calls_on_whoever_is_awaited_once(family, pages):
    def mentioned(heard):
        people = (one for message in heard.messages for one in message.get("substitution", {}).values())
        return [one["mentionee"]["userId"] for one in people]

    hint(family, pages, can_tell=True)
    assert mentioned(family.mama.says("ようす")) == [family.whose_turn().id]
    assert not family.line.calls_to("reply")[-1].notification_disabled
    assert mentioned(family.mama.says("ようす")) == []


def test_without_liff_the_awaited_person_alone_is_called_with_what_happened(family, pages):
    mover = family.whose_turn()
    hint(family, pages)
    (call,) = pushes(family)
    heard, awaited = Heard(call.messages), family.whose_turn()
    assert (call.json["to"], call.notification_disabled) == (awaited.id, False)
    assert "まるい" in heard
    assert heard.link.endswith(pages[awaited].token)
    assert shares(heard) == ["https://line.me/R/share?text=ようす"]
    assert pages[mover].state()["untold"], "A push can fail unseen"
    pages[awaited].poll()
    assert not pages[mover].state()["untold"]


def test_a_wait_is_pushed_once_however_often_the_move_comes_or_the_hours_pass(family, pages):
    page, state = pages[family.whose_turn()], pages[family.whose_turn()].state()
    offer = next(offer for offer in state["offers"] if offer["kind"] == "hint_and_answer") | {
        "text": "まるい"
    }
    for _ in range(2):
        page.post(offer, state["step"], key="the same key")
    page.takes("word", text="りんご")
    family.home.pass_hours(22)
    assert len(pushes(family)) == 1


def test_a_challenge_calls_only_those_who_are_not_here(family, pages):
    challenger, away = family.whose_turn(), family.someone_else()
    everyone_comes({member: page for member, page in pages.items() if member is not away})
    pages[challenger].takes("challenge")
    assert [call.json["to"] for call in pushes(family)] == [away.id]


def test_the_hourly_round_calls_someone_who_closed_the_page_while_awaited(family, pages):
    everyone_comes(pages)
    hint(family, pages)
    family.home.pass_hours(2)
    assert [call.json["to"] for call in pushes(family)] == [family.whose_turn().id]
    assert Heard(pushes(family)[0].messages).link


def test_the_hourly_round_tries_again_when_line_failed():
    trouble = Trouble()
    family = trouble.family
    family.start("おもんぱかる")
    trouble.at("push", *["500"] * 3)
    hint(family, {member: Page.of(member) for member in family.members})
    assert pushes(family) == []
    family.home.pass_hours(2)
    assert len(pushes(family)) == 1


def test_a_board_that_line_refused_has_told_nobody():
    trouble = Trouble()
    family = trouble.family
    family.start("おもんぱかる")
    page = Page.of(family.whose_turn())
    page.takes("challenge", can_tell=True)
    trouble.at("reply", "500")
    family.home.deliver(typed(family.mama, "ようす"))
    assert page.state()["untold"]


@pytest.mark.parametrize(("used", "called"), [(139, 1), (140, 0), (200, 0)])
def test_on_the_first_of_the_month_a_call_must_leave_sixty_of_the_quota_as_it_is_now(
    family, pages, used, called
):
    family.line.quota.used = used
    answer = hint(family, pages)
    assert len(pushes(family)) == called
    assert answer["untold"]
    assert unquote(answer["share_url"]) == "https://line.me/R/share?text=ようす"


@pytest.mark.parametrize(("used", "reminded"), [(140, 1), (141, 0)])
def test_a_reminder_on_the_next_day_must_leave_one_fewer(family, pages, used, reminded):
    family.line.quota.used = used
    family.home.pass_hours(24)
    assert len(pushes(family)) == reminded


def test_calls_obey_the_reminders_setting(family, pages):
    family.mama.says("おしらせ オフ")
    hint(family, pages)
    family.home.pass_hours(3)
    assert pushes(family) == []


@pytest.mark.parametrize("can_tell", [False, True])
def test_a_call_at_night_waits_for_the_morning_and_then_rings(family, pages, can_tell):
    family.home.clock.advance(11 * HOUR)
    assert hint(family, pages, can_tell=can_tell)["untold"]
    family.home.pass_hours(8)
    assert pushes(family) == []
    family.home.pass_hours(1)
    assert [call.notification_disabled for call in pushes(family)] == [False]


def test_every_wait_of_a_long_game_gets_its_call(family, pages):
    for _ in range(13):
        everyone_goes(family)
        hint(family, pages)
    assert len(pushes(family)) == 13


def test_a_visit_after_the_wait_began_settles_its_call(family, pages):
    hint(family, pages, can_tell=True)
    family.home.clock.advance(1)
    pages[family.whose_turn()].poll()
    family.home.pass_hours(3)
    assert pushes(family) == []


def test_the_result_is_pushed_to_the_group_once_even_with_everyone_here(family, pages):
    everyone_comes(pages)
    used = family.line.quota.used
    assert not pages[family.mama].takes("end")["untold"]
    family.home.pass_hours(2)
    (result,) = pushes(family)
    assert (result.json["to"], family.line.quota.used) == (family.group.id, used + 3)
    assert Heard(result.messages).button("もういちど")
    assert not pages[family.papa].state()["untold"]


def test_with_no_quota_the_result_stays_untold_until_someone_shares_it(family, pages):
    family.line.quota.used = 150
    assert pages[family.mama].takes("end")["untold"]
    assert pages[family.papa].state()["untold"]
    family.papa.says("ようす")
    assert not pages[family.papa].state()["untold"]


def test_a_result_that_a_rematch_overtook_is_told_with_the_next_board_once(family):
    family.line.quota.used = 150
    kazuate.start_playing(family)
    winner, page = family.whose_turn(), Page.of(family.whose_turn())
    while family.awaited():
        seat, tile = kazuate.hidden_tiles(family)[0]
        page.takes("call", target=seat, animal=tile.animal, choice=tile.face)
    page.takes("again")
    assert winner.name in family.mama.says("ようす").messages[0]["text"]
    assert "まえの ゲーム" not in family.mama.says("ようす")


def test_a_group_may_choose_to_hear_of_every_turn_where_that_is_free(liff_family):
    family = liff_family
    family.start("おもんぱかる")
    pages = {member: Page.of(member) for member in family.members}
    family.mama.says("せってい")
    family.mama.taps("じっきょう オン")
    everyone_comes(pages)
    assert hint(family, pages, can_tell=True)["tell_group"]
    assert not hint(family, pages)["tell_group"]
    assert pushes(family) == []


def test_a_drawn_card_is_pushed_only_to_someone_not_at_the_page(family, pages):
    everyone_comes(pages)
    hint(family, pages)
    in_the_chat = family.whose_turn()
    in_the_chat.says("ヒント 1 まるい")
    assert pushes(family) == []
    everyone_goes(family)
    away = family.whose_turn()
    away.says("ヒント 1 まるい")
    assert [call.json["to"] for call in pushes(family)] == [away.id]


def test_drawn_cards_were_decided_at_the_deal_so_a_hint_asks_line_nothing(family, pages):
    family.line.quota.used = 150
    family.line.calls.clear()
    for _ in range(3):
        family.whose_turn().says("ヒント 1 まるい")
    assert sorted(call.kind for call in family.line.calls) == ["push"] * 3 + ["reply"] * 3


def test_the_last_ready_sends_nothing_in_its_owners_name(family):
    family.start("かずあて")
    pages = [Page.of(member) for member in family.members]
    answers = []
    for page in pages:
        everyone_goes(family)
        answers.append(page.takes("ready", can_tell=True))
    assert [answer["tell_group"] for answer in answers] == [False] * 3
    starter = family.whose_turn()
    assert len(pushes_to(starter)) == (1 if starter is family.grandma else 2)


def test_in_the_private_chat_every_ready_gets_the_same_button(family):
    family.start("かずあて", "こども たろう")
    names = [player.name for player in family.table.players]
    heard = [family.member_at(seat).whispers(f"{names[seat]} じゅんびOK") for seat in range(4)]
    assert [shares(reply) for reply in heard] == [["https://line.me/R/share?text=ようす"]] * 4


def test_the_sender_of_the_last_word_gets_the_button_and_the_hourly_round_catches_the_rest(family, pages):
    challenger = family.whose_turn()
    challenger.says("チャレンジ")
    assert [len(shares(member.whispers("りんご"))) for member in family.members] == [0, 0, 1]
    family.home.pass_hours(2)
    assert [call.json["to"] for call in pushes(family)] == [challenger.id]


def test_a_player_who_never_opens_the_page_shares_a_game_with_those_who_do():
    family = Family()
    family.line.quota.used = 200
    kazuate.start_playing(family)
    pages = {member: Page.of(member) for member in (family.mama, family.papa)}
    while family.awaited():
        if (mover := family.whose_turn()) is family.grandma:
            assert not pages[family.mama].state()["untold"]
            family.latest_buttons().button(f"#{family.table.step}")
            mover.taps("めくる") if family.state.phase.kind == "picking" else kazuate.miss(family)
            continue
        everyone_comes(pages)
        kind = "flip" if family.state.phase.kind == "picking" else "call"
        offer = next(offer for offer in pages[mover].state()["offers"] if offer["kind"] == kind)
        answer = pages[mover].takes(kind, **({"choice": offer["choices"][0]} if kind == "call" else {}))
        if answer["untold"]:
            mover.says(answer["share_text"])
    assert family.table.players[family.state.phase.winner].name in family.latest_buttons()


def test_a_call_begins_with_what_happened_and_repeats_nothing_from_before_ones_last_hint(family, pages):
    def topic_is_won_with(word):
        for _ in pages:
            family.home.clock.advance(3600)
            mover = family.whose_turn()
            hint(family, pages)
            pages[mover].takes("word", text=word)
        family.home.clock.advance(3600)
        challenger = family.whose_turn()
        for kind in ("challenge", "reveal"):
            pages[challenger].takes(kind)
        return challenger

    topic_is_won_with("りんご")
    challenger = topic_is_won_with("きりん")
    hint(family, pages)
    call = Heard(pushes(family)[-1].messages)
    outcome, latest, *_ = call.messages[-1]["altText"].splitlines()
    assert (outcome.startswith("そろった！"), outcome.endswith("きりん")) == (True, True)
    assert (latest.startswith(f"💬 {challenger.name}の ヒント"), latest.endswith("まるい")) == (True, True)
    assert "りんご" not in call


def test_a_call_to_kazuate_begins_with_the_move_that_was_missed():
    family = Family()
    kazuate.start_playing(family)
    mover, (seat, tile) = family.whose_turn(), kazuate.hidden_tiles(family)[0]
    page = Page.of(mover)
    offer = {"kind": "call", "target": seat, "animal": tile.animal, "choice": tile.face}
    page.post(offer | {"seat": family.seat_of(mover)}, family.table.step)
    page.takes("defend")
    hit, defence, *_ = family.whose_turn().pushed.messages[-1]["altText"].splitlines()
    assert (mover.name in hit, "あたり" in hit, mover.name in defence) == (True, True, True)
