"""Are two folded spellings one Japanese word?"""

from collections import Counter

from chabudai.words import dictionary
from chabudai.words.loanwords import same_loanword
from chabudai.words.readings import joined, known, sound_alike, usual, whole
from chabudai.words.sounds import sound
from chabudai.words.spelling import KANA_ONLY, KANJI, difference

_CHANGEABLE = set("ーあいうえおつやゆよぁぃぅぇぉっゃゅょ")


def same_japanese(a: str, b: str, *, in_katakana: bool) -> bool:
    a, b = sorted((a, b))  # A search that gives up must do so whoever answered first.
    kana_a, kana_b = bool(KANA_ONLY.fullmatch(a)), bool(KANA_ONLY.fullmatch(b))
    if kana_a and kana_b:
        return (
            _is_reading(a, b)
            or _is_reading(b, a)
            or dictionary.may_end_short(*sorted((a, b), key=len))
            or same_loanword(a, b, in_katakana=in_katakana)
        )
    if _clash(a[0], b[0]) or _clash(a[-1], b[-1]):
        return False
    if kana_a or kana_b:
        return _is_reading(a, b) if kana_a else _is_reading(b, a)
    # Rare readings would join 昼寝 to 午睡. Only an answer in kana says that it means one.
    return _may_be_one_word(a, b) and sound_alike(usual(a), usual(b))


def _clash(a: str, b: str) -> bool:
    """Two kana that can never be one sound. It spares most pairs the dictionary."""
    return a != b and bool(KANA_ONLY.fullmatch(a + b)) and not {a, b} <= _CHANGEABLE


def _is_reading(kana: str, spelling: str) -> bool:
    said = whole(kana)
    if sound_alike(said, whole(spelling)):
        return True
    # Kana that are a word get no benefit of the doubt: びよういん is not a child's びょういん.
    is_word = dictionary.is_word(kana)
    if is_word and known(spelling):
        return False
    if is_word and (in_compounds := dictionary.entry(spelling).in_compounds):
        return sound(kana) in map(sound, in_compounds)
    # A polite word is said one way. From its parts, お父さん could be おじさん.
    is_fixed = spelling.startswith("お") and known(spelling)
    return sound_alike(said, (whole if is_fixed else joined)(spelling), a_may_be_large=not is_word)


def _may_be_one_word(a: str, b: str) -> bool:
    """A shared reading is not enough, or 雨 would be 飴. The kanji must agree too."""
    if _kana_stand_in(a, b) and _kana_stand_in(b, a):
        return True
    only_a, only_b = difference(a, b)
    # A phrase is not listed, but the word that differs in it may be: 赤い玉子 and 赤い卵.
    if not (dictionary.is_spelling(a) or dictionary.is_spelling(b)):
        a, b = only_a, only_b
    shared = dictionary.entry(a).meanings & dictionary.entry(b).meanings
    return bool(shared) or dictionary.are_swapped(only_a, only_b)


def _kana_stand_in(a: str, b: str) -> bool:
    """Whether `a` has kana for the kanji that only `b` has: 玉ねぎ does for 玉葱, 風 does not for 風邪."""
    only_a, only_b = "".join(Counter(a) - Counter(b)), "".join(Counter(b) - Counter(a))
    return not KANJI.search(only_b) or bool(KANA_ONLY.search(only_a))
