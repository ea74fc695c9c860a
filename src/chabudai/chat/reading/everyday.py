"""Telling a command and its argument from a sentence that only begins with a command word."""

import re

from chabudai.chat.reading.meaning import Certainty
from chabudai.chat.reading.phrase import Phrase

_HONORIFIC = re.compile("(ちゃん|くん|さん|さま|たん)$")
_INFLECTED_KANJI = re.compile("[一-鿿][ぁ-ん]")
_STARTS_LIKE_A_SENTENCE = re.compile(
    "が.{2}|を|たち|達|って|っぽ|だけ|から|まで|[はのにともやでへら](.{3,}|[^ぁ-ん].*)?$"
)
_ENDS_LIKE_A_SENTENCE = re.compile(
    "(った|てる|ない|ます|です|した|して|いて|んで|よう|たよ|たね|だよ|だね|っけ|れた|めた|おきた|かいた|つれて)$"
)
# Words that follow こども, なまえ, child or name in everyday talk.
_NOT_A_NAME = re.compile(
    "ねた|きた|いる|くる|みて|なに|なあに|どこ|だれ|の[ひ日]|ぺん|しーる|ちゃれんじ|ふく|かい|べや|えん|むけ"
    "|[園会服用部向料食手変入順].?|care|seat|support|lock|benefit|safety|it|one|tags?|please|me|that|this|change|s"
)
_NOT_AN_ANSWER = re.compile(
    "て(よ|ね|る|ない|く.*|あげ.*|み.*|ほし.*|い.*)?$|[はがをるたも]$|[がを].{3}|[がを][一-鿿]|られ|ない|ま[すし]|た[いよら]$"
    "|[あ合]わせ|(おし|教)えて|わか|分か|the(phone|door|question)|me$|it$|my|your|please"
)
_COUNTER = re.compile(
    "(つ|個|回|枚|番目|こ$|だけ|ください|ちょうだい|ほしい|[もをがはで]$|[もをがはで][一-鿿])"
)
LONGEST_RUN_ON_NAME = 5


def as_name(rest: Phrase) -> Certainty:
    """How surely the words after こども or なまえ are a name."""
    name = _HONORIFIC.sub("", rest.bare)
    typed = _HONORIFIC.sub("", rest.text)
    is_sentence = "?" in name or _INFLECTED_KANJI.search(typed) or _NOT_A_NAME.fullmatch(name)
    if is_sentence or (" " in typed and not typed.istitle()):
        return Certainty.UNLIKELY
    if rest.is_apart:
        looks_inflected = len(name) > 3 and _ENDS_LIKE_A_SENTENCE.search(name)
        return Certainty.UNLIKELY if looks_inflected else Certainty.FROM_A_PLAYER
    runs_on = _STARTS_LIKE_A_SENTENCE.match(typed) or _ENDS_LIKE_A_SENTENCE.search(name)
    if runs_on or _continues_english(rest) or len(name) > LONGEST_RUN_ON_NAME:
        return Certainty.UNLIKELY
    return Certainty.EVERYDAY


def as_answer(rest: Phrase) -> Certainty:
    """How surely the words after こたえ are an answer."""
    if _continues_english(rest) or rest.key.endswith("?"):
        return Certainty.EVERYDAY if rest.is_apart else Certainty.UNLIKELY
    is_english = rest.before[-1:].isascii()
    if rest.is_apart and not is_english:
        return Certainty.FROM_A_PLAYER
    if _NOT_AN_ANSWER.match(rest.bare if is_english else rest.text.rstrip("!！。")):
        return Certainty.UNLIKELY
    return Certainty.FROM_A_PLAYER if is_english and " " not in rest.text else Certainty.EVERYDAY


def as_answer_after_number(rest: Phrase) -> Certainty:
    """The same after ヒント 2, where ヒント3つちょうだい and ヒントにして are not."""
    if rest.is_apart:
        return Certainty.CLEAR if rest.before[-1:].isnumeric() else Certainty.EVERYDAY
    if not rest.before[-1:].isdigit() or _COUNTER.match(rest.text) or rest.key.endswith("?"):
        return Certainty.UNLIKELY
    return Certainty.EVERYDAY


def _continues_english(rest: Phrase) -> bool:
    """As "ren" does in "children"."""
    return not rest.is_apart and rest.before[-1:].isascii() and rest.key[:1].isascii()
