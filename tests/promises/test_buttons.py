"""A button's data earns no trust: it can show and change only what its sender may."""

from itertools import product

import pytest

from chabudai.chat.postback import Postback
from chabudai.chat.today.grammar import TOPIC
from tests.support import kazuate
from tests.support.family import Family, Member
from tests.support.games import GRAMMAR

PLAYS = (
    "こたえ ごりら",
    "ほんとうに こたえ ごりら",
    "ほんとうに おわる",
    "ほんとうに とばす",
    "ヒント 1 あかい",
)
COMMANDS = (*(words.text.ja for words in GRAMMAR.words), *PLAYS)


def sends(member, data, in_group=False):
    chat = member.family.group if in_group else member.person.chat
    return member.family.hears(chat, member.family.line.events.postback(member.person, chat, data))


def thinking(family):
    family.start("おもんぱかる")
    family.whose_turn().says("チャレンジ")
    family.papa.whispers("らっこ")


def arranging(family):
    family.start("かずあて")


def outsider(family):
    return Member(family, family.line.world.add_person("よそ"))


@pytest.mark.parametrize("scene", [thinking, arranging])
def test_to_an_outsider_a_real_table_answers_just_as_one_that_does_not_exist(family, scene):
    scene(family)
    stranger, before = outsider(family), family.home.stored()
    for command in COMMANDS:
        real, unreal = (
            sends(stranger, Postback(table_id, command, family.table.step, 1).data).messages
            for table_id in (family.group.id, "C" + "0" * 32)
        )
        assert real == unreal
    assert family.home.stored() == before


def test_a_player_cannot_read_or_change_another_seats_word_or_hand(family):
    thinking(family)
    before, seat = family.home.stored_but_for_refusals(), family.seat_of(family.papa)
    secrets = ["らっこ", *(card.hint.text.ja for card in family.view(seat).hand)]
    assert all(secret in family.papa.whispers("てふだ") for secret in secrets)

    def forges(commands):
        for command, forged_seat in product(commands, (seat, 9)):
            heard = sends(family.mama, Postback(family.group.id, command, None, forged_seat).data)
            assert not any(secret in heard for secret in secrets), command

    forges(command for command in COMMANDS if command != TOPIC.text.ja)
    assert family.home.stored_but_for_refusals() == before
    match = family.table.match
    forges([TOPIC.text.ja])  # It is for no seat, and notes that its sender was shown the topic.
    assert family.table.match == match
    assert [person.author.user_id for person in family.table.today.people] == [family.mama.id]


def test_another_players_real_buttons_change_nothing_and_show_no_hand(family):
    arranging(family)
    before = family.home.stored_but_for_refusals()
    buttons = [action for action in family.papa.pushed.actions if action["type"] == "postback"]
    assert buttons
    for button in buttons:
        assert family.mama.taps(button, privately=True).is_one_sentence
        sends(family.papa, button["data"], in_group=True)
    assert family.home.stored_but_for_refusals() == before


def test_advice_cannot_be_had_from_another_seats_view(family):
    kazuate.start_playing(family)
    awaited, other = family.awaited()[0], family.someone_else()
    assert sends(other, Postback(family.group.id, "おしえて", None, awaited).data).is_one_sentence
    assert not any(family.state.advice)


def test_a_computers_seat_and_another_persons_practice_are_out_of_reach(family):
    family.mama.whispers("かずあて")
    before = family.home.stored_but_for_refusals()
    for command in ("じゅんびOK", "おしえて"):
        assert sends(family.mama, Postback(family.mama.id, command, None, 1).data).is_one_sentence
    for command in ("てふだ", "じゅんびOK", "ほんとうに おわる"):
        assert "ママ" not in sends(family.papa, Postback(family.mama.id, command, None, 0).data)
    assert family.home.stored_but_for_refusals() == before


def test_ones_own_button_replayed_in_a_later_game_or_after_leaving_changes_nothing():
    family = Family(["ママ", "パパ", "ばあば", "じいじ"])
    arranging(family)
    old = family.papa.pushed.button("じゅんび")
    family.mama.says(f"ほんとうに おわる #{family.table.step}")
    family.mama.says("もういちど")
    current, before = family.papa.pushed.button("じゅんび"), family.table
    family.papa.taps(old, privately=True)
    assert family.table == before
    family.papa.says("ぬける")
    before = family.table
    assert "パパ" not in family.papa.taps(current, privately=True)
    assert family.table == before


@pytest.mark.parametrize(
    "data", ["", "|", "||||", "gate||||てふだ", "{}", "C|9999999999|||x", "\ud800", "|" * 300]
)
def test_data_that_is_no_button_at_all_changes_nothing(family, data):
    arranging(family)
    before = family.home.stored()
    assert sends(family.mama, data)
    assert family.home.stored() == before


def test_one_persons_button_for_being_forgotten_erases_nobody_else(family):
    family.start("おもんぱかる")
    before = family.home.stored()
    family.papa.taps(family.mama.says("わすれて").button("#"))
    assert family.home.stored() == before
