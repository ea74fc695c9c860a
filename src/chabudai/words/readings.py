"""Can two spellings be read aloud alike?

A phrase may have millions of readings, so they are never listed. Both spellings are walked together, a
kana at a time, and a path ends as soon as the two differ.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product

from chabudai.words import dictionary
from chabudai.words.counts import count_readings
from chabudai.words.sounds import alike, clipped, heard, voiced
from chabudai.words.spelling import KANA_ONLY, KANJI

_Place = tuple[str, int]
"""The kana left to say of the current piece, and where the next piece starts."""

_Fork = dict[str, list[_Place]]
"""The kana that may come next, and where each leads."""

Paths = tuple[_Fork, ...]
"""A fork for each position in a spelling."""

# Far more than any answer takes. A row of 生 would take seconds.
_MOST_STEPS = 600


def known(spelling: str) -> set[str]:
    """The readings of just this spelling, as one word. Kana read as themselves."""
    if KANA_ONLY.fullmatch(spelling):
        return {spelling}
    return count_readings(spelling) | dictionary.entry(spelling).readings


def whole(spelling: str) -> Paths:
    return (_fork((reading, 1) for reading in known(spelling)),)


@lru_cache(maxsize=256)
def joined(spelling: str) -> Paths:
    """The readings made by joining those of the spelling's parts."""
    return tuple(_fork(_pieces(spelling, start)) for start in range(len(spelling)))


@lru_cache(maxsize=256)
def usual(spelling: str) -> Paths:
    """The readings that a reader would give: by the fewest words that make it up, each read the usual way."""
    if readings := dictionary.usual_readings(spelling):
        return (_fork((reading, 1) for reading in readings),)
    words_left = {len(spelling): 0}
    forks: list[_Fork] = []
    for start in reversed(range(len(spelling))):
        pieces = [(reading, end) for reading, end in _pieces(spelling, start) if end in words_left]
        fewest = min((words_left[end] for _, end in pieces), default=None)
        if fewest is not None:
            words_left[start] = fewest + 1
        forks.insert(0, _fork(piece for piece in pieces if words_left[piece[1]] == fewest))
    return tuple(forks)


def _pieces(spelling: str, start: int) -> Iterator[_Place]:
    if not KANJI.match(spelling[start]):
        yield spelling[start], start + 1
    for end in range(start + 1, len(spelling) + 1):
        piece = spelling[start:end]
        if KANA_ONLY.fullmatch(piece):
            continue
        if not dictionary.begins_a_spelling(piece):
            return
        entry = dictionary.entry(piece)
        readings = set(entry.readings) | count_readings(piece)
        if len(spelling) > 1:
            readings |= entry.in_compounds
        if start > 0:
            readings = readings.union(*map(voiced, readings))
        if end < len(spelling):
            readings = readings.union(*map(clipped, readings))
        yield from ((reading, end) for reading in readings)


def sound_alike(a: Paths, b: Paths, *, a_may_be_large: bool = False) -> bool:
    """Whether some reading of each is the same. A child may have typed the small kana of `a` large."""
    first: tuple[_Place, _Place, str] = (("", 0), ("", 0), "")
    seen, waiting = {first}, [first]
    while waiting and len(seen) < _MOST_STEPS:
        here_a, here_b, last = waiting.pop()
        if here_a == ("", len(a)) and here_b == ("", len(b)):
            return True
        ahead_b = _ahead(b, here_b)
        for kana_a, places_a in _ahead(a, here_a).items():
            for kana_b in alike(kana_a, last, may_be_large=a_may_be_large):
                for place_a, place_b in product(places_a, ahead_b.get(kana_b, ())):
                    step = (place_a, place_b, heard(kana_b, last))
                    if step not in seen:
                        seen.add(step)
                        waiting.append(step)
    return False


def _ahead(paths: Paths, place: _Place) -> _Fork:
    left, position = place
    if left:
        return {left[0]: [(left[1:], position)]}
    return paths[position] if position < len(paths) else {}


def _fork(pieces: Iterable[_Place]) -> _Fork:
    fork: _Fork = {}
    # Sorted, so that every process walks in one order and gives up at the same step.
    for reading, end in sorted(pieces):
        fork.setdefault(reading[0], []).append((reading[1:], end))
    return fork
