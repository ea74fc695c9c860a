"""Events at the same instant, on moto. Every one of them has read the table before the first may write."""

from random import Random

import pytest

from chabudai.chat.messages.refusals import REFUSALS
from chabudai.table.reasons import Reason
from tests.promises.rigs import (
    Trouble,
    a_hint,
    is_refusal,
    kinds_stored,
    leaves_the_group,
    list_key,
    listed,
    pushes_to,
    table_key,
    typed,
)
from tests.support import kazuate
from tests.support.family import NAMES, Family, Heard
from tests.support.omompakaru import challenge


@pytest.fixture
def trouble(on_moto):
    return Trouble(**on_moto)


def replies(family):
    return [Heard(call.messages) for call in family.line.calls_to("reply") if call.status == 200]


def test_the_same_event_twice_at_once_makes_one_move_and_one_reply(trouble):
    family = trouble.family
    kazuate.start_playing(family, "コンピューター")
    family.line.calls.clear()
    advice = typed(family.whose_turn(), "おしえて", privately=True)
    assert trouble.at_once(advice, advice) == [200, 200]
    assert sum(family.state.advice) == 1
    assert len(replies(family)) == 1


def test_the_same_start_twice_at_once_deals_once_and_pushes_the_hands_that_were_saved(trouble):
    family = trouble.family
    family.gather("おもんぱかる")
    seeds = iter(range(10))  # As on Lambda, the two runs shuffle differently.
    family.home.redeploy(rng_for=lambda event_id: Random(next(seeds)))
    start = typed(family.mama, "スタート")
    assert trouble.at_once(start, start) == [200, 200]
    for member in family.members:
        assert len(pushes_to(member)) == 1
        assert all(card.hint.text.ja in member.pushed for card in family.view(family.seat_of(member)).hand)


def test_six_words_at_once_all_count(on_moto):
    trouble = Trouble(NAMES, **on_moto)
    family = trouble.family
    family.start("おもんぱかる")
    family.whose_turn().says("チャレンジ")
    words = [typed(member, f"ことば{n}", privately=True) for n, member in enumerate(family.members)]
    assert trouble.at_once(*words) == [200] * 6
    assert [word.text for word in family.state.phase.words] == [f"ことば{n}" for n in range(6)]


def test_six_joins_at_once_all_count_even_with_no_table_yet(on_moto):
    trouble = Trouble(NAMES, **on_moto)
    family = trouble.family
    assert trouble.at_once(*(typed(member, "おもんぱかる") for member in family.members)) == [200] * 6
    assert sorted(player.name for player in family.table.players) == sorted(NAMES)


def test_of_six_joins_at_once_for_five_seats_one_is_told_that_the_table_is_full(on_moto):
    trouble = Trouble((*NAMES, "おじさん"), **on_moto)
    family = trouble.family
    family.mama.says("おもんぱかる")
    assert trouble.at_once(*(typed(member, "さんか") for member in family.members[1:])) == [200] * 6
    assert len(set(family.table.users_of())) == 6
    assert sum(is_refusal(reply, REFUSALS[Reason.TABLE_FULL]) for reply in replies(family)) == 1


def test_two_rival_verdicts_make_one_move_and_one_kind_refusal(trouble):
    family = trouble.family
    family.start("おもんぱかる")
    challenge(family, "みかん", "りんご")
    step = family.table.step
    family.line.calls.clear()
    rivals = typed(family.mama, f"おなじだよ #{step}"), typed(family.papa, f"ちがった #{step}")
    assert trouble.at_once(*rivals) == [200, 200]
    assert (len(family.state.rounds), family.table.step) == (1, step + 1)
    assert sorted(is_refusal(reply, REFUSALS[Reason.OLD_BUTTON]) for reply in replies(family)) == [
        False,
        True,
    ]


@pytest.mark.parametrize("earlier_wins", [True, False])
def test_of_two_rival_typed_moves_the_first_saved_stands_and_the_other_is_answered(trouble, earlier_wins):
    family = trouble.family
    family.start("おもんぱかる")
    step = family.table.step
    rivals = [a_hint(family), typed(family.whose_turn(), "チャレンジ")]
    winner, loser = rivals if earlier_wins else reversed(rivals)
    family.line.calls.clear()
    trouble.at("put_item", lambda: family.home.deliver(winner))
    assert family.home.deliver(loser) == 200
    assert (family.table.step, len(family.state.clues)) == (step + 1, int(earlier_wins))
    assert replies(family)[1].messages[0]["type"] == "text"


def test_one_person_joining_two_groups_at_once_is_found_in_both(trouble):
    here = trouble.family
    there = Family([here.mama, "あね", "いもうと"], home=here.home)
    joins = typed(here.mama, "かずあて"), typed(there.mama, "おもんぱかる")
    assert trouble.at_once(*joins, to=list_key(here.mama)) == [200, 200]
    assert listed(here.mama) == {here.group.id, there.group.id}


def test_someone_who_sits_down_again_while_their_leaving_is_tidied_up_still_gets_their_hand(trouble):
    family = trouble.family
    family.gather("おもんぱかる")

    def comes_back():
        family.hears(family.group, family.line.events.member_joined(family.group, family.papa.person))
        family.papa.says("さんか")
        family.mama.says("スタート")

    trouble.at("delete_item", comes_back, to=list_key(family.papa))
    leaves_the_group(family.papa)
    assert family.view(family.seat_of(family.papa)).hand[0].hint.text.ja in family.papa.whispers("てふだ")


@pytest.mark.parametrize("item", ["their list", "the table"])
def test_a_join_that_is_overtaken_by_the_bots_leaving_does_not_bring_the_table_back(trouble, item):
    family = trouble.family
    family.mama.says("おもんぱかる")
    late = typed(family.papa, "おもんぱかる")
    key = list_key(family.papa) if item == "their list" else table_key(family.group)
    trouble.at("put_item", lambda: family.home.deliver(family.line.events.leave(family.group)), to=key)
    assert family.home.deliver(late) == 200
    assert kinds_stored(family.home) == ["erased"]
