"""The command that someone probably meant."""

from collections.abc import Iterable
from difflib import SequenceMatcher

from chabudai.chat.reading.phrase import Words, fold, undecorated

CLOSE_ENOUGH = 0.65
LONGEST_NEAR_MISS = 30
_PLAIN_KANA = str.maketrans(
    "ぁぃぅぇぉっゃゅょがぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽ",
    "あいうえおつやゆよかきくけこさしすせそたちつてとはひふへほはひふへほ",
    "?",
)


def nearest(text: str, vocabulary: Iterable[Words]) -> Words | None:
    typed = undecorated(fold(text[:LONGEST_NEAR_MISS])).translate(_PLAIN_KANA)
    likeness = {
        words: max(_likeness(typed, key.translate(_PLAIN_KANA)) for key in words.bare_keys)
        for words in vocabulary
    }
    best = max(likeness, key=likeness.__getitem__)
    return best if likeness[best] >= CLOSE_ENOUGH else None


def _likeness(typed: str, key: str) -> float:
    """A sentence that begins with the word, such as てふだ みせて, is close too."""
    return max(SequenceMatcher(None, typed, key).ratio(), CLOSE_ENOUGH * typed.startswith(key))
