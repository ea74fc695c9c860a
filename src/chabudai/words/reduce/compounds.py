"""Work out how kanji are read inside words that the dictionary does not list."""

import re
from collections import Counter, defaultdict

from chabudai.words.reduce.entries import Word
from chabudai.words.spelling import KANJI

_ONE_KANJI_AND_KANA = re.compile(f"({KANJI.pattern})([ぁ-ゖ]+)")


def readings_in_compounds(by_spelling: dict[str, list[Word]]) -> dict[str, set[str]]:
    """How each spelling is read inside a longer one."""
    parts: dict[str, set[str]] = defaultdict(set)
    for spelling, words in by_spelling.items():
        readings = {word.reading for word in words}
        parts[spelling] |= readings
        if found := _ONE_KANJI_AND_KANA.fullmatch(spelling):
            kanji, kana = found.groups()
            for reading in readings:
                # 取り shows that 取 is と before kana, and とり where they are left out.
                if reading.endswith(kana) and reading != kana:
                    parts[kanji].add(reading.removesuffix(kana))
                    if len(kana) == 1 and kana not in "うくぐすつぬぶむる":
                        parts[kanji].add(reading)
    for kanji, reading in _readings_in_pairs(by_spelling, parts):
        parts[kanji].add(reading)
    return parts


def _readings_in_pairs(
    by_spelling: dict[str, list[Word]], parts: dict[str, set[str]]
) -> list[tuple[str, str]]:
    """Many kanji never stand alone. 洗濯 and 洗 show how 濯 is read."""
    votes: Counter[tuple[str, str]] = Counter()
    for spelling, words in by_spelling.items():
        if len(KANJI.findall(spelling)) == len(spelling) == 2:
            first, second = spelling[0], spelling[1]
            for reading in {word.reading for word in words if not word.is_name}:
                for cut in range(1, len(reading)):
                    head, tail = reading[:cut], reading[cut:]
                    if tail[0] in "ゃゅょっんー":
                        continue
                    if head in parts.get(first, ()):
                        votes[second, tail] += 1
                    if tail in parts.get(second, ()):
                        votes[first, head] += 1
    return [pair for pair, count in votes.items() if count >= 2]
