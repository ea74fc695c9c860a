"""A refusal on the page says its own cause."""

import pytest

from tests.support.page import Page


@pytest.mark.parametrize(
    ("name", "cause"),
    [("あいうえおかきくけ", "なまえは 8もじ"), ("ママ", "ママは もう いるよ"), ("🙂", "もじで かいてね")],
)
def test_a_childs_name_that_cannot_be_used_is_refused_on_the_page_with_its_cause(family, name, cause):
    family.start("おもんぱかる")
    page = Page.of(family.mama)
    answer = page.post({"kind": "add_child", "text": name}, family.table.step, "a-childs-name")
    assert answer.status == 409
    assert cause in answer.json["message"]
