"""A loanword has no one spelling: スパゲッティ is スパゲティー, though ビル is not ビール."""

import re
import unicodedata

from chabudai.words import dictionary
from chabudai.words.affixes import bare_forms
from chabudai.words.phrases import is_one_word
from chabudai.words.sounds import LARGE, sound
from chabudai.words.spelling import KANA_ONLY

_FOREIGN_SOUNDS = {
    "てぃ": "ち",
    "つぃ": "ち",
    "でぃ": "じ",
    "すぃ": "し",
    "ずぃ": "じ",
    "とぅ": "つ",
    "しぇ": "せ",
    "じぇ": "ぜ",
    "ふぁ": "は",
    "ふぃ": "ひ",
    "ふぉ": "ほ",
}
_FOREIGN = re.compile("|".join(_FOREIGN_SOUNDS))
_GLIDE = re.compile("(?<=[いきしちにひみりぎじびぴえけせてねへめれげぜでべぺぇ])や")
_LAST_LONG_A = re.compile("(?<=[あかがさざただなはばぱまやらわゃ])ー$")
_LARGE_VOWELS = str.maketrans("ぁぃぅぇぉ", "あいうえお")
# The shorter two words are, the likelier a small difference is to be a real one.
_SHORTEST = 3
_SHORTEST_LISTED = 4
_LONG = 5


def same_loanword(a: str, b: str, *, in_katakana: bool) -> bool:
    meanings_a, meanings_b = dictionary.entry(a).meanings, dictionary.entry(b).meanings
    if end_makes_another_word(a, b):
        # メーカ is listed as a way to write メーカー, but めいか and はんが are other words.
        return in_katakana and bool(meanings_a & meanings_b)
    outline_a, outline_b = _outline(a), _outline(b)
    # The dictionary also files ナルシズム under ナルシシズム, which has one more beat.
    if meanings_a & meanings_b and len(outline_a) == len(outline_b):
        return True
    if in_katakana and min(len(a), len(b)) >= _SHORTEST and _as_engineers_write(a) == _as_engineers_write(b):
        return True
    # A native word never loses its long vowel, and in hiragana only ー shows that a word is not native.
    if not in_katakana and ("ー" not in a + b or (dictionary.is_word(a) and dictionary.is_word(b))):
        return False
    if len(outline_a) >= _LONG:
        return _unvoiced(outline_a) == _unvoiced(outline_b)
    shortest = _SHORTEST_LISTED if meanings_a and meanings_b else _SHORTEST
    return len(outline_a) >= shortest and outline_a == outline_b


def is_respelt(a: str, b: str) -> bool:
    """Whether two answers are one loanword as different people say it: ベッド and ベット."""
    return any(
        _relaxed(x) == _relaxed(y)
        or (KANA_ONLY.fullmatch(x + y) and dictionary.entry(x).meanings & dictionary.entry(y).meanings)
        for x in filter(KANA_ONLY.search, bare_forms(a))
        for y in filter(KANA_ONLY.search, bare_forms(b))
    )


def end_makes_another_word(a: str, b: str) -> bool:
    """Whether a long last vowel is all that parts two words, such as バッター and バッタ."""
    short, long = sorted((a, b), key=len)
    return sound(long) == sound(short + "ー") != sound(short) and is_one_word(short) and is_one_word(long)


def _relaxed(kana: str) -> str:
    """Native words have no voiced sound after っ, and no ティ or ディ, so many people do not say them."""
    kana = re.sub("(?<=っ).", lambda found: _unvoiced(found[0].replace("ず", "つ")), kana)
    return re.sub("(?<=[てで])ぃー?$", "ー", kana).replace("てぃ", "て").replace("でぃ", "で")


def _as_engineers_write(kana: str) -> str:
    """With small vowels large and no long mark after a last a: ウェーター is ウエータ."""
    return _LAST_LONG_A.sub("", kana.translate(_LARGE_VOWELS))


def _outline(kana: str) -> str:
    native = _FOREIGN.sub(lambda found: _FOREIGN_SOUNDS[found[0]], kana)
    short = sound(native).replace("ー", "").replace("っ", "")
    return _GLIDE.sub("あ", short).translate(LARGE)


def _unvoiced(kana: str) -> str:
    """Without voicing marks. ち joins し, because both are voiced as じ."""
    return unicodedata.normalize("NFD", kana).replace("\u3099", "").replace("ち", "し")
