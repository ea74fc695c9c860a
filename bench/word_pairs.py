"""Draw pairs of words for `bench.words` from public dictionaries: `python -m bench.word_pairs SOURCE FILE`.

A hash parts JMdict and the synonyms in two. Rules are tuned on one half, and figures come from the other.
`wordbank` and `affixes` give every pair, as different words: read what `bench.words --list` finds merged.
"""

import argparse
import csv
import random
import re
import sqlite3
import sys
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from importlib import import_module
from itertools import combinations
from pathlib import Path

from bench.words import COLUMNS, Pair
from chabudai.words.sounds import sound
from chabudai.words.spelling import JAPANESE, KANA_ONLY, KANJI, KATAKANA, fold, tidy

IsDrawn = Callable[[object], bool]
# The mix of kinds in 3,000 pairs of one word. There are as many pairs of two words.
SAME_KINDS = {
    "kanji-hiragana": 1350,
    "kanji-katakana": 450,
    "okurigana": 390,
    "part-kana": 300,
    "loan-variant": 210,
    "kanji-variant": 150,
    "katakana-hiragana": 150,
}
DIFFERENT_KINDS = {"homophone-kanji": 1050, "dakuten": 750, "long-vowel": 750, "small-kana": 450}
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_SLIPS = {
    "dakuten": str.maketrans("がぎぐげござじずぜぞだでどばびぶべぼ", "かきくけこさしすせそたてとはひふへほ"),
    "long-vowel": str.maketrans("", "", "ー"),
    "small-kana": str.maketrans("", "", "っゃゅょ"),
}
_AFFIXES = {
    "prefix": re.compile("^[おご御]"),
    "title": re.compile("(?:さん|さま|様)$"),
    "long-end": re.compile("ー$"),
}


def synonyms(path: Path, is_drawn: IsDrawn) -> Iterator[Pair]:
    """Every two words in a group of SudachiDict's synonyms.txt that Sudachi reads differently."""
    tokenizer = import_module("sudachipy").Dictionary(dict="core").tokenizer()
    groups: dict[str, dict[str, tuple[str, str]]] = defaultdict(dict)
    with path.open(encoding="utf-8", newline="") as file:
        for group, _, _, lexeme, _, _, _, _, word, *_ in filter(None, csv.reader(file)):
            if is_drawn(group) and JAPANESE.search(word):
                reading = "".join(token.reading_form() for token in tokenizer.tokenize(word))
                groups[group][word] = lexeme, sound(fold(tidy(reading)))
    for words in groups.values():
        for (a, (lexeme_a, sound_a)), (b, (lexeme_b, sound_b)) in combinations(words.items(), 2):
            # Forms of one lexeme are often one word, as ヴァイオリン and バイオリン are.
            if sound_a != sound_b and not set(lexeme_a.split("/")) & set(lexeme_b.split("/")):
                yield Pair(a, b, False, "synonym")


def abbreviations(path: Path, is_drawn: IsDrawn) -> Iterator[Pair]:
    """What synonyms.txt marks as short for a common noun. The dictionary is built without these marks."""
    wholes: dict[tuple[str, ...], str] = {}
    with path.open(encoding="utf-8", newline="") as file:
        for group, _, _, lexeme, form, shortness, variant, field, word, *_ in filter(None, csv.reader(file)):
            if is_drawn(group) and variant == "0" and JAPANESE.search(word) and "名" not in field:
                if shortness == "0":
                    wholes[group, lexeme, form] = word
                elif whole := wholes.get((group, lexeme, form)):
                    yield Pair(word, whole, True, "short-form")


def jmdict(path: Path, is_drawn: IsDrawn) -> Iterator[Pair]:
    """A sample from the common nouns in jamdict-data's jamdict.db."""
    entries = {key: forms for key, forms in _common_nouns(path).items() if is_drawn(key)}
    by_kind: dict[str, list[Pair]] = defaultdict(list)
    for pair in (*_spellings_of_one_word(entries), *_near_misses(entries)):
        by_kind[pair.kind].append(pair)
    for kind, count in (SAME_KINDS | DIFFERENT_KINDS).items():
        yield from random.Random(kind).sample(by_kind[kind], min(count, len(by_kind[kind])))


_Entries = dict[int, tuple[list[tuple[str, bool]], list[tuple[str, bool]]]]
"""Each entry's kanji and kana forms, with whether the form is marked as common."""


def _common_nouns(path: Path) -> _Entries:
    entries: _Entries = defaultdict(lambda: ([], []))
    with closing(_open(path)) as database:
        for side, (table, marks, oddities) in enumerate((("Kanji", "KJP", "KJI"), ("Kana", "KNP", "KNI"))):
            for key, text, is_common in database.execute(
                f"SELECT idseq, text, ID IN (SELECT kid FROM {marks}) FROM {table} "
                f"WHERE ID NOT IN (SELECT kid FROM {oddities}) AND idseq IN "
                "(SELECT idseq FROM Sense JOIN pos ON sid = ID WHERE text LIKE 'noun (common)%') ORDER BY ID"
            ):
                entries[key][side].append((text, bool(is_common)))
    return {key: (kanji, kana) for key, (kanji, kana) in entries.items() if kana and kana[0][1]}


def _spellings_of_one_word(entries: _Entries) -> Iterator[Pair]:
    for kanji, kana in entries.values():
        reading = kana[0][0]
        if not kanji and KATAKANA.fullmatch(reading):
            yield Pair(reading, fold(reading), True, "katakana-hiragana")
            yield from (
                Pair(reading, other, True, "loan-variant") for other, _ in kana[1:2] if "・" not in other
            )
        if not kanji or not kanji[0][1] or not KANA_ONLY.fullmatch(reading):
            continue
        first = kanji[0][0]
        yield Pair(first, reading, True, "kanji-hiragana")
        yield Pair(first, reading.translate(_TO_KATAKANA), True, "kanji-katakana")
        # With a second reading, two spellings may not share one.
        for other, is_common in kanji[1:] if len(kana) == 1 else ():
            ours, theirs = set(KANJI.findall(first)), set(KANJI.findall(other))
            if ours <= theirs or theirs <= ours:
                yield Pair(first, other, True, "okurigana" if ours == theirs else "part-kana")
            elif is_common:
                yield Pair(first, other, True, "kanji-variant")


def _near_misses(entries: _Entries) -> Iterator[Pair]:
    by_sound: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for kanji, kana in entries.values():
        reading = kana[0][0]
        by_sound[sound(fold(reading))].append((kanji[0][0] if kanji and kanji[0][1] else reading, reading))
    rng = random.Random(0)
    for said, words in by_sound.items():
        for (a, _), (b, _) in combinations(words, 2):
            if a != b and KANJI.search(a) and KANJI.search(b):
                yield Pair(a, b, False, "homophone-kanji")
        for kind, slip in _SLIPS.items():
            for index in range(len(said)):
                near = said[:index] + said[index].translate(slip) + said[index + 1 :]
                for other in by_sound.get(near, ()) if near != said else ():
                    yield Pair(rng.choice(rng.choice(words)), rng.choice(other), False, kind)


def other_forms(path: Path, is_drawn: IsDrawn) -> Iterator[Pair]:
    """JMdict's children's words, and its common abbreviations, each with the word that it refers to."""
    kinds = {"children's language": "childrens-word", "abbreviation": "short-form"}
    with closing(_open(path)) as database:
        for key, label, form, is_common, reference in database.execute(
            "SELECT idseq, misc.text, (SELECT text FROM Kanji WHERE Kanji.idseq = Sense.idseq AND ID IN "
            "(SELECT kid FROM KJP) UNION ALL SELECT text FROM Kana WHERE Kana.idseq = Sense.idseq), "
            "idseq IN (SELECT idseq FROM Kana JOIN KNP ON kid = ID), xref.text "
            "FROM Sense JOIN misc ON misc.sid = ID JOIN xref ON xref.sid = ID ORDER BY ID"
        ):
            if label in kinds and is_drawn(key) and (is_common or label != "abbreviation"):
                yield Pair(form, reference.partition("・")[0], True, kinds[label])


def wordbank(path: Path, _: IsDrawn) -> Iterator[Pair]:
    """Every two words of Wordbank's [Japanese_WS].csv, without the notes in brackets."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        items = [row["definition"] for row in csv.DictReader(file) if row["type"] == "word"]
    words = {word.strip() for item in items for word in re.sub("[(（].*?[)）]", "", item).split("・")}
    yield from (Pair(a, b, False, "wordbank") for a, b in combinations(sorted(words), 2))


def affixes(path: Path, _: IsDrawn) -> Iterator[Pair]:
    """Each word of readings.sqlite that seems to have an affix, against the words that it is without it."""
    spellings: dict[str, set[str]] = defaultdict(set)
    with closing(_open(path)) as database:
        for spelling, readings in database.execute("SELECT spelling, readings FROM spellings WHERE class"):
            spellings[spelling].add(spelling)
            for reading in readings.split():
                spellings[reading] |= {reading, spelling}
        for (said,) in database.execute("SELECT sound FROM sounds WHERE class AND sound GLOB '*[^ー]ー'"):
            spellings[said].add(said)
    for word in sorted(spellings):
        for kind, affix in _AFFIXES.items():
            if affix.search(word):
                others = spellings.get(affix.sub("", word), ())
                yield from (Pair(word, other, False, kind) for other in sorted(others))


def _open(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


SOURCES = {
    "synonyms": synonyms,
    "abbreviations": abbreviations,
    "jmdict": jmdict,
    "other-forms": other_forms,
    "wordbank": wordbank,
    "affixes": affixes,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.word_pairs", description=__doc__)
    parser.add_argument("source", choices=SOURCES)
    parser.add_argument(
        "file", type=Path, help="synonyms.txt, jamdict.db, [Japanese_WS].csv or readings.sqlite"
    )
    parser.add_argument("--tuning", action="store_true", help="draw from the half that may be looked at")
    options = parser.parse_args()
    if not options.file.is_file():
        parser.error(f"there is no file {options.file}")
    pairs = SOURCES[options.source](
        options.file, lambda key: zlib.crc32(str(key).encode()) % 2 == options.tuning
    )
    rows = [COLUMNS, *((a, b, int(same), kind) for a, b, same, kind in pairs)]
    sys.stdout.writelines("\t".join(map(str, row)) + "\n" for row in rows)


if __name__ == "__main__":
    main()
