"""What people put round a word in a chat: emoji, faces and laughter."""

import re
import unicodedata

from chabudai.words.spelling import is_picture, tidy

_LAUGH_OR_FACE = re.compile(
    r"""(?<=.)(?:
        \([笑泣汗涙爆]+\)?                        # (笑)
      | m?\((?=[^()]*[^\w\s()])[^()ぁ-んァ-ヶ一-鿿]*\)[ノmv]?  # (^o^)
      | (?<![a-z])w+                              # りんごw, but not cow
      | (?<=\W)(?:笑+|lol|(?:ha){2,}|[:;]-?[dp]|xd)
    )(?=[\W_]*$)""",
    re.VERBOSE | re.DOTALL,
)


def undecorated(text: str) -> str:
    """The text at one width and case, without a closing laugh or face."""
    text = tidy(text).strip()
    for _ in range(3):
        text = _LAUGH_OR_FACE.sub("", text)
    return text


def pictures(text: str) -> str:
    """What an answer without letters says: its emoji, or else its punctuation."""
    return "".join(filter(is_picture, text)) or "".join(
        char for char in text if unicodedata.category(char)[0] in "PS"
    )


def inner_pictures(text: str) -> str:
    """The emoji before the last letter, which may stand for part of the word."""
    end = max((index for index, char in enumerate(text) if char.isalnum()), default=0)
    return "".join(filter(is_picture, text[:end]))
