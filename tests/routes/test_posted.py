"""The edges of what a browser may post."""

import pytest

from chabudai.web.posted import Malformed, Posted


def posted(value):
    return Posted({"kind": "any", "it": value, "text": value})


@pytest.mark.parametrize(
    ("read", "taken", "turned_away"),
    [
        (Posted.number, [0, 1_000_000], [-1, 1_000_001, True, 1.0, "1"]),
        (Posted.numbers, [(), (0,) * 32], [[0] * 33, [-1], "1"]),
        (Posted.flag, [True, False], [0, None]),
        (lambda offer, field: offer.one_of(field, ["a", "b"]), ["b"], ["c", ["a"]]),
    ],
    ids=["number", "numbers", "flag", "one_of"],
)
def test_a_field_is_taken_up_to_its_limit_and_named_beyond_it(read, taken, turned_away):
    for value in taken:
        assert read(posted(list(value) if isinstance(value, tuple) else value), "it") == value
    for value in turned_away:
        with pytest.raises(Malformed, match=r'^"it" must be'):
            read(posted(value), "it")


@pytest.mark.parametrize("text", ["a\x00", "a\ud83d", 1])
def test_text_that_could_not_be_stored_or_shown_is_turned_away(text):
    with pytest.raises(Malformed, match=r'^"text" must'):
        posted(text).text()
