"""Do two answers mean one thing, in the ways that a family says it?"""

import re
from functools import lru_cache

from chabudai.words import dictionary, same_word, word_lists
from chabudai.words.affixes import bare_forms
from chabudai.words.compare import LONGEST
from chabudai.words.decoration import inner_pictures, undecorated
from chabudai.words.english import singular_forms
from chabudai.words.loanwords import end_makes_another_word, is_respelt
from chabudai.words.pictures import names_of, picture_in, spelt_out
from chabudai.words.spelling import JAPANESE, fold

_SHORTEST_SHARED = 2


def mean_the_same(a: str, b: str) -> bool:
    if max(len(a), len(b)) > LONGEST:
        return False
    a, b = undecorated(a), undecorated(b)
    picture_a, picture_b = picture_in(a), picture_in(b)
    if picture_a and picture_b:
        # Two pictures must be closer than a picture and a word: 🔴 and 🔵 are both circles.
        names_a, names_b = names_of(picture_a), names_of(picture_b)
        return picture_a == picture_b or bool(names_a.own & names_b.all or names_b.own & names_a.all)
    if any(end_makes_another_word(x, y) for x in bare_forms(a) for y in bare_forms(b)):
        return False  # The dictionary knows かば as a way to write カバー, too.
    words_a, words_b = _as_words(a), _as_words(b)
    if inner_pictures(a) and inner_pictures(b) and inner_pictures(a) != inner_pictures(b):
        words_a, words_b = words_a - {a}, words_b - {b}  # 🍎アイス is not 🍊アイス.
    elif _differ_in_one_form(fold(a), fold(b)):
        return True
    if any(is_respelt(x, y) for x in words_a for y in words_b):
        return True
    return any(same_word(x, y) for x in _with_usual(words_a) for y in _with_usual(words_b))


def _differ_in_one_form(a: str, b: str) -> bool:
    """Whether two phrases are alike but for the form of one end: チョコケーキ and チョコレートケーキ."""
    if not JAPANESE.search(a + b):
        return False
    shared = range(_SHORTEST_SHARED, min(len(a), len(b)))
    rests = [(a[size:], b[size:]) for size in shared if a[:size] == b[:size]]
    rests += [(a[:-size], b[:-size]) for size in shared if a[-size:] == b[-size:]]
    return any(same_word(usual, y) for rest in rests for x, y in (rest, rest[::-1]) for usual in _listed(x))


def _as_words(text: str) -> frozenset[str]:
    picture = picture_in(text)
    return names_of(picture).all if picture else frozenset({text, *spelt_out(text)})


@lru_cache(maxsize=256)
def _with_usual(words: frozenset[str]) -> frozenset[str]:
    """The words, and what they stand for if they are childish, short or respelt."""
    return words.union(*(_usual(undecorated(word)) for word in words))


def _usual(text: str) -> set[str]:
    if JAPANESE.search(text):
        return {usual for form in bare_forms(text) for usual in _listed(form)}
    found = {usual for form in singular_forms(text) for usual in _listed(form)}
    # A British spelling may be any word of a phrase: grey cat.
    return found | {
        re.sub("[a-z]+", lambda word: min(dictionary.usual_words(word[0]), default=word[0]), text)
    }


def _listed(form: str) -> set[str]:
    key = word_lists.key(form)
    return {*word_lists.usual_words().get(key, ()), *dictionary.usual_words(key)}
