"""Is it the same word?"""

import unicodedata

_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


def same_word(a: str, b: str) -> bool:
    """Whether two typed answers are spellings of one spoken word."""
    return _fold(a) == _fold(b)


def _fold(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).casefold().translate(_TO_HIRAGANA).split())
