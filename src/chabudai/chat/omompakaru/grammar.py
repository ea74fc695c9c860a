"""Omompakaru's words."""

import re
from dataclasses import replace

from chabudai.chat.game_chat import GameGrammar
from chabudai.chat.parsing import everyday
from chabudai.chat.parsing.meaning import Certainty, Lexicon, ParseContext, Play, Setting
from chabudai.chat.parsing.numbers import leading_number
from chabudai.chat.parsing.phrase import Phrase, Words
from chabudai.chat.parsing.vocabulary import REALLY
from chabudai.games.base import Seat
from chabudai.games.omompakaru import moves
from chabudai.games.omompakaru.options import AddCard, ChooseAloud, ChooseDeck, ChooseLength, RemoveCard
from chabudai.games.omompakaru.public import Answering
from chabudai.games.omompakaru.view import Thinking, View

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
EASY_DECK = Words("かんたん", "easy", "簡単")
FULL_DECK = Words("ふつう", "normal", "普通")
SHORT = Words("みじかく", "short", "短く")
LONG = Words("ながく", "long", "長く")
ALOUD = Words("こえで", "aloud", "声で")
TYPED = Words("もじで", "typed", "文字で")
TOPIC = Words("おだい", "topic")
CARDS = Words("うちの カード", "our cards", "わがやの カード", "我が家のカード")
ADD_TOPIC = Words("おだい ついか", "add topic", "お題 追加", "お題 ついか", "おだい 追加")
ADD_HINT = Words("ヒント ついか", "add hint", "ヒント 追加")
REMOVE_CARD = Words("カード けす", "remove card", "カード 消す", "カード 削除")
LOOSE_CARDS = Words("カード", "cards")
_NTH = Words("ばん", "番")
_POLITE = Words("です", "です", "でーす", "にする", "にします")
_OF_A_CARD = "むず|難し|おもしろ|面白"
_VERB_ENDING = "た|て|ない|られ|よう|ちゃ|づらい|にくい"  # こたえ is itself the stem of a verb.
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
_SETTINGS_ALONE = {
    EASY_DECK: Setting(GAME, ChooseDeck(easy=True), Certainty.EVERYDAY),
    FULL_DECK: Setting(GAME, ChooseDeck(easy=False), Certainty.EVERYDAY),
    SHORT: Setting(GAME, ChooseLength(short=True), Certainty.EVERYDAY),
    LONG: Setting(GAME, ChooseLength(short=False), Certainty.EVERYDAY),
    ALOUD: Setting(GAME, ChooseAloud(aloud=True), Certainty.EVERYDAY),
    TYPED: Setting(GAME, ChooseAloud(aloud=False), Certainty.EVERYDAY),
    CARDS: Setting(GAME, None, Certainty.CLEAR),
    LOOSE_CARDS: Setting(GAME, None, Certainty.UNLIKELY),
}
WORDS = (EASY_DECK, FULL_DECK, SHORT, LONG, ALOUD, TYPED, CARDS, *ALONE, HINT, ANSWER)


def read_setting(phrase: Phrase, context: ParseContext) -> Setting | None:
    for words, setting in _SETTINGS_ALONE.items():
        if phrase.is_(words):
            return setting
    for words in (ADD_TOPIC, ADD_HINT):
        if rest := phrase.after(words):
            card = AddCard(rest.text, is_topic=words is ADD_TOPIC)
            return Setting(GAME, card, everyday.as_text(rest, context.lexicon), ends_in_text=True)
    if rest := phrase.after(REMOVE_CARD):
        return Setting(
            GAME, RemoveCard(rest.text), everyday.as_text(rest, context.lexicon), ends_in_text=True
        )
    return None


def read_free_text(text: str, view: View, seat: Seat, context: ParseContext) -> Play | None:
    """Before a challenge, text in the 1:1 chat may be an early word, or anything else."""
    if context.private and view.takes_words and not isinstance(view.phase, Thinking):
        early = _word_for_topic(len(view.rounds) + 1, text, context)
        return replace(early, certainty=Certainty.EVERYDAY)
    answers_a_card = isinstance(view.phase, Answering) and view.phase.seat == seat
    is_awaited = isinstance(view.phase, Thinking) if context.private else answers_a_card
    return answer(text, Certainty.CLEAR, context) if is_awaited else None


def read(phrase: Phrase, context: ParseContext) -> Play | None:
    for words, (move, certainty) in ALONE.items():
        if phrase.is_(words):
            return Play(GAME, move, certainty)
    if rest := phrase.after(HINT):
        return _hint(rest, context)
    if rest := phrase.after(ANSWER):
        return _answer(rest, context)
    if context.private and (rest := phrase.after(TOPIC)) and (found := leading_number(rest)):
        number, word = found[0], found[1].after(ANSWER)
        return _word_for_topic(number, word.text, context) if word else None
    return None


def answer(text: str, certainty: Certainty, context: ParseContext) -> Play:
    """In the group it answers a hint card. In the 1:1 chat it is the secret word."""
    spelled = f"{ANSWER.text.say(context.language)} {text}"
    if context.private:
        return Play(
            GAME, moves.GiveWord(text, context.message_id), certainty, "private", spelled, ends_in_text=True
        )
    return Play(GAME, moves.Answer(text, context.message_id), certainty, "group", spelled)


def _word_for_topic(number: int, text: str, context: ParseContext) -> Play:
    """おだい 2 こたえ りんご, as buttons spell it."""
    really, topic, answer_ = (words.text.say(context.language) for words in (REALLY, TOPIC, ANSWER))
    spelled = f"{really} {topic} {number} {answer_} {text}"
    move = moves.GiveWord(text, context.message_id, number - 1)
    return Play(GAME, move, Certainty.CLEAR, "private", spelled, ends_in_text=True)


def _hint(rest: Phrase, context: ParseContext) -> Play | None:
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
    certainty = _after_a_number(rest, context.lexicon)
    return Play(GAME, moves.TurnUp(number, rest.text, context.message_id), certainty) if certainty else None


def _after_a_number(rest: Phrase, lexicon: Lexicon) -> Certainty | None:
    """A card stays played, so whatever may be a remark on it gets a question first."""
    words, is_numeral = everyday.words_of(rest), rest.before[-1:].isnumeric()
    has_particle = re.match(everyday.PARTICLE_FIRST, words)
    if not rest.is_apart:  # ヒント3つちょうだい and ヒントにして name no card.
        if not is_numeral or has_particle or re.match(everyday.COUNTER, words):
            return None
        return Certainty.UNLIKELY if re.match(_OF_A_CARD, words) else _run_on(rest, lexicon)
    if has_particle and (" " in words or everyday.kind_of(words, lexicon) == "sentence"):
        return Certainty.UNCLEAR
    if everyday.is_plain(words):
        return Certainty.CLEAR if is_numeral else Certainty.EVERYDAY
    is_a_remark = words.isascii() and (not is_numeral or " " not in words)
    if is_a_remark or everyday.is_sentence(words, lexicon):
        return Certainty.UNCLEAR
    return Certainty.CLEAR if is_numeral and words.count(" ") < 2 else Certainty.EVERYDAY


def _answer(rest: Phrase, context: ParseContext) -> Play | None:
    has_particle = rest.typed.startswith("は") and not _begins_with_ha(rest.typed, context)
    if has_particle:
        rest = rest.drop(1)
    if not rest.bare and not rest.typed.startswith(" "):  # こたえ！ is no answer, but こたえ 🍎 is.
        return answer("", Certainty.CLEAR if context.private else Certainty.EVERYDAY, context)
    if context.private and (rest.is_apart or has_particle):
        return answer(rest.text, Certainty.CLEAR, context)
    if everyday.continues_the_word(rest, context.lexicon):
        return None
    return answer(rest.text, Certainty.CLEAR if context.private else _in_the_group(rest, context), context)


def _in_the_group(rest: Phrase, context: ParseContext) -> Certainty:
    """Whatever is set apart is the answer of the player whose card is up, who can correct it."""
    if not rest.is_apart:
        return _run_on(rest, context.lexicon)
    words = everyday.words_of(rest)
    if words.endswith(("?", "❓", "❔")):
        return Certainty.UNCLEAR
    is_for_the_bot = everyday.is_as_taught(rest) and everyday.is_plain(words)
    return Certainty.FROM_A_PLAYER if is_for_the_bot else Certainty.EVERYDAY


def _run_on(rest: Phrase, lexicon: Lexicon) -> Certainty:
    """With no space it is not the taught form, and may be one sentence, as 答え忘れた is."""
    words = everyday.words_of(rest)
    kind = everyday.kind_of(words, lexicon)
    if kind != "sentence" and lexicon.is_word(words.removesuffix("です")):
        return Certainty.UNCLEAR if kind == "action" else Certainty.EVERYDAY
    is_talk = kind == "sentence" or re.match(f"{everyday.PARTICLE_FIRST}|{_VERB_ENDING}", words)
    return Certainty.UNLIKELY if is_talk else Certainty.UNCLEAR


def _begins_with_ha(typed: str, context: ParseContext) -> bool:
    """The pattern settles the words that the dictionary can read both ways."""
    is_word = context.lexicon.is_word
    return re.match(_WORD_IN_HA, typed) is not None or (is_word(typed) and not is_word(typed[1:]))


GRAMMAR = GameGrammar(WORDS, read, read_setting, read_free_text=read_free_text)
