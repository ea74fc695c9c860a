"""Kazuate's words."""

from dataclasses import dataclass

from chabudai.chat.reading.meaning import Certainty, Hearing, Play
from chabudai.chat.reading.numbers import leading_number
from chabudai.chat.reading.phrase import Phrase, Words
from chabudai.chat.reading.vocabulary import ADVICE
from chabudai.games.base import Seat
from chabudai.games.kazuate import moves
from chabudai.games.kazuate.tiles import BLANK, DITTO, MEWTWO, NUMBERS, Animal, Face

GAME = "kazuate"

TITLE = Words("かずあて", "kazuate", "数当て", "数あて", "かず当て")
READY = Words(
    "じゅんびOK", "ready", "準備OK", "じゅんびオーケー", "準備オーケー", "じゅんびオッケー", "準備オッケー"
)
ARRANGE = Words("ならべる", "arrange", "並べる")
STAKE = Words("かける", "stake", "賭ける")
DEFEND = Words("まもる", "defend", "守る")
FLIP = Words("めくる", "flip", "捲る")
DITTO_WORD = Words("メタモン", "Ditto")

EMOJI = "🐶🐱🐰🐻🐼🐵🐷🦁🐤🐘"
ANIMALS = (
    Words("いぬ", "dog", "犬", "🐶", "🐕"),
    Words("ねこ", "cat", "猫", "🐱", "🐈"),
    Words("うさぎ", "rabbit", "兎", "🐰", "🐇"),
    Words("くま", "bear", "熊", "🐻"),
    Words("パンダ", "panda", "🐼"),
    Words("さる", "monkey", "猿", "🐵", "🐒"),
    Words("ぶた", "pig", "豚", "🐷", "🐖"),
    Words("ライオン", "lion", "🦁"),
    Words("ひよこ", "chick", "🐤", "🐥", "🐣"),
    Words("ぞう", "elephant", "象", "🐘"),
)

_HONORIFIC = Words("さん", "ちゃん", "くん")
_OF = Words("の", "'s")
_IS = Words("は", "is", "わ", "が", "=", "is a")
_OBJECT = Words("を", "を")
_ENDING = Words(
    "です", "ですね", "ですか", "だ", "だね", "だよ", "かな", "でしょ", "でしょう", "だとおもう", "だと思う"
)
_LETTERS = {BLANK: "b", DITTO: "d", MEWTWO: "m"} | {number: str(number) for number in NUMBERS}
_FACES = {letter: face for face, letter in _LETTERS.items()}
_NO_VALUE = -1


@dataclass(frozen=True)
class Point:
    """The first tap of a call. It is no move, and brings the pad of values."""

    seat: Seat
    animal: Animal


def spell_arrangement(row: tuple[Face, ...]) -> str:
    return f"{ARRANGE.text.ja} {''.join(_LETTERS[face] for face in row)}"


def read(phrase: Phrase, hearing: Hearing) -> Play | None:
    if phrase.is_(READY):
        certainty = Certainty.CLEAR if hearing.private and not phrase.key.isascii() else Certainty.EVERYDAY
        return Play(GAME, moves.Ready(), certainty, "any", READY.text.ja)
    if phrase.is_(ADVICE):
        certainty = Certainty.EVERYDAY if hearing.private else Certainty.UNLIKELY
        return Play(GAME, moves.TakeAdvice(), certainty, "private", ADVICE.text.ja)
    if phrase.is_(DEFEND):
        return Play(GAME, moves.Defend(), Certainty.FROM_A_PLAYER)
    if (
        (rest := phrase.after(ARRANGE))
        and 0 < len(rest.bare) <= len(ANIMALS)
        and set(rest.bare) <= _FACES.keys()
    ):
        row = tuple(_FACES[letter] for letter in rest.bare)
        return Play(GAME, moves.Arrange(row), Certainty.FROM_A_PLAYER, "private", spell_arrangement(row))
    for words, move in ((STAKE, moves.Stake), (FLIP, moves.Flip)):
        if (rest := phrase.after(words)) and (found := _animal(rest)) and not found[1].past(_HONORIFIC).bare:
            return Play(GAME, move(found[0]), Certainty.FROM_A_PLAYER)
        if (found := _animal(phrase)) and found[1].past(_OBJECT).is_(words):
            return Play(GAME, move(found[0]), Certainty.EVERYDAY)
    return None


def read_after_name(rest: Phrase, seat: Seat) -> Play | None:
    """ママの ねこ points, and ママの ねこは 5 calls."""
    if (found := _animal(rest.past(_HONORIFIC).past(_OF))) is None:
        return None
    animal, rest = found
    # ねこさん is a cat, and ねこ さん is a call of 3.
    if not rest.is_apart:
        rest = rest.past(_HONORIFIC)
    if not rest.bare:
        return Play(GAME, Point(seat, animal), Certainty.FROM_A_PLAYER)
    value = _value(rest.past(_IS)) or _value(rest)
    return Play(GAME, moves.Call(seat, animal, value), Certainty.FROM_A_PLAYER) if value else None


def _animal(phrase: Phrase) -> tuple[Animal, Phrase] | None:
    for animal, words in enumerate(ANIMALS):
        if rest := phrase.after(words):
            return animal, rest.past(words)  # The board writes both: 🐱ねこ.
    return None


def _value(phrase: Phrase) -> Face | None:
    if rest := phrase.after(DITTO_WORD):
        value = DITTO
    elif found := leading_number(phrase):
        number, rest = found
        value = number if number in NUMBERS else _NO_VALUE
    else:
        return None
    return None if rest.past(_ENDING).bare.strip("?") else value
