"""Japanese on a card breaks between words."""

from hypothesis import given, settings
from hypothesis import strategies as st

from chabudai.chat.flex import by_words


def test_a_line_breaks_at_a_space_or_after_a_comma():
    assert by_words("あたれば おもてに なるよ、やったね。", 9) == "あたれば おもてに\nなるよ、やったね。"
    assert by_words("なるよ、やったね。", 6) == "なるよ、\nやったね。"


def test_english_is_left_to_line():
    assert by_words("Something in a school bag", 5) == "Something in a school bag"


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("あカ a、。」\n🍎", max_size=30))
def test_breaking_loses_nothing_but_spaces(text):
    assert "".join(by_words(text, 6).split()) == "".join(text.split())
