"""Text that is matched without regard to width, case, kana or spaces, and is still there as typed."""

import re
import unicodedata
from dataclasses import dataclass

from chabudai.language import Text

_FOLDING = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_FOLDING |= {ord(dash): ord("ー") for dash in "〜~-‐—―−"} | {ord("’"): ord("'")}
_IGNORED = dict.fromkeys(map(ord, ' 「」『』"“”、,:\ufe0e\ufe0f\u200d\u20e3'))
_LETTER_WITH_MARKS = re.compile(".[\u0300-\u036f\u3099\u309a\uff9e\uff9f]*", re.DOTALL)
_SEPARATORS = " 、,，:："


def fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().translate(_IGNORED).translate(_FOLDING)


def tidy(text: str) -> str:
    """One line, without control characters or invisible padding."""
    visible = (c for c in text if c.isspace() or c == "\u200d" or unicodedata.category(c) not in ("Cc", "Cf"))
    return " ".join("".join(visible).split())


def undecorated(key: str) -> str:
    """Without a trailing ！, 。, 〜 or emoji. A question mark stays: a question is not a command."""
    end = len(key)
    while end and (key[end - 1] in "!.。ー・" or unicodedata.category(key[end - 1]) in ("So", "Sk", "Cn")):
        end -= 1
    return key[:end]


class Words:
    """One word in both languages, and its other spellings."""

    def __init__(self, ja: str, en: str, *also: str) -> None:
        self.text = Text(ja, en)
        self.keys = sorted({fold(word) for word in (ja, en, *also)}, key=len, reverse=True)
        self.bare_keys = {undecorated(key) or key for key in self.keys}


@dataclass(frozen=True)
class Phrase:
    typed: str
    key: str
    ends: tuple[int, ...]
    """For each character of `key`, where it ends in `typed`."""
    before: str = ""
    """What was typed ahead of this phrase."""

    @classmethod
    def of(cls, typed: str) -> "Phrase":
        folded = [(fold(letter[0]), letter.end()) for letter in _LETTER_WITH_MARKS.finditer(typed)]
        return cls(typed, "".join(key for key, _ in folded), tuple(end for key, end in folded for _ in key))

    @property
    def bare(self) -> str:
        return undecorated(self.key)

    @property
    def text(self) -> str:
        return self.typed.lstrip(_SEPARATORS).strip()

    @property
    def is_apart(self) -> bool:
        """Whether it was typed as a word of its own, or runs on from the one before."""
        first = self.typed[:1]
        return first in _SEPARATORS + "「『" or (first.isupper() and self.before[-1:].islower())

    def is_(self, words: Words) -> bool:
        return self.bare in words.bare_keys

    def after(self, words: Words) -> "Phrase | None":
        """The rest, if this begins with one of the words."""
        return next((self.drop(len(key)) for key in words.keys if self.key.startswith(key)), None)

    def past(self, words: Words) -> "Phrase":
        """The same, for words that may be left out."""
        return self.after(words) or self

    def drop(self, count: int) -> "Phrase":
        cut = self.ends[count - 1] if count else 0
        ends = tuple(end - cut for end in self.ends[count:])
        return Phrase(self.typed[cut:], self.key[count:], ends, self.before + self.typed[:cut])
