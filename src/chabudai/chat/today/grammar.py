"""The words of today's topic."""

import re
from dataclasses import replace

from chabudai.chat.parsing import everyday
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.parsing.meaning import Certainty, Command, Lexicon, ParseContext, Verb
from chabudai.chat.parsing.phrase import Phrase, Words, normalized


def _todays(ja: tuple[str, ...], en: tuple[str, ...]) -> Words:
    japanese = [f"{today}の {word}" for today in ("きょう", "今日", "本日") for word in ja]
    english = [f"{today} {word}" for today in ("today's", "todays") for word in en]
    return Words(japanese[0], english[0], *japanese, *english)


TOPIC = _todays(("おだい", "お題", "御題"), ("topic",))
ANSWER = _todays(("こたえ", "答え", "答"), ("answer",))
TAKE_OUT = Words("きょうの こたえ けす", "erase today's answer", "erase todays answer")
DAILY = Words("まいにち", "daily", "毎日")
SCRAPBOOK = Words("おもいで", "scrapbook", "思い出", "想い出", "思いで", "おもい出", "思出")
_YES = "はい|yes|はーい|うん|ええ|そうです|おねがいします|お願いします|オッケー|ok|okです|okay|yes please"
YES_OR_NO = Words(*_YES.split("|"), "いいえ", "no", "ちがう", "違う", "ちがいます", "違います")

WORDS = (TOPIC, SCRAPBOOK)
"""Those worth offering after a near miss."""
VERBS = (Verb.TODAY, Verb.TODAYS_WORD, Verb.TAKE_OUT, Verb.DAILY, Verb.SCRAPBOOK)

CLEAR, UNLIKELY = Certainty.CLEAR, Certainty.UNLIKELY
_ERASE = Words("けす", "消す", "を けす", "を 消す", "とりけし", "取り消し")
_WHAT_IS_IT = ("は", "は?", "?")
_HANDLE = r"\[([^\]]*)\]|([\w-]{20,})\]?|\[(.*)"
"""Also one that has lost a bracket."""
_FULL_STOPS = "。.!"
_NOT_A_WORD = "何|なに|なん|どれ|どう|誰|だれ|[?❓❔]"


def read(phrase: Phrase, context: ParseContext) -> Command | None:
    if rest := phrase.after(TOPIC):
        return _topic(rest)
    if phrase.is_(TAKE_OUT):
        return Command(Verb.TAKE_OUT, CLEAR)
    if rest := phrase.after(ANSWER):
        return Command(Verb.TAKE_OUT, CLEAR) if rest.is_(_ERASE) else _word(rest, context)
    if phrase.is_(SCRAPBOOK):
        return Command(Verb.SCRAPBOOK, _unless_it_has_feeling(phrase))
    if (rest := phrase.after(SCRAPBOOK)) and (found := _handle_in(rest)):
        return Command(Verb.SCRAPBOOK, CLEAR, handle=found[0])
    if (rest := phrase.after(DAILY)) and (rest.is_(v.ON) or rest.is_(v.OFF)):
        certainty = UNLIKELY if rest.is_(v.THERE_IS) else _unless_it_has_feeling(phrase)
        return Command(Verb.DAILY, certainty, "on" if rest.is_(v.ON) else "off")
    return None


def with_handle(command: str, handle: str) -> str:
    """The brackets keep it apart from a word that is typed on to it."""
    return f"{command} [{handle}]"


def _topic(rest: Phrase) -> Command | None:
    if found := _handle_in(rest):
        handle, word = found
        return Command(Verb.TODAYS_WORD if word else Verb.TODAY, CLEAR, word, handle=handle)
    return Command(Verb.TODAY, CLEAR) if not rest.bare or rest.bare in _WHAT_IS_IT else None


def _handle_in(rest: Phrase) -> tuple[str, str] | None:
    """And what follows it."""
    if not (found := re.match(_HANDLE, rest.text, re.ASCII)):
        return None
    return found[1] or found[2] or found[3] or "?", rest.text[found.end() :].strip()


def _unless_it_has_feeling(phrase: Phrase) -> Certainty:
    """思い出✨ is a photo's caption, and 毎日オフ😂 a grandfather's news."""
    return UNLIKELY if phrase.key[len(phrase.bare) :].strip(_FULL_STOPS) else CLEAR


def _word(rest: Phrase, context: ParseContext) -> Command:
    """One that is less than clear is talk in the group, and is asked about in the 1:1 chat."""
    if not rest.bare and not rest.typed.startswith(" "):  # こたえ！ is no answer, but こたえ 🍎 is.
        return Command(Verb.TODAYS_WORD, CLEAR)
    typed = normalized(rest.typed).lower()
    may_begin_with_ha = bool(re.match("は[ぁ-ん]", typed)) and context.lexicon.is_word(rest.text)
    has_particle = typed.startswith(("は", " is ")) and not may_begin_with_ha
    if has_particle:
        rest = rest.drop(1 if typed.startswith("は") else 2)
    said, is_set_off = Command(Verb.TODAYS_WORD, CLEAR, rest.text), rest.is_apart or has_particle
    if context.private:
        is_plain = rest.is_apart or (not may_begin_with_ha and _names_a_thing(rest, context.lexicon))
        is_plain &= not rest.bare.endswith("?") and (is_set_off or not everyday.follows_english(rest))
    else:  # 今日の答え楽しみ
        is_plain = (is_set_off or rest.before.endswith("こたえ")) and _names_a_thing(rest, context.lexicon)
    return said if is_plain else replace(said, certainty=UNLIKELY)


def _names_a_thing(rest: Phrase, lexicon: Lexicon) -> bool:
    words = everyday.words_of(rest)
    return not re.search(_NOT_A_WORD, words) and everyday.kind_of(words, lexicon) in ("noun", "unknown")
