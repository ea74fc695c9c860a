"""Omompakaru's words."""

import re

from chabudai.chat.reading import everyday
from chabudai.chat.reading.meaning import Certainty, Hearing, Play
from chabudai.chat.reading.numbers import leading_number
from chabudai.chat.reading.phrase import Phrase, Words
from chabudai.games.omompakaru import moves

GAME = "omompakaru"

TITLE = Words("おもんぱかる", "omompakaru", "慮る", "おもんばかる", "omonpakaru")
HINT = Words("ヒント", "hint")
ANSWER = Words("こたえ", "answer", "答え", "答")
CHALLENGE = Words("チャレンジ", "challenge")
REVEAL = Words("せーの", "reveal", "せえの", "せいの", "せーのっ", "せーので")
SAME = Words("おなじだよ", "same", "同じだよ", "おなじ", "同じ", "おんなじ")
DIFFERENT = Words("ちがった", "different", "違った")
CONTINUE = Words("つづける", "continue", "続ける")
UNDO = Words("もどす", "undo", "戻す")
_NTH = Words("ばん", "番")
_POLITE = Words("です", "です", "でーす", "にする", "にします")
# In こたえはりんご the は is a particle, and in こたえはやい it is not.
_WORD_IN_HA = (
    "は([ぁ-ん?？]|たけ|やし|しご|やく|いる)?\\W*$"
    "|は(やい|さみ|しる|なび|なみ|なし|なたば|ちみつ|だ[かしい]|たら|みがき|ぶらし|くさい|むす|ずかし|いいろ|[っんー])"
)

ALONE: dict[Words, tuple[moves.Move, Certainty]] = {
    CHALLENGE: (moves.CallChallenge(), Certainty.CLEAR),
    REVEAL: (moves.Reveal(), Certainty.CLEAR),
    SAME: (moves.Judge(same=True), Certainty.EVERYDAY),
    DIFFERENT: (moves.Judge(same=False), Certainty.EVERYDAY),
    CONTINUE: (moves.PlayOn(), Certainty.EVERYDAY),
    UNDO: (moves.Undo(), Certainty.FROM_A_PLAYER),
}


def read(phrase: Phrase, hearing: Hearing) -> Play | None:
    for words, (move, certainty) in ALONE.items():
        if phrase.is_(words):
            return Play(GAME, move, certainty)
    if rest := phrase.after(HINT):
        return _hint(rest, hearing)
    if rest := phrase.after(ANSWER):
        return _answer(rest, hearing)
    return None


def answer(text: str, certainty: Certainty, hearing: Hearing) -> Play:
    """In the group it answers a hint card. In the 1:1 chat it is the secret word."""
    spelled = f"{ANSWER.text.ja} {text}"
    if hearing.private:
        return Play(GAME, moves.GiveWord(text, hearing.message_id), certainty, "private", spelled)
    return Play(GAME, moves.Answer(text, hearing.message_id), certainty, "group", spelled)


def _hint(rest: Phrase, hearing: Hearing) -> Play | None:
    if not rest.bare:
        # No card has this number, so the player on turn is told which numbers there are.
        return Play(GAME, moves.TurnUp(0), Certainty.EVERYDAY)
    if (found := leading_number(rest)) is None:
        return None
    number, rest = found
    past = None if rest.is_apart else rest.after(_NTH)
    if past and (past.is_apart or not past.bare or past.is_(_POLITE)):
        rest = past
    if not rest.bare or rest.is_(_POLITE):
        return Play(GAME, moves.TurnUp(number), Certainty.CLEAR)
    certainty = everyday.as_answer_after_number(rest)
    return Play(GAME, moves.TurnUp(number, rest.text, hearing.message_id), certainty) if certainty else None


def _answer(rest: Phrase, hearing: Hearing) -> Play | None:
    has_particle = rest.typed.startswith("は") and not re.match(_WORD_IN_HA, rest.typed)
    if has_particle:
        rest = rest.drop(1)
    if not rest.bare and not rest.typed.startswith(" "):  # こたえ！ is no answer, but こたえ 🍎 is.
        return answer("", Certainty.CLEAR if hearing.private else Certainty.EVERYDAY, hearing)
    if hearing.private and (rest.is_apart or has_particle):
        return answer(rest.text, Certainty.CLEAR, hearing)
    if (certainty := everyday.as_answer(rest)) is None:
        return None
    return answer(rest.text, Certainty.CLEAR if hearing.private else certainty, hearing)
