"""What Japanese puts round a word in speech: a polite お or ご before it, です or かな after it.

A word of its own keeps all of it, or おきる would be 切る. The exceptions are in `lists/affixed.txt`.
"""

import re

from chabudai.words import dictionary, word_lists
from chabudai.words.inflection import is_verb_stem
from chabudai.words.phrases import is_one_word
from chabudai.words.readings import known
from chabudai.words.sounds import sound
from chabudai.words.spelling import KANA_ONLY, KANJI, fold

_ENDING = re.compile(
    "(?<=.)(?:だ?とおもう|だ?と思う|だ?とおもいます|だ?と思います|でー?す|でしょう?|にする|にします"
    "|じゃない|かしら|ですか|だよ|だね|だな|だぞ|かな[あぁ]?|かも|やで|ちゃん|笑+|[だよねっ])$"
)
# After a number さん is three: じゅうさん.
_TITLE = re.compile("(?<=.)(?:(?<!じゅ[うー]|[ひびぴ]ゃく)(?<![せぜ]ん)さん|さま|様)$")
_PREFIX = re.compile("^[おご御](?=.)")
# おお is one long vowel, ごさい is five years old, and two kana are some word by chance.
_PREFIX_OF_KANA = re.compile("[お御][^おー]..")
_DRAWN_OUT = re.compile("(?<=.)[ーぁぃぅぇぉ]+$")
_TAIL = re.compile(r"\w\W*?(?<![ぁ-ゖ])(?<![ぁ-ゖ]ー)([ぁ-ゖ][ぁ-ゖー]*)\W*$")
_WAVE = re.compile(r"[〜~〰]\W*$")
_MOST_ENDINGS = 4


def bare_forms(text: str, *, as_said: bool = False) -> set[str]:
    """The folded answer, and whatever else it may be once politeness is taken off.

    A listed word comes out in kanji, so that おかし is not 歌詞, or `as_said`, so that おかね is not きん.
    """
    forms = _without_endings(fold(_WAVE.sub("", text)), _hiragana_tail(text)) | {fold(text)}
    return forms.union(*(_without_politeness(form, as_said) for form in forms))


def _without_politeness(word: str, as_said: bool) -> set[str]:
    if not (_TITLE.search(word) or _PREFIX.match(word)):
        return set()
    if listed := _listed(word):
        return {said if as_said else plain for plain, said in listed}
    if dictionary.is_word(word) or is_one_word(word):
        return set()
    if title := _TITLE.search(word):
        rest = word[: title.start()]
        return {rest} | _without_politeness(rest, as_said)
    is_prefixed = KANJI.match(word[1]) or _PREFIX_OF_KANA.match(word)
    # With お a verb often makes a new word that the dictionary lacks: おかわり, お開き.
    return {word[1:]} if is_prefixed and not is_verb_stem(word[1:]) else set()


def _listed(word: str) -> set[tuple[str, str]]:
    """The plain words that the list gives for this one, each with how it is read there."""
    kanji = set(KANJI.findall(word))
    readings = known(word) or {word[0] + reading for reading in known(word[1:])}
    return {
        (plain, said)
        for reading in readings
        for plain in word_lists.plain_words().get(word_lists.key(reading), ())
        if not kanji or kanji & set(plain)
        for said in known(plain)
        if sound(said) in _cores(reading)
    }


def _cores(kana: str) -> set[str]:
    """How it sounds without its title, its prefix, or both."""
    untitled = _TITLE.sub("", kana)
    return {sound(core) for core in (untitled, _PREFIX.sub("", kana), _PREFIX.sub("", untitled))}


def _hiragana_tail(text: str) -> str:
    """The hiragana after katakana or a space, which tells パンだ from ぱんだ. A kanji may own its kana."""
    found = _TAIL.search(text)
    return fold(found[1]) if found and not KANJI.match(found[0]) else ""


def _without_endings(word: str, tail: str) -> set[str]:
    """Endings come off until a word is left, which is what saves さかな."""
    forms = {word}
    tail_start = len(word) - len(tail)
    for _ in range(_MOST_ENDINGS):
        found = _DRAWN_OUT.search(word) or _ENDING.search(word)
        if not found or (found.start() < tail_start and _is_whole(word)):
            break
        word = word[: found.start()]
        forms.add(word)
    return forms


def _is_whole(word: str) -> bool:
    if not KANA_ONLY.fullmatch(word):
        return dictionary.is_spelling(word)
    if not _DRAWN_OUT.search(word):
        return dictionary.is_word(word)
    if sound(word) in word_lists.plain_words():
        return bool(_PREFIX.match(word))  # いちごー is listed for its ー, but おさとー for its お.
    return dictionary.is_spelling(word) or dictionary.is_word(word)
