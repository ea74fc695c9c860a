"""Telling a command and its argument from a sentence that only begins with a command word.

The dictionary says what kind of word the argument is, and the patterns here add grammar: particles, endings
and pronouns. The closer a message is to the form that the bot teaches (`こたえ あかい`), the more its
argument may look like a sentence. None means that it is no command at all, even with a mention.
"""

import re

from chabudai.chat.parsing.meaning import Certainty, Lexicon
from chabudai.chat.parsing.phrase import Phrase, normalized, undecorated

# Python takes milliseconds to compile the range of kanji itself, so this says what they are not.
KANJI = r"[^\W\x00-\u3004\u3006-\u30ff]"
PARTICLE_FIRST = "って|だけ|から|まで|なら|より|を|[はがものにとでへや]([^ぁ-ん]|$)|が(?!っ).."
COUNTER = (
    "つ(?!めた|[るよぶや])|[個回枚番度点人歳才]|(こ|かい|まい|ばんめ|にん|さい)($|[^ぁ-ん]|だけ|[めもで])"
)
MAY_END_A_SENTENCE = "[たてでだねよなかのわぞろすんうるらもどにけぁあぇえ?❓❔]$|さい$"
_DOING = (
    "((し[たて]|したい|する|(ところ|つもり|予定)だ(った)?"
    "|しよう?|します|しました|しとい[たて]|でき(る|た|ない))[よねのかな]*|[よねの])[?]?"
)
_ENDS_AN_ORDER = "me|him|her|us|them|it|this|that|now|soon|asap|please|pls|again|[a-z]{3,}(ly|ed)|sent"
_LONGEST_JUDGED = 40


def as_text(rest: Phrase, lexicon: Lexicon) -> Certainty:
    """How surely the words after おだい ついか or あいことば are its argument."""
    words = words_of(rest)
    is_talk = re.fullmatch(_DOING, words) is not None
    if not rest.is_apart and not is_talk:
        is_talk = re.match(f"{PARTICLE_FIRST}|[はので]|し[たてまとよ]", words) is not None
        is_talk = is_talk or lexicon.phrase_kind(words) in ("sentence", "remark")
    return Certainty.UNLIKELY if is_talk else Certainty.CLEAR


def is_plain(words: str) -> bool:
    """One word that ends no sentence, as far as can be told without the dictionary."""
    return not (re.search(f"{MAY_END_A_SENTENCE}| ", words) or re.fullmatch(_ENDS_AN_ORDER, words))


def words_of(rest: Phrase) -> str:
    """Katakana stays katakana, since the script tells a noun from the grammar round it."""
    text = normalized(rest.text).lower().replace("’", "'")
    bare = undecorated(text)
    return text[: len(bare) + 1] if re.match("[ァ-ヶ]ー", text[max(0, len(bare) - 1) :]) else bare


def is_sentence(words: str, lexicon: Lexicon) -> bool:
    """Most answers end in a letter that no sentence does, and so never open the dictionary."""
    may_be = " " in words if words.isascii() else re.search(MAY_END_A_SENTENCE, words)
    return bool(may_be) and kind_of(words, lexicon) == "sentence"


def kind_of(words: str, lexicon: Lexicon) -> str:
    """Only the end counts, however long the text is. The dictionary lists いいね as a noun."""
    return "sentence" if words.endswith(("いね", "かった")) else lexicon.phrase_kind(words[-_LONGEST_JUDGED:])


def is_as_taught(rest: Phrase) -> bool:
    return rest.typed.startswith((" ", "「")) and not re.search("[子名答]", rest.before[-3:])


def follows_english(rest: Phrase) -> bool:
    return normalized(rest.before[-1:]).isascii()


def continues_the_word(rest: Phrase, lexicon: Lexicon) -> bool:
    """As in children, こどもたち, こたえる and 答案."""
    if rest.is_apart:
        return False
    words = words_of(rest)
    if rest.before.endswith("答") or (follows_english(rest) and " " in words):
        return True
    if follows_english(rest) and re.fullmatch("ren|e?[ds]|ing|ish|ly|less|like|able", words):
        return True
    return lexicon.is_word(rest.before.rpartition(" ")[2] + words)
