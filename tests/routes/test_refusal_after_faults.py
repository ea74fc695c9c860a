"""A failure after the save is no 500, on the page as in the chats."""

from tests.promises.rigs import Trouble, table_key
from tests.support.page import Page


def test_a_refusal_is_answered_though_the_store_fails_once_it_is_on_record():
    trouble = Trouble()
    family = trouble.family
    family.start("おもんぱかる")
    member = family.someone_else()
    page = Page.of(member)

    def fail_from_here_on():
        for call in ("get_item", "put_item"):
            trouble.at(call, *["throttled"] * 100)

    trouble.at("put_item", fail_from_here_on, to=table_key(family.group))
    answer = page.post({"kind": "challenge", "seat": family.seat_of(member)}, family.table.step)
    assert (answer.status, answer.json["step"]) == (409, family.table.step)
    assert answer.json["message"]
