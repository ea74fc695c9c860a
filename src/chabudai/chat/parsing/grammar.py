"""From a whole message to a request."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from chabudai.chat.game_chat import GameGrammar, GameWords
from chabudai.chat.parsing import seats, table_words
from chabudai.chat.parsing.meaning import (
    NO_WORDS,
    Certainty,
    Command,
    Lexicon,
    Meaning,
    ParseContext,
    Parsed,
    Play,
    Setting,
    Verb,
)
from chabudai.chat.parsing.phrase import Phrase
from chabudai.chat.parsing.vocabulary import AND_THEN, OF, REALLY
from chabudai.chat.today import grammar as today

_STEP = re.compile(r" ?[#＃](\d{1,9})$")
_LONGEST_STEP = 11
LONGEST_READ = 200
"""Enough for any command, and to see that an argument is too long."""
_SEATING = (Verb.OPEN, Verb.JOIN, Verb.CHILD, Verb.COMPUTER)


class Grammar:
    def __init__(self, chats: Sequence[GameWords], lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._chats = chats
        self._titles = {chat.game: chat.title for chat in chats}
        self.words = (
            *table_words.WORDS,
            *today.WORDS,
            *(words for chat in chats for words in (chat.title, *chat.grammar.words)),
        )

    def read(self, text: str, context: ParseContext, addressed: bool = False) -> Parsed | None:
        """None for chatter. `addressed` says that the bot was mentioned."""
        step = _STEP.search(text, max(0, len(text) - _LONGEST_STEP))
        if step is None:
            return self._read(text, replace(context, lexicon=self.lexicon), addressed)
        # A button leaves no doubt, so it never waits for the dictionary.
        context, plain = replace(context, lexicon=NO_WORDS), text[: step.start()]
        parsed = self._seating(plain, context) or self._read(plain, context, addressed=True)
        if parsed is None:
            return None
        meaning = parsed.meaning
        is_a_word = meaning.ends_in_text if isinstance(meaning, Play) else parsed.verb is Verb.TODAYS_WORD
        if context.private and is_a_word:  # Its buttons are postbacks, which carry their step apart.
            return self._read(text, context, addressed)
        may_be_text = isinstance(meaning, Setting) and meaning.ends_in_text
        literal = self._read(text, context, addressed=True) if may_be_text else None
        return literal or replace(parsed, step=int(step[1]))

    def read_button(self, command: str, context: ParseContext) -> Parsed | None:
        """The command of a postback."""
        return self._read(command, context, addressed=True)

    def is_command(self, text: str) -> bool:
        """Whether a seat of this name would be mistaken for a command, or the start of one."""
        phrase = Phrase.of(text)
        meaning = self._meaning(phrase, ParseContext(private=False, names=()))
        is_word = any(phrase.is_(words) for words in (REALLY, *self.words))
        return is_word or (meaning is not None and meaning.certainty is Certainty.CLEAR)

    def _read(self, text: str, context: ParseContext, addressed: bool) -> Parsed | None:
        phrase = Phrase.of(text[:LONGEST_READ].lstrip("/／"))
        is_for_the_bot = addressed or text.startswith(("/", "／"))
        meaning = self._meaning(phrase, context)
        if meaning is None and addressed:  # An emoji may come ahead of the mention.
            meaning = self._meaning(phrase.past_decoration(), context)
        # ほんとうに おわる is for buttons. Typed, it may well be said of the holidays.
        if meaning is None and is_for_the_bot and (rest := phrase.after(REALLY)):
            meaning = self._meaning(rest, context)
            meaning = meaning and replace(meaning, confirmed=True)
        if meaning is None:
            return None
        if is_for_the_bot:
            return Parsed(replace(meaning, certainty=Certainty.CLEAR), addressed=True)
        if context.private or meaning.certainty > Certainty.UNLIKELY:
            return Parsed(meaning, decorated=phrase.is_decorated)
        return None

    def _seating(self, text: str, context: ParseContext) -> Parsed | None:
        """さんか + こども たろう."""
        if AND_THEN not in text or len(text) > LONGEST_READ:
            return None
        parts = [self._read(part, context, addressed=True) for part in text.split(AND_THEN)]
        commands = [part.meaning for part in parts if part and isinstance(part.meaning, Command)]
        if len(commands) < len(parts) or any(command.verb not in _SEATING for command in commands):
            return None
        return Parsed(commands[0], addressed=True, then=tuple(commands[1:]))

    def _meaning(self, phrase: Phrase, context: ParseContext) -> Meaning | None:
        """The first reading that is likely, or else the first."""
        unlikely = None
        for meaning in self._readings(phrase, context):
            if meaning.certainty > Certainty.UNLIKELY:
                return meaning
            unlikely = unlikely or meaning
        return unlikely

    def _readings(self, phrase: Phrase, context: ParseContext) -> Iterator[Meaning]:
        """A seat's whole name comes first, so that its buttons work whatever it begins with."""
        names = context.names
        if command := today.read(
            phrase, context
        ):  # Or きょうの こたえ would be the word of a child called きょう.
            yield command
            return
        yield from self._after_names(seats.by_name(phrase, names or ()), context)
        if command := table_words.read(phrase, context, self._titles):
            yield command
        for game in self._in_order(context):
            yield from filter(None, (game.read_setting(phrase, context), game.read(phrase, context)))
        guessed = seats.by_any_name(phrase) if names is None else seats.by_plain_name(phrase, names)
        yield from self._after_names(guessed, context)

    def _after_names(self, named: seats.Named, context: ParseContext) -> Iterator[Meaning]:
        for seat, rest in named:
            if command := table_words.read_after_name(rest, seat, context):
                yield command
            for game in self._in_order(context):
                if play := game.read_after_name(rest, seat):
                    yield play
                elif context.private and (play := game.read(rest.past(OF), context)):
                    yield replace(play, seat=seat)
                elif rest.is_apart and (play := game.read(rest, context)):
                    # In the group, パパ チャレンジ may be someone cheering him on.
                    yield replace(play, seat=seat, certainty=min(play.certainty, Certainty.EVERYDAY))

    def _in_order(self, context: ParseContext) -> list[GameGrammar]:
        """Games may share a word, so the table's own game reads first."""
        return [chat.grammar for chat in sorted(self._chats, key=lambda chat: chat.game != context.game)]
