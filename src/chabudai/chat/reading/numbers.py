"""Small numbers, however they are written: 5, ５, 五, ご, ⑤, five."""

import unicodedata

from chabudai.chat.reading.phrase import Phrase

_DIGITS = [
    "一 いち",
    "二 に",
    "三 さん",
    "四 よん し",
    "五 ご",
    "六 ろく",
    "七 なな しち",
    "八 はち",
    "九 きゅう く",
]
_UNITS = {word: value for value, words in enumerate(_DIGITS, 1) for word in words.split()}
_TENS = {"": 0, "十": 10, "じゅう": 10, "二十": 20, "にじゅう": 20}
_ENGLISH = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_SPELT = {tens + unit: a + b for tens, a in _TENS.items() for unit, b in (_UNITS | {"": 0}).items() if a + b}
_SPELT |= {word: value for value, word in enumerate(_ENGLISH, 1)}
_LONGEST_FIRST = sorted(_SPELT, key=len, reverse=True)
MOST_DIGITS = 3


def leading_number(phrase: Phrase) -> tuple[int, Phrase] | None:
    """The number that a phrase begins with, and the rest. A space ends it: `2 4ほん` is 2."""
    value, rest = 0, phrase
    for place in range(MOST_DIGITS):
        if not rest.key[:1].isdigit() or (place and rest.is_apart):
            break
        value, rest = value * 10 + unicodedata.digit(rest.key[0]), rest.drop(1)
    if rest is not phrase:
        return value, rest
    for word in _LONGEST_FIRST:
        if phrase.key.startswith(word) and " " not in phrase.typed[: phrase.ends[len(word) - 1]].strip():
            return _SPELT[word], phrase.drop(len(word))
    return None
