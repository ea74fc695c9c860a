"""How well and how fast answers are compared: `python -m bench.words [--answers] [--list] [FILE]`."""

import argparse
import csv
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from chabudai.words import same_answer, same_word

EVERYDAY = Path(__file__).with_name("everyday-words.tsv")
COLUMNS = ("a", "b", "same", "kind")
KANA_AGAINST_KANJI = ("kanji-hiragana", "kanji-katakana")
_COLD = """
import time
start = time.perf_counter()
from chabudai.words import same_word
imported = time.perf_counter()
same_word("りんご", "林檎")
print(imported - start, time.perf_counter() - imported)
"""


class Pair(NamedTuple):
    a: str
    b: str
    same: bool
    kind: str


class Verdict(NamedTuple):
    pair: Pair
    joined: bool
    seconds: float


def read_pairs(path: Path) -> list[Pair]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    if not rows or not all(all(map(row.get, COLUMNS)) and row["same"] in ("0", "1") for row in rows):
        raise ValueError("it needs a header and rows of a, b, same (1 or 0) and kind, parted by tabs")
    return [Pair(row["a"], row["b"], row["same"] == "1", row["kind"]) for row in rows]


def judge(pairs: Sequence[Pair], is_same: Callable[[str, str], bool] = same_word) -> list[Verdict]:
    is_same("🍎", "林檎")  # Opening the dictionary is timed by itself.
    verdicts = []
    for pair in pairs:
        start = time.perf_counter()
        joined = is_same(pair.a, pair.b)
        verdicts.append(Verdict(pair, joined, time.perf_counter() - start))
    return verdicts


def print_accuracy(verdicts: Sequence[Verdict]) -> None:
    same = [verdict for verdict in verdicts if verdict.pair.same]
    synonyms = [verdict for verdict in verdicts if verdict.pair.kind == "synonym"]
    different = [v for v in verdicts if not v.pair.same and v.pair.kind != "synonym"]
    # A few hundred pairs cannot tell 97% from 95%.
    _print_share("Same words found", same, least=0.97 if len(same) >= 1000 else 0.95)
    _print_kinds(same)
    _print_share("Kana against kanji", [v for v in same if v.pair.kind in KANA_AGAINST_KANJI], least=0.98)
    _print_share("Different words merged", different, most=0.005)
    _print_kinds(different)
    _print_share("Synonyms merged", synonyms, most=0.003)


def print_shares(verdicts: Sequence[Verdict]) -> None:
    """For `same_answer`, which has no goals."""
    for same, title in ((True, "Same answers found"), (False, "Different ones merged")):
        side = [verdict for verdict in verdicts if verdict.pair.same == same]
        _print_share(title, side)
        _print_kinds(side)


def print_disagreements(verdicts: Sequence[Verdict]) -> None:
    for pair, joined, _ in verdicts:
        if joined != pair.same:
            print("merged" if joined else "missed", pair.a, pair.b, pair.kind, sep="\t")


def _print_kinds(verdicts: Sequence[Verdict]) -> None:
    for kind in sorted({verdict.pair.kind for verdict in verdicts}):
        _print_share(f"  {kind}", [verdict for verdict in verdicts if verdict.pair.kind == kind])


def _print_share(name: str, verdicts: Sequence[Verdict], least: float = 0, most: float = 1) -> None:
    if not verdicts:
        return
    joined = sum(verdict.joined for verdict in verdicts)
    share = joined / len(verdicts)
    goal = f"at least {least:.0%}" if least else f"at most {most:.1%}" if most < 1 else ""
    result = f"  goal {goal}: {'met' if least <= share <= most else 'MISSED'}" if goal else ""
    print(f"{name:<24}{joined:>6} of {len(verdicts):<6}{share:>7.1%}{result}")


def print_timings(verdicts: Sequence[Verdict]) -> None:
    runs = [subprocess.check_output([sys.executable, "-c", _COLD]).split() for _ in range(5)]
    imported, first = (statistics.median(map(float, column)) * 1000 for column in zip(*runs, strict=True))
    times = [verdict.seconds * 1000 for verdict in verdicts]
    print(f"A new process, median of 5: import {imported:.1f} ms, first pair {first:.1f} ms")
    print(
        f"{len(times)} later pairs: median {statistics.median(times):.2f} ms, "
        f"slowest {max(times):.2f} ms (goal under 5 ms)"
    )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.words", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="tab-separated columns a, b, same and kind")
    parser.add_argument("--answers", action="store_true", help="judge by same_answer, not same_word")
    parser.add_argument("--list", action="store_true", help="print each pair judged against its label")
    options = parser.parse_args(arguments)
    file = options.file
    try:
        verdicts = judge(read_pairs(file or EVERYDAY), same_answer if options.answers else same_word)
    except (OSError, ValueError) as error:
        parser.error(f"cannot use {file}: {error}")
    if options.list:
        print_disagreements(verdicts)
    if file:
        (print_shares if options.answers else print_accuracy)(verdicts)
    print_timings(verdicts)
    if not file:
        print("For accuracy, give a tab-separated file with the columns a, b, same (1 or 0) and kind:")
        print("  python -m bench.words FILE")


if __name__ == "__main__":
    main()
