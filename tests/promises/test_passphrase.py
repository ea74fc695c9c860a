"""With a passphrase, the bot serves only groups that have given it, and their members."""

import pytest

from chabudai.chat.messages.refusals import REFUSALS
from chabudai.playground.clock import DAY
from chabudai.service.admission import TRIES_A_DAY, TRIES_A_GROUP_A_DAY
from chabudai.table.reasons import Reason
from tests.promises.rigs import Trouble, is_refusal, typed
from tests.support.family import Family, Heard

PASSPHRASE = "ひらけごま"
RIGHT, WRONG = f"あいことば {PASSPHRASE}", "あいことば ひらけむぎ"


@pytest.fixture
def family():
    return Family(passphrase=PASSPHRASE)


def strangers(family):
    return Family(["よそ", "ほか", "べつ"], home=family.home)


def is_served(family):
    family.mama.says("おもんぱかる")
    return family.table.lobby is not None


def may_practise(member):
    member.whispers("かずあて")
    return member.family.home.table(member.id).match is not None


def change_passphrase(home, passphrase):
    home.redeploy(passphrase=passphrase)


def test_strangers_are_told_what_is_needed_and_cost_no_push_and_no_storage(family):
    assert is_refusal(family.mama.says("おもんぱかる"), REFUSALS[Reason.PASSPHRASE_NEEDED])
    assert is_refusal(family.mama.whispers("かずあて"), REFUSALS[Reason.MEMBERS_ONLY])
    family.start("かずあて", "コンピューター", "おだい ついか すし", "English")
    assert (family.home.stored(), family.line.quota.used) == ("[]", 0)


def test_the_passphrase_admits_the_group_that_gave_it_and_no_other(family):
    assert is_refusal(family.mama.says(WRONG), REFUSALS[Reason.WRONG_PASSPHRASE])
    assert not is_served(family)
    family.papa.says(RIGHT)
    assert is_served(family)
    assert not is_served(Family([family.mama, "よそ"], home=family.home))


@pytest.mark.parametrize(
    ("passphrase", "as_typed", "near_miss"),
    [
        ("ひらけごま", "ヒラケ ゴマ", "ひらけご"),
        ("Open Sesame", "open sesame", "open sesame 2"),
        ("sushi#01", "sushi#01", "sushi#1"),
        ("#1234", "＃１２３４", "#123"),
        ("smile()", "smile()", "smiles"),
    ],
)
def test_any_passphrase_can_be_typed_and_a_near_miss_is_wrong(passphrase, as_typed, near_miss):
    family = Family(passphrase=passphrase)
    family.mama.says(f"passphrase {near_miss}")
    assert not is_served(family)
    family.mama.says(f"passphrase {as_typed}")
    assert is_served(family)


def test_the_passphrase_is_neither_stored_nor_logged_nor_repeated(family, capsys):
    said = family.mama.says(WRONG).text + family.mama.says(RIGHT).text
    assert "ひらけ" not in said + family.home.stored() + capsys.readouterr().out


def test_a_member_with_no_seat_is_served_in_private_until_they_leave_the_group(family):
    others = strangers(family)
    family.mama.says(RIGHT)
    assert may_practise(family.papa)
    assert not may_practise(others.mama)
    family.hears(family.group, family.line.events.member_left(family.group, family.grandma.person))
    assert not may_practise(family.grandma)


def test_the_passphrase_cannot_be_tried_in_private(family):
    right, wrong = (family.mama.whispers(words).messages for words in (RIGHT, WRONG))
    assert right == wrong
    assert not may_practise(family.mama)


def test_a_group_has_five_wrong_tries_a_day_and_then_not_even_the_right_one(family):
    for _ in range(TRIES_A_GROUP_A_DAY):
        assert is_refusal(family.mama.says(WRONG), REFUSALS[Reason.WRONG_PASSPHRASE])
    family.home.deliver(family.line.events.leave(family.group))  # Inviting it anew buys no more.
    family.home.deliver(family.line.events.join(family.group))
    assert is_refusal(family.papa.says(RIGHT), REFUSALS[Reason.TOO_MANY_ATTEMPTS])
    assert not is_served(family)
    family.home.clock.advance(DAY)
    family.papa.says(RIGHT)
    assert is_served(family)


def test_a_redelivered_try_counts_once(family):
    wrong = typed(family.mama, WRONG)
    for _ in range(TRIES_A_GROUP_A_DAY):
        family.home.deliver(wrong, redelivery=True)
    family.mama.says(RIGHT)
    assert is_served(family)


def test_making_more_groups_buys_only_so_many_tries_and_locks_out_no_admitted_group(family):
    family.mama.says(RIGHT)
    for _ in range(TRIES_A_DAY):
        strangers(family).mama.says(WRONG)
    assert is_refusal(strangers(family).mama.says(RIGHT), REFUSALS[Reason.TOO_MANY_ATTEMPTS])
    assert is_served(family)
    assert may_practise(family.papa)


def test_tries_sent_at_once_cannot_pass_the_limit(on_moto):
    trouble = Trouble(passphrase=PASSPHRASE, **on_moto)
    family = trouble.family
    trouble.at_once(*(typed(family.mama, WRONG) for _ in range(TRIES_A_GROUP_A_DAY + 3)), to="gate")
    answers = [Heard(call.messages) for call in family.line.calls_to("reply")]
    assert (
        sum(is_refusal(answer, REFUSALS[Reason.WRONG_PASSPHRASE]) for answer in answers)
        == TRIES_A_GROUP_A_DAY
    )


def test_a_changed_passphrase_shuts_everyone_out_until_it_is_given_and_their_game_waits(family):
    family.mama.says(RIGHT)
    family.start("おもんぱかる")
    dealt = family.state
    change_passphrase(family.home, "あたらしい")
    family.mama.says(RIGHT)
    assert is_refusal(family.whose_turn().says("チャレンジ"), REFUSALS[Reason.PASSPHRASE_NEEDED])
    assert is_refusal(family.mama.whispers("てふだ"), REFUSALS[Reason.MEMBERS_ONLY])
    family.mama.says("あいことば あたらしい")
    assert family.state == dealt
    family.whose_turn().says("チャレンジ")
    assert family.state.phase.kind == "challenge"


def test_a_group_that_keeps_playing_keeps_its_members_admitted_beyond_a_year(family):
    idle = strangers(family)
    for group in (family, idle):
        group.mama.says(RIGHT)
    family.home.clock.advance(300 * DAY)
    family.start("おもんぱかる")
    family.home.clock.advance(300 * DAY)
    assert may_practise(family.newcomer("おじさん"))
    assert not may_practise(idle.mama)


def spend_the_days_tries(family):
    for group in [strangers(family) for _ in range(TRIES_A_DAY // TRIES_A_GROUP_A_DAY)]:
        for _ in range(TRIES_A_GROUP_A_DAY):
            assert is_refusal(group.mama.says(WRONG), REFUSALS[Reason.WRONG_PASSPHRASE])


@pytest.mark.parametrize("old", ["", "ふるい"])
def test_strangers_tries_do_not_keep_the_family_from_giving_a_changed_passphrase(old):
    family = Family(passphrase=old)
    family.mama.says(f"あいことば {old}" if old else "English")
    change_passphrase(family.home, PASSPHRASE)
    spend_the_days_tries(family)
    family.papa.says(WRONG)
    family.papa.says(RIGHT)
    assert is_served(family)


def test_nor_do_they_keep_out_a_new_group_of_someone_whom_the_bot_serves(family):
    family.mama.says(RIGHT)
    spend_the_days_tries(family)
    cousins = Family([family.papa, "いとこ"], home=family.home)
    cousins.mama.says(RIGHT)
    assert is_served(cousins)


def test_such_a_person_buys_no_more_tries_by_making_groups(family):
    family.mama.says(RIGHT)
    spend_the_days_tries(family)
    answers = [Family([family.papa, "いとこ"], home=family.home).mama.says(WRONG) for _ in range(8)]
    assert (
        sum(is_refusal(heard, REFUSALS[Reason.WRONG_PASSPHRASE]) for heard in answers) == TRIES_A_GROUP_A_DAY
    )


def test_groups_that_were_once_admitted_have_a_limit_each_and_one_together(family, monkeypatch):
    monkeypatch.setattr("chabudai.service.admission.TRIES_A_DAY_WITH_FRIENDS", 7)
    groups = [family, strangers(family)]
    for group in groups:
        group.mama.says(RIGHT)
    change_passphrase(family.home, "あたらしい")
    wrong = REFUSALS[Reason.WRONG_PASSPHRASE]
    assert [sum(is_refusal(group.mama.says(WRONG), wrong) for _ in range(8)) for group in groups] == [5, 2]


@pytest.mark.parametrize("words", [WRONG, RIGHT, "おもんぱかる"])
def test_a_container_that_still_holds_the_old_passphrase_undoes_nothing_of_the_new(family, words):
    behind, guessers = strangers(family), strangers(family)
    behind.mama.says(RIGHT)
    change_passphrase(family.home, "あたらしい")
    family.mama.says("あいことば あたらしい")
    for _ in range(TRIES_A_GROUP_A_DAY):
        guessers.mama.says(WRONG)
    change_passphrase(family.home, PASSPHRASE)
    behind.start(words) if words == "おもんぱかる" else strangers(family).mama.says(words)
    change_passphrase(family.home, "あたらしい")
    assert may_practise(family.papa)
    assert not may_practise(behind.papa)
    assert is_refusal(guessers.mama.says(WRONG), REFUSALS[Reason.TOO_MANY_ATTEMPTS])


def test_a_gate_of_format_1_still_admits_its_groups_members(family):
    family.mama.says(RIGHT)
    gate = family.home.dynamodb.items["gate"]
    gate |= {"format": {"N": "1"}, "body": {"S": gate["body"]["S"].removeprefix("[").removesuffix("]")}}
    assert may_practise(family.papa)


def test_the_gate_stops_growing_however_often_the_passphrase_changes(family):
    sizes = []
    for number in range(10, 20):
        change_passphrase(family.home, f"ひらけ{number}")
        family.mama.says(f"あいことば ひらけ{number}")
        sizes.append(len(family.home.dynamodb.items["gate"]["body"]["S"]))
    assert sizes[-1] == sizes[4]
