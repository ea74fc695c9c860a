"""A request that changed nothing changes nothing when it comes again. One that was never handled counts."""

import pytest

from chabudai.playground.clock import DAY
from chabudai.playground.line import BOT
from tests.promises.rigs import Trouble, a_hint, expire, log_lines, remembered, typed
from tests.support.family import Family
from tests.support.omompakaru import give_hint
from tests.support.page import Page


@pytest.fixture(params=[False, True], ids=["duplicate", "redelivery"])
def changes_nothing(request):
    def check(family, event):
        before = family.home.stored()
        assert family.home.deliver(event, redelivery=request.param) == 200
        return family.home.stored() == before

    return check


def handled(member, words, privately=False):
    event = typed(member, words, privately=privately)
    assert member.family.home.deliver(event) == 200
    return event


def challenged(family, *commands):
    family.start("おもんぱかる", *commands)
    family.whose_turn().says("チャレンジ")


def rename(family, times):
    for n in range(times):
        family.mama.says(BOT, f" なまえ mama{n}")
        assert family.table.players[0].name == f"mama{n}"


@pytest.mark.parametrize("words", ["せーの", "せーの！", "せーのー😀", "reveal"])
def test_an_early_reveal_does_not_reveal_once_the_words_are_in(family, changes_nothing, words):
    challenged(family)
    early = handled(family.mama, words)
    for member in family.members:
        member.whispers("りんご")
    assert changes_nothing(family, early)


def test_an_early_start_does_not_deal_once_there_are_enough(family, changes_nothing):
    family.mama.says("かずあて")
    early = handled(family.mama, "スタート")
    for member in (family.papa, family.grandma):
        member.says("さんか")
    assert changes_nothing(family, early)


@pytest.mark.parametrize("words", ["さんか", "はいる", "かずあて"])
def test_a_second_join_does_not_seat_someone_who_has_left(family, changes_nothing, words):
    family.gather("かずあて")
    second = handled(family.papa, words)
    family.papa.says("ぬける")
    assert changes_nothing(family, second)


@pytest.mark.parametrize(("same", "other"), [("にほんご", "English"), ("おしらせ オン", "おしらせ オフ")])
def test_a_setting_that_was_so_already_does_not_undo_a_later_one(family, changes_nothing, same, other):
    family.mama.says("かずあて")
    needless = handled(family.papa, same)
    family.papa.says(other)
    assert changes_nothing(family, needless)


def test_that_holds_in_a_group_with_no_table_and_in_practice(family, changes_nothing):
    family.mama.whispers("かずあて")
    needless = handled(family.mama, "おしらせ オン"), handled(family.mama, "にほんご", privately=True)
    family.mama.says("おしらせ オフ")
    family.mama.whispers("English")
    assert all(changes_nothing(family, event) for event in needless)


@pytest.mark.parametrize("renames", [99, 100, 101, 150])
def test_a_rename_does_not_return_after_many_others(family, changes_nothing, renames):
    family.mama.says("かずあて")
    old = handled(family.mama, "なまえ もも")
    rename(family, renames)
    assert changes_nothing(family, old)


def test_a_game_named_during_another_does_not_join_its_next_lobby(family, changes_nothing):
    family.start("おもんぱかる")
    early = handled(family.papa, "かずあて")
    family.mama.says(f"ほんとうに おわる #{family.table.step}")
    family.mama.says("かずあて")
    assert changes_nothing(family, early)


def test_a_move_that_was_asked_about_does_not_go_to_the_seat_that_is_left(family, changes_nothing):
    family.start("かずあて", "こども たろう")
    unclear = handled(family.mama, "じゅんびOK", privately=True)
    family.mama.taps("ママ", privately=True)
    assert changes_nothing(family, unclear)


def test_talk_from_before_someone_sat_down_is_no_move_of_theirs(family, changes_nothing):
    talk = handled(family.papa, "なまえ もも")
    challenged(family)
    uncle = family.newcomer("おじさん")
    whispered = handled(uncle, "こんにちは", privately=True)
    uncle.says("さんか")
    assert changes_nothing(family, talk)
    assert changes_nothing(family, whispered)


def test_talk_of_a_name_is_no_command_once_a_seat_has_that_name(family, changes_nothing):
    family.gather("かずあて")
    talk = handled(family.mama, "たろう ぬける")
    family.mama.says("こども たろう")
    assert changes_nothing(family, talk)


def test_what_was_refused_for_want_of_the_passphrase_stays_refused(changes_nothing):
    family = Family(passphrase="ひらけごま")
    early = handled(family.mama, "かずあて")
    family.mama.says("あいことば ひらけごま")
    assert changes_nothing(family, early)


def test_what_was_sent_after_the_passphrase_counts_when_both_come_late():
    family = Family(passphrase="ひらけごま")
    lost = [typed(family.mama, words) for words in ("あいことば ひらけごま", "かずあて")]
    family.home.clock.advance(60)
    for event in lost:
        family.home.deliver(event, redelivery=True)
    assert family.table.lobby.game == "kazuate"


def test_a_try_too_many_does_not_count_on_the_next_day():
    family = Family(passphrase="ひらけごま")
    for _ in range(5):
        family.mama.says("あいことば ちがう")
    sixth = handled(family.mama, "あいことば ひらけごま")
    family.home.clock.advance(DAY)
    family.home.deliver(sixth, redelivery=True)
    assert not family.table.admitted_by


def test_a_copy_of_talk_gets_no_answer_either(family):
    family.gather("かずあて")
    talk = typed(family.papa, "にほんご😀")
    assert not family.hears(family.group, talk)
    assert remembered(family)[-1].what == "ignored"
    assert not family.hears(family.group, talk)


def test_a_refusal_is_not_logged_as_saved_and_keeps_the_table_no_longer(family, capsys):
    family.gather("かずあて")
    used_at = family.table.used_at
    family.home.clock.advance(DAY)
    log_lines(capsys)
    for words in ("さんか", "にほんご"):
        family.papa.says(words)
    assert [line["outcome"] for line in log_lines(capsys)] == ["refused", "answered"]
    assert family.table.used_at == used_at


def test_a_group_with_no_table_gets_one_small_item_for_a_day_however_much_is_refused(family):
    for _ in range(150):
        family.mama.says("さんか")
    assert (len(family.home.dynamodb.items), len(remembered(family))) == (1, 100)
    family.home.clock.advance(DAY)
    expire(family.home)
    assert family.home.stored() == "[]"


@pytest.mark.parametrize(("others", "counts"), [(99, True), (100, True), (101, False)])
def test_an_event_never_handled_counts_unless_the_table_has_forgotten_a_later_one(family, others, counts):
    family.gather("かずあて")
    lost = typed(family.papa, "なまえ もも")
    rename(family, others)
    family.home.deliver(lost, redelivery=True)
    assert (family.table.players[1].name == "もも") is counts


def test_events_of_one_millisecond_all_count_and_none_twice(family):
    family.mama.says("かずあて")
    events = [typed(family.mama, "おしらせ " + ("オン" if n % 2 else "オフ")) for n in range(105)]
    events = [event | {"timestamp": events[0]["timestamp"]} for event in events]
    family.home.deliver(*events)
    family.home.deliver(events[1], redelivery=True)
    assert (remembered(family)[-1].key, family.table.reminders) == (events[-1]["webhookEventId"], False)


def test_a_refusal_that_cannot_be_recorded_is_not_told_and_its_event_counts_later():
    trouble = Trouble()
    family = trouble.family
    family.mama.says("かずあて")
    family.line.calls.clear()
    trouble.at("put_item", *["500"] * 1000)
    early = typed(family.mama, "スタート")
    assert (family.home.deliver(early), family.line.calls) == (500, [])
    trouble.ends()
    for member in (family.papa, family.grandma):
        member.says("さんか")
    family.home.deliver(early, redelivery=True)
    assert family.table.match


def test_a_refusal_and_a_move_at_once_both_stand(on_moto):
    trouble = Trouble(**on_moto)
    family = trouble.family
    family.start("おもんぱかる")
    events = a_hint(family), typed(family.mama, "かずあて")
    assert trouble.at_once(*events) == [200, 200]
    assert len(family.state.clues) == 1
    assert {event["webhookEventId"] for event in events} <= {record.key for record in remembered(family)}


def test_an_act_that_the_page_was_refused_is_refused_again_under_its_key(family):
    challenged(family)
    page, early = Page.of(family.mama), ({"kind": "reveal", "seat": 0}, family.table.step)
    assert page.post(*early, key="too-early").status == 409
    for member in family.members:
        member.whispers("りんご")
    again = page.post(*early, key="too-early")
    assert (again.status, family.state.phase.kind) == (409, "challenge")
    assert again.json["message"]
    assert page.post(*early, key="in-good-time").status == 200


def test_an_act_for_a_step_yet_to_come_is_refused_again_when_it_has(family):
    family.start("おもんぱかる")
    seat = (family.awaited()[0] + 1) % 3
    page, early = (
        Page.of(family.member_at(seat)),
        ({"kind": "challenge", "seat": seat}, family.table.step + 1),
    )
    assert page.post(*early, key="too-early").status == 409
    give_hint(family)
    assert (family.table.step, page.post(*early, key="too-early").status) == (early[1], 409)


def test_an_act_for_a_seat_not_yet_taken_is_refused_again_when_it_is(family):
    challenged(family)
    page, early = Page.of(family.mama), ({"kind": "word", "seat": 3, "text": "りんご"}, family.table.step)
    assert page.post(*early, key="too-early").status == 403
    family.mama.says("こども たろう")
    assert family.table.seats_of(family.mama.id) == (0, 3)
    assert page.post(*early, key="too-early").status == 409


def test_a_word_that_the_page_gave_twice_does_not_replace_a_later_one(family):
    challenged(family)
    page = Page.of(family.mama)
    word = next(offer for offer in page.state()["offers"] if offer["kind"] == "word")
    for key, text in [
        ("the-first", "りんご"),
        ("the-same", "りんご"),
        ("another1", "みかん"),
        ("the-same", "りんご"),
    ]:
        assert page.post(word | {"text": text}, family.table.step, key=key).status == 200
    assert family.view(0).word == "みかん"
