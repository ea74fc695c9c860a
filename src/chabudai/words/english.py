"""English answers: a leading "the", "my" or "to", plurals, spaces and hyphens make no difference."""

import re

from chabudai.words.numbers import in_kanji
from chabudai.words.spelling import letters

_OPENING = re.compile(r"^(?:(?:it['’]?s|it is)\s+(?=\w))?(?:(?:an?|the|some|my|y?our|to)\s+(?=\W*\w))?")
_LAUGH = re.compile(r"(?<=[a-z])w{2,}\W*$")
_WORD = re.compile(r"[^\s‐–—-]+")
_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NUMBERS = {
    word: str(number)
    for number, word in enumerate(f"{_UNITS} sixteen seventeen eighteen nineteen twenty".split())
}
_NUMBER = re.compile(rf"\b(?:{'|'.join(_NUMBERS)})\b")
# These end compounds too: snowman, bookshelf.
_IRREGULAR_ENDINGS = {
    "man": "men",
    "child": "children",
    "person": "people",
    "foot": "feet",
    "tooth": "teeth",
    "goose": "geese",
    "mouse": "mice",
    "cactus": "cacti",
    "fungus": "fungi",
    "octopus": "octopi",
    "potamus": "potami",
    "lf": "lves",
    "arf": "arves",
    "eaf": "eaves",
    "oaf": "oaves",
    "hoof": "hooves",
    "thief": "thieves",
    "ife": "ives",
    "quiz": "quizzes",
}
_IRREGULAR_WORDS = {"ox": "oxen", "die": "dice", "louse": "lice"}
_NOT_PLURALS = {"news", "mars", "lens", "his", "its", "yes", "gas", "bus", "as", "is", "us"}


def same_english(a: str, b: str) -> bool:
    (plain_a, plural_a), (plain_b, plural_b) = _keys(a), _keys(b)
    return bool(plain_a & (plain_b | plural_b) or plain_b & plural_a)


def singular_forms(text: str) -> set[str]:
    """The answer with its words run together, and what that may be a regular plural of."""
    plain, _ = _keys(text)
    guesses = {word[:-cut] + end for word in plain for cut, end in ((1, ""), (2, ""), (3, "y"))}
    return plain | {guess for guess in guesses if _plurals(guess) & plain}


def _keys(text: str) -> tuple[set[str], set[str]]:
    """The answer with its words run together, and the same with any one of them in the plural."""
    text = _OPENING.sub("", text.lstrip("\"'“‘「(")).replace("&", " and ")
    plain: set[str] = set()
    plural: set[str] = set()
    # The first w of a laugh may be the word's own: applewww, cowww.
    forms = {_LAUGH.sub("", text), _LAUGH.sub("w", text)}
    for form in forms | {_NUMBER.sub(lambda found: _NUMBERS[found[0]], form) for form in forms}:
        words = [word for word in map(letters, _WORD.findall(in_kanji(form))) if word]
        plain.add("".join(words))
        for index, word in enumerate(words):
            plural |= {"".join([*words[:index], many, *words[index + 1 :]]) for many in _plurals(word)}
    return plain, plural


def _plurals(word: str) -> set[str]:
    found = {word.removesuffix(one) + many for one, many in _IRREGULAR_ENDINGS.items() if word.endswith(one)}
    if word in _IRREGULAR_WORDS:
        found.add(_IRREGULAR_WORDS[word])
    if word.endswith(("s", "x", "z", "ch", "sh", "o")):
        found.add(word + "es")
    if word.endswith("y"):
        found.add(word[:-1] + "ies")
    if not word.endswith("s"):
        found.add(word + "s")
    return found - _NOT_PLURALS
