"""Write numbers in kanji, so that the dictionary can read them and 3つ is 三つ."""

import re

_DIGITS = "零一二三四五六七八九"
_ONE_BY_ONE = str.maketrans("0123456789", _DIGITS)
_FROM_KANJI = str.maketrans("〇一二三四五六七八九", "0123456789")
# Only a 〇 shows that kanji are used as digits: 七五三 is not 753.
_KANJI_DIGITS = re.compile("[一二三四五六七八九]*〇[〇一二三四五六七八九]*")
_THOUSANDS_COMMA = re.compile("(?<=[0-9]),(?=[0-9]{3}(?![0-9]))")
_MINUS = re.compile(r"^[-−](?=[0-9])")
_BETWEEN = re.compile(r"(?<=[0-9])(?!\.[0-9])\W+(?=[0-9])")
_NUMBER = re.compile(r"([0-9]+)((?:\.[0-9]+)*)")
_SILENT_ONE = re.compile("一(?=[百千])")


def in_kanji(text: str) -> str:
    text = _KANJI_DIGITS.sub(lambda found: found[0].translate(_FROM_KANJI), text)
    # Punctuation is about to go, and 1.5, 1/5 and -15 must not become 15.
    text = _BETWEEN.sub("の", _MINUS.sub("まいなす", _THOUSANDS_COMMA.sub("", text)))
    return _SILENT_ONE.sub("", _NUMBER.sub(_number, text))


def _number(found: re.Match[str]) -> str:
    whole, decimals = found.groups()
    is_code = whole.startswith("0") or len(whole) > 16
    spelt = whole if is_code else _counted(int(whole))
    return (spelt + decimals.replace(".", "点")).translate(_ONE_BY_ONE)


def _counted(number: int) -> str:
    for size, unit in ((10**12, "兆"), (10**8, "億"), (10**4, "万"), (1000, "千"), (100, "百"), (10, "十")):
        if number >= size:
            count, rest = divmod(number, size)
            return ("" if count == 1 and size < 10**4 else _counted(count)) + unit + _counted(rest)
    return _DIGITS[number] if number else ""
