"""Erasing takes what it was asked to, and no more."""

from chabudai.service import privacy
from tests.promises.rigs import Trouble, log_lines, typed
from tests.support.omompakaru import give_hint


def test_an_unsend_erases_its_own_message_alone(family):
    family.start("おもんぱかる")
    give_hint(family, "ぐるぐるの")
    author = family.whose_turn()
    give_hint(family, "ひみつの")
    author.unsends(author.last_message_id)
    assert [words in family.home.stored() for words in ("ぐるぐるの", "ひみつの")] == [True, False]


def test_an_unsend_that_names_no_message_does_nothing(desk):
    assert not privacy.unsend(desk.request(None), desk.family.group.id, "")
    assert desk.family.home.counted.calls == []


def test_a_late_removal_that_erases_nothing_is_not_logged_as_erased(family, capsys):
    family.mama.says("かずあて")
    removal = family.line.events.leave(family.group)
    family.home.deliver(family.line.events.join(family.group))
    log_lines(capsys)
    family.home.deliver(removal, redelivery=True)
    assert [line["outcome"] for line in log_lines(capsys)] == ["ignored"]


def test_a_late_copy_of_a_forget_me_that_was_never_marked_as_finished_leaves_the_new_game_and_list():
    trouble = Trouble()
    family, papa = trouble.family, trouble.family.papa
    family.gather("かずあて")
    yes = typed(papa, papa.whispers("わすれて").button("#")["text"], privately=True)
    trouble.at("put_item", None, None, *["500"] * 4)
    assert family.home.deliver(yes) == 200
    papa.says("さんか")
    papa.whispers("かずあて")
    assert family.home.deliver(yes, redelivery=True) == 200
    assert family.home.table(papa.id).match
    assert set(family.home.dynamodb.items[f"person#{papa.id}"]["table_ids"]["SS"]) == {
        family.group.id,
        papa.id,
    }
