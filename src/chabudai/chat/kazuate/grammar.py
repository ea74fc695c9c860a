"""Kazuate's words."""

from dataclasses import dataclass

from chabudai.chat.game_chat import GameGrammar
from chabudai.chat.parsing.meaning import Certainty, ParseContext, Play, Setting
from chabudai.chat.parsing.numbers import leading_number
from chabudai.chat.parsing.phrase import Phrase, Words
from chabudai.chat.parsing.vocabulary import HONORIFIC, OF, OFF, ON
from chabudai.games.base import Seat
from chabudai.games.kazuate import moves
from chabudai.games.kazuate.options import AllowAdvice, GiveCharms
from chabudai.games.kazuate.tiles import BLANK, DITTO, MEWTWO, NUMBERS, Animal, Face

GAME = "kazuate"

TITLE = Words("かずあて", "kazuate", "数当て", "数あて", "かず当て")
READY = Words(
    "じゅんびOK", "ready", "準備OK", "じゅんびオーケー", "準備オーケー", "じゅんびオッケー", "準備オッケー"
)
NOT_READY = Words("じゅんび まだ", "not ready")
ARRANGE = Words("ならべる", "arrange", "並べる")
STAKE = Words("かける", "stake", "賭ける", "掛ける", "懸ける")
DEFEND = Words("まもる", "defend", "守る")
FLIP = Words("めくる", "flip", "捲る")
ADVICE = Words("おしえて", "advice", "教えて", "アドバイス")
CHARMS = Words("おまもり", "charms", "お守り", "御守り", "御守", "お守", "charm", "omamori")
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

_ANY_ANIMAL = Words(*(spelling for words in ANIMALS for spelling in words.spellings))
_IS = Words("は", "is", "わ", "が", "=", "is a")
_OBJECT = Words("を", "を")
_ENDING = Words(
    *("です", "ですね", "ですか", "ですよね", "でしょ", "でしょう", "でしょうか"),
    *("だ", "だね", "だよ", "だよね", "だな", "だろ", "だろう", "かな", "かなあ", "だとおもう", "だと思う"),
    *("だとおもいます", "だと思います"),
)
_WITH = Words("こどもに", "with", "子供に", "子どもに", "add", "use", "lucky")
_WITHOUT = Words("no", "without", "remove")
_PARTICLE = Words("を", "は", "も")
_WANTED = Words(
    *("つける", "for children", "つけて", "付ける", "付けて", "つき", "付き", "有り", "yes"),
    *("つかう", "使う", "ほしい", "欲しい"),
)
_UNWANTED = Words("いらない", "やめる", "やめて", "はずす", "外す", "つけない", "付けない", "無し")
_PLEASE = Words(
    *("ください", "please", "下さい", "ちょうだい", "で", "です", "にして", "にする"),
    *("おねがい", "お願い", "おねがいします", "お願いします"),
)
_LETTERS = {BLANK: "b", DITTO: "d", MEWTWO: "m"} | {number: str(number) for number in NUMBERS}
_FACES = {letter: face for face, letter in _LETTERS.items()}
_NO_VALUE = -1


@dataclass(frozen=True)
class Point:
    """The first tap of a call. It is no move, and brings the pad of values."""

    seat: Seat
    animal: Animal


def spell_row(words: Words, row: tuple[Face, ...]) -> str:
    return f"{words.text.ja} {''.join(_LETTERS[face] for face in row)}"


def read_setting(phrase: Phrase, context: ParseContext) -> Setting | None:
    if (rest := phrase.after(ADVICE)) and (rest.is_(ON) or rest.is_(OFF)):
        return Setting(GAME, AllowAdvice(rest.is_(ON)), Certainty.CLEAR)
    return _charms(phrase)


def _charms(phrase: Phrase) -> Setting | None:
    if (rest := phrase.after(_WITHOUT)) and rest.is_(CHARMS):
        return Setting(GAME, GiveCharms(False), Certainty.EVERYDAY)
    if (rest := phrase.past(_WITH).after(CHARMS)) is None:
        return None
    if rest.is_(ON) or rest.is_(OFF):
        return Setting(GAME, GiveCharms(rest.is_(ON)), Certainty.CLEAR)
    # A family talks of real charms too, so any looser form counts only in a lobby.
    wish = rest.past(_PARTICLE)
    for words, given in ((_UNWANTED, False), (OFF, False), (_WANTED, True), (ON, True)):
        if (end := wish.after(words)) and not end.past(_PLEASE).bare:
            return Setting(GAME, GiveCharms(given), Certainty.EVERYDAY)
    return Setting(GAME, GiveCharms(True), Certainty.EVERYDAY) if not rest.bare or wish.is_(_PLEASE) else None


def read(phrase: Phrase, context: ParseContext) -> Play | None:
    if phrase.is_(READY):
        certainty = Certainty.CLEAR if context.private and not phrase.bare.isascii() else Certainty.EVERYDAY
        return Play(
            GAME,
            moves.Ready(),
            certainty,
            "any",
            READY.text.say(context.language),
            taken_back_by=NOT_READY.text,
        )
    if phrase.is_(NOT_READY):  # The family says it of going out, so in the group it is for buttons.
        return Play(GAME, moves.NotReady(), Certainty.UNLIKELY)
    if phrase.is_(ADVICE):
        certainty = Certainty.EVERYDAY if context.private else Certainty.UNLIKELY
        return Play(GAME, moves.TakeAdvice(), certainty, "private", ADVICE.text.say(context.language))
    if phrase.is_(DEFEND):
        return Play(GAME, moves.Defend(), Certainty.FROM_A_PLAYER)
    if row := _row_after(ARRANGE, phrase):
        return Play(GAME, moves.Arrange(row), Certainty.FROM_A_PLAYER, "private", spell_row(ARRANGE, row))
    if context.private and (row := _row_after(READY, phrase)):
        return Play(GAME, moves.Ready(row), Certainty.FROM_A_PLAYER, "private", spell_row(READY, row))
    animal_first = _animal(phrase)
    for words, move in ((STAKE, moves.Stake), (FLIP, moves.Flip)):
        if (rest := phrase.after(words)) and (found := _animal(rest)) and not found[1].past(HONORIFIC).bare:
            return Play(GAME, move(found[0]), Certainty.FROM_A_PLAYER)
        if animal_first and animal_first[1].past(_OBJECT).is_(words):
            return Play(GAME, move(animal_first[0]), Certainty.EVERYDAY)
    return None


def read_after_name(rest: Phrase, seat: Seat) -> Play | None:
    """ママの ねこ points, ママの ねこは 5 calls, and ママの ねこ かける いぬ stakes and goes on pointing."""
    owned = rest.after(OF)
    if (found := _animal(owned or rest)) is None:
        return None
    animal, after = found
    # ねこさん is a cat, and ねこ さん is a call of 3.
    if not after.is_apart:
        after = after.past(HONORIFIC)
    if (staked := after.after(STAKE)) and (stake := _animal(staked)) and not stake[1].bare:
        return Play(GAME, moves.Stake(stake[0]), Certainty.FROM_A_PLAYER, then=Point(seat, animal))
    if after.bare:
        value = _value(after.past(_IS)) or _value(after)
        return Play(GAME, moves.Call(seat, animal, value), Certainty.FROM_A_PLAYER) if value else None
    if owned or (rest.bare and rest.bare.isascii()):
        return Play(GAME, Point(seat, animal), Certainty.FROM_A_PLAYER)
    # With no の, おやすみ🐻 and 子ねこ have the same shape.
    is_a_word = rest.is_apart and rest.bare
    return Play(GAME, Point(seat, animal), Certainty.EVERYDAY if is_a_word else Certainty.UNLIKELY)


def _row_after(words: Words, phrase: Phrase) -> tuple[Face, ...]:
    rest = phrase.after(words)
    if rest is None or len(rest.bare) > len(ANIMALS) or not set(rest.bare) <= _FACES.keys():
        return ()
    return tuple(_FACES[letter] for letter in rest.bare)


def _animal(phrase: Phrase) -> tuple[Animal, Phrase] | None:
    if (rest := phrase.after(_ANY_ANIMAL)) is None:
        return None
    animal = next(animal for animal, words in enumerate(ANIMALS) if phrase.after(words))
    return animal, rest.past(ANIMALS[animal])  # The board writes both: 🐱ねこ.


def _value(phrase: Phrase) -> Face | None:
    if rest := phrase.after(DITTO_WORD):
        value = DITTO
    elif found := leading_number(phrase):
        number, rest = found
        value = number if number in NUMBERS else _NO_VALUE
    else:
        return None
    return None if rest.past(_ENDING).bare.strip("?!ー") else value


GRAMMAR = GameGrammar((READY, DEFEND, STAKE, FLIP, ADVICE, CHARMS), read, read_setting, read_after_name)
