"""The rows of the tables."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations

from chabudai.words.reduce.entries import Source, Word
from chabudai.words.sounds import sound
from chabudai.words.spelling import KANA_ONLY, KANJI, KATAKANA, difference, fold

_SWAPS_NEEDED = 3
_SWAP_SHARE = 0.15
_SHORTEST_CLIPPED = 4


def spelling_rows(
    alone: dict[str, list[Word]], parts: dict[str, set[str]], classes: dict[str, int]
) -> Iterator[tuple[str | int, ...]]:
    spellings_of: dict[str, set[str]] = defaultdict(set)
    for spelling, words in alone.items():
        for word in words:
            spellings_of[word.headword].add(spelling)
    numbers = {headword: str(number) for number, headword in enumerate(sorted(spellings_of))}
    for spelling in sorted(parts):
        words = alone.get(spelling, [])
        if KANA_ONLY.fullmatch(spelling):
            loans = {numbers[word.headword] for word in words if KATAKANA.fullmatch(word.source.headword)}
            if loans:
                yield spelling, "", "", " ".join(sorted(loans)), 0
            continue
        # That a village is called 三本 must not stop it from being read as 三 and 本.
        readings = {word.reading for word in words if not word.is_name or len(spelling) == 1}
        meanings = {numbers[word.headword] for word in words if len(spellings_of[word.headword]) > 1}
        meanings |= {f"s{group}" for word in words for group in word.source.synonyms}
        yield (
            spelling,
            *(" ".join(sorted(column)) for column in (readings, parts[spelling] - readings, meanings)),
            classes.get(spelling, 0),
        )


def usual_reading_rows(alone: dict[str, list[Word]], read: Callable[[str], str]) -> Iterator[tuple[str, str]]:
    """How people read the spellings that have several readings: 午睡 can be ひるね, but is ごすい."""
    for spelling, words in sorted(alone.items()):
        readings = {word.reading for word in words if not word.is_name}
        if len(readings) > 1 and not KANA_ONLY.fullmatch(spelling):
            usual = readings & {fold(read(typed)) for typed in {word.source.spelling for word in words}}
            if usual:
                yield spelling, " ".join(sorted(usual))


def sound_rows(words: list[Word], classes: dict[str, int]) -> list[tuple[str, int]]:
    sounds: set[str] = set()
    for word in words:
        is_loan = bool(KATAKANA.fullmatch(word.source.headword))
        # An old spelling such as シヤツ, a place or a verb's stem must not make a word of a child's slip.
        if word.is_name and not (is_loan or word.source.synonyms):
            continue
        if word.is_stem:
            continue
        if KANA_ONLY.fullmatch(word.spelling) and word.headword != word.spelling:
            continue
        sounds.add(sound(word.reading))
    return [(said, classes.get(said, 0)) for said in sorted(sounds)]


def short_end_rows(words: list[Word]) -> list[tuple[str]]:
    """Sounds that are one word with or without a long last vowel: ちょうちょ, さくらんぼ.

    A shorter one is too often another word as well: こうこ is a pickle, and こうこう mostly is not.
    """
    nouns = [word for word in words if word.source.part_of_speech[0] == "名詞" and not word.is_name]
    nouns = [word for word in nouns if KANJI.search(word.headword)]
    said = {(word.headword, sound(word.reading)) for word in nouns}
    short = {each for headword, each in said if (headword, each + "ー") in said}
    # 一生 may be いっしょ, but so is 一緒, an everyday word that is never long.
    everyday = {(word.headword, sound(word.reading)) for word in nouns if word.source.synonyms}
    short -= {each for headword, each in everyday if (headword, each + "ー") not in said}
    return [(each,) for each in sorted(short) if len(each) >= _SHORTEST_CLIPPED]


def swap_rows(words: list[Word]) -> list[tuple[str, str]]:
    """The kanji that stand for one another in a good share of their words."""
    spellings_of: dict[tuple[str, str], set[str]] = defaultdict(set)
    for word in words:
        if not word.is_name and not word.is_stem and KANJI.search(word.spelling):
            spellings_of[word.headword, word.reading].add(word.spelling)
    votes: Counter[tuple[str, str]] = Counter()
    uses: Counter[str] = Counter()
    for spellings in spellings_of.values():
        uses.update(set("".join(spellings)))
        swaps = {tuple(sorted(difference(a, b))) for a, b in combinations(spellings, 2)}
        votes.update((a, b) for a, b in swaps if a and not KANA_ONLY.search(a + b))
    # Busy kanji such as 小 and 少 swap in a few words and tell many others apart.
    return sorted(
        (a, b)
        for (a, b), count in votes.items()
        if count >= max(_SWAPS_NEEDED, _SWAP_SHARE * min(uses[kanji] for kanji in a + b))
    )


def english_rows(entries: list[Source], everyday: set[str]) -> list[tuple[str]]:
    """English words that are not names. SudachiDict lists a great many, as the origins of loanwords."""
    borrowed = {
        e.spelling.lower() for e in entries if e.spelling.isascii() and e.part_of_speech[1] != "固有名詞"
    }
    return [(word,) for word in sorted(everyday | borrowed) if word.isalpha()]
