"""Reading the commands that belong to the table, whatever the game."""

from collections.abc import Mapping

from chabudai.chat.parsing import everyday, joining, seats
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.parsing.meaning import Certainty, Command, ParseContext, Verb
from chabudai.chat.parsing.name_or_talk import as_name
from chabudai.chat.parsing.phrase import Phrase, Words

CLEAR, FROM_A_PLAYER = Certainty.CLEAR, Certainty.FROM_A_PLAYER
EVERYDAY, UNLIKELY = Certainty.EVERYDAY, Certainty.UNLIKELY

_ALONE = {
    v.MENU: Command(Verb.MENU, CLEAR),
    v.LOOSE_MENU: Command(Verb.MENU, UNLIKELY),
    v.JOIN: Command(Verb.JOIN, CLEAR),
    v.LOOSE_JOIN: Command(Verb.JOIN, EVERYDAY),
    v.LEAVE: Command(Verb.LEAVE, EVERYDAY),
    v.CHILD: Command(Verb.CHILD, EVERYDAY),
    v.COMPUTER: Command(Verb.COMPUTER, EVERYDAY, "normal"),
    v.START: Command(Verb.START, EVERYDAY),
    v.UNDO_START: Command(Verb.UNDO_START, FROM_A_PLAYER),
    v.BOARD: Command(Verb.BOARD, CLEAR),
    v.HAND: Command(Verb.HAND, CLEAR),
    v.SKIP: Command(Verb.SKIP, FROM_A_PLAYER),
    v.END: Command(Verb.END, EVERYDAY),
    v.AGAIN: Command(Verb.AGAIN, EVERYDAY),
    v.RULES: Command(Verb.RULES, CLEAR),
    v.HELP: Command(Verb.HELP, CLEAR),
    v.NAME: Command(Verb.RENAME, UNLIKELY),
    v.ENGLISH: Command(Verb.LANGUAGE, CLEAR, "en"),
    v.LOOSE_ENGLISH: Command(Verb.LANGUAGE, UNLIKELY, "en"),
    v.JAPANESE: Command(Verb.LANGUAGE, CLEAR, "ja"),
    v.LOOSE_JAPANESE: Command(Verb.LANGUAGE, UNLIKELY, "ja"),
    v.SETTINGS: Command(Verb.SETTINGS, CLEAR),
    v.LARGE_TEXT: Command(Verb.TEXT_SIZE, CLEAR, "large"),
    v.NORMAL_TEXT: Command(Verb.TEXT_SIZE, CLEAR, "normal"),
    v.ALBUM: Command(Verb.ALBUM, CLEAR),
    v.ERASE_ALBUM: Command(Verb.ERASE_ALBUM, CLEAR),
    v.NEW_LINK: Command(Verb.NEW_LINK, CLEAR),
    v.FORGET: Command(Verb.FORGET, CLEAR),
}
_BY_KEY = {key: command for words, command in _ALONE.items() for key in words.bare_keys}
_OF_A_SEAT = ((v.LEAVE, Verb.LEAVE), (v.SKIP, Verb.SKIP))
_PARTICLE = Words("を", "は", "が")

WORDS = (*(words for words, command in _ALONE.items() if command.certainty > UNLIKELY), v.NAME, v.LOOSE_MENU)
"""Those worth offering after a near miss."""


def read(phrase: Phrase, context: ParseContext, titles: Mapping[str, Words]) -> Command | None:
    return (
        _BY_KEY.get(phrase.bare)
        or _wish_to_join(phrase)
        or _about_a_game(phrase, context, titles)
        or _with_argument(phrase, context)
    )


def read_after_name(rest: Phrase, seat: int, context: ParseContext) -> Command | None:
    """たろう ぬける, パパを とばす, たろう なまえ じろう, たろうの てふだ."""
    if context.private and rest.past(v.OF).is_(v.HAND):
        return Command(Verb.HAND, CLEAR, seats=(seat,))
    for words, verb in _OF_A_SEAT:
        if rest.past(_PARTICLE).is_(words):
            return Command(verb, FROM_A_PLAYER if rest.is_(words) else EVERYDAY, seats=(seat,))
    if (name := rest.after(v.NAME)) and name.bare and (certainty := as_name(name, context.lexicon)):
        return Command(Verb.RENAME, certainty, name.text, seats=(seat,))
    return None


def _wish_to_join(phrase: Phrase) -> Command | None:
    """参加します names the command. やりたい may be about anything."""
    if not joining.is_a_wish_to_join(phrase):
        return None
    return Command(
        Verb.JOIN, EVERYDAY if any(key in phrase.key for key in v.JOIN.keys) else Certainty.UNCLEAR
    )


def _about_a_game(phrase: Phrase, context: ParseContext, titles: Mapping[str, Words]) -> Command | None:
    for game, title in titles.items():
        if phrase.is_(title):
            return Command(Verb.OPEN, CLEAR, game=game)
        if rest := phrase.after(title):
            if rest.past(v.OF).is_(v.RULES):
                return Command(Verb.RULES, CLEAR, game=game)
            if level := _level(rest):
                return Command(Verb.OPEN, CLEAR if context.private else EVERYDAY, level, game)
        for words, verb, certainty in ((v.RULES, Verb.RULES, CLEAR), (v.AGAIN, Verb.AGAIN, FROM_A_PLAYER)):
            if (rest := phrase.after(words)) and rest.is_(title):
                return Command(verb, certainty, game=game)
    return None


def _with_argument(phrase: Phrase, context: ParseContext) -> Command | None:
    if (rest := phrase.after(v.COMPUTER)) and (level := _level(rest)):
        return Command(Verb.COMPUTER, FROM_A_PLAYER, level)
    if (rest := phrase.after(v.REMINDERS)) and (rest.is_(v.ON) or rest.is_(v.OFF)):
        is_news = rest.is_(v.THERE_IS)  # お知らせ あり, from school.
        return Command(Verb.REMINDERS, UNLIKELY if is_news else CLEAR, "on" if rest.is_(v.ON) else "off")
    if (rest := phrase.after(v.COMMENTARY)) and (rest.is_(v.ON) or rest.is_(v.OFF)):
        certainty = UNLIKELY if rest.is_(v.THERE_IS) else CLEAR
        return Command(Verb.COMMENTARY, certainty, "on" if rest.is_(v.ON) else "off")
    for words, verb in ((v.CHILD, Verb.CHILD), (v.NAME, Verb.RENAME)):
        if (rest := phrase.after(words)) and (sureness := as_name(rest, context.lexicon)):
            return Command(verb, sureness, rest.text)
    if rest := phrase.after(v.PASSPHRASE):
        return Command(Verb.PASSPHRASE, everyday.as_text(rest, context.lexicon), rest.text)
    for words, verb in _OF_A_SEAT:
        if (rest := phrase.after(words)) and (listed := seats.listed(rest, context)):
            return Command(verb, FROM_A_PLAYER, seats=listed)
    return None


def _level(rest: Phrase) -> str | None:
    """The brackets of コンピューター (つよい) count as decoration."""
    return next((level for level, words in v.LEVELS.items() if rest.past_decoration().is_(words)), None)
