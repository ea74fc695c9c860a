"""From a whole message to a request."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from chabudai.chat.game_chat import AnyChat
from chabudai.chat.reading import table_words
from chabudai.chat.reading.meaning import Certainty, Command, Hearing, Play, Request
from chabudai.chat.reading.phrase import Phrase
from chabudai.chat.reading.vocabulary import REALLY

_STEP = re.compile(r" ?[#＃](\d{1,9})$")
LONGEST_READ = 400
"""Enough for any command, and to see that an argument is too long."""


class Grammar:
    def __init__(self, chats: Sequence[AnyChat]) -> None:
        self._chats = chats
        self._titles = {chat.game: chat.title for chat in chats}
        self.words = (*table_words.WORDS, *(words for chat in chats for words in (chat.title, *chat.words)))

    def read(self, text: str, hearing: Hearing, addressed: bool = False) -> Request | None:
        """None for chatter. `addressed` says that the bot was mentioned."""
        step = _STEP.search(text)
        plain = (text[: step.start()] if step else text)[:LONGEST_READ]
        phrase = Phrase.of(plain.lstrip("/／"))
        meaning = self._surest(phrase, hearing)
        confirmed = meaning is None and (rest := phrase.after(REALLY)) is not None
        if confirmed and rest:
            meaning = self._surest(rest, hearing)
        if meaning is None:
            return None
        if addressed or step or plain.startswith(("/", "／")):
            meaning = replace(meaning, certainty=Certainty.CLEAR)
        elif confirmed and not hearing.private:
            # ほんとうに おわる is for buttons. Typed, it may well be said of the holidays.
            return None
        elif meaning.certainty is Certainty.UNLIKELY and not hearing.private:
            return None
        return Request(replace(meaning, confirmed=confirmed), int(step[1]) if step else None)

    def is_command(self, text: str) -> bool:
        """Whether a seat of this name would be mistaken for a command, or the start of one."""
        phrase = Phrase.of(text)
        meaning = self._surest(phrase, Hearing(private=True, names=()))
        is_word = any(phrase.is_(words) for words in (REALLY, *self.words))
        return is_word or (meaning is not None and not getattr(meaning, "argument", "") and _is_sure(meaning))

    def _surest(self, phrase: Phrase, hearing: Hearing) -> Command | Play | None:
        return max(self._readings(phrase, hearing), key=lambda meaning: meaning.certainty, default=None)

    def _readings(self, phrase: Phrase, hearing: Hearing) -> Iterator[Command | Play]:
        """Of two that are equally sure the first wins, so those that name a seat come first."""
        for seat, rest in hearing.after_names(phrase):
            if command := table_words.read_after_name(rest, seat):
                yield command
            for chat in self._chats:
                if play := chat.read_after_name(rest, seat):
                    yield play
                if (hearing.private or rest.is_apart) and (play := chat.read(rest, hearing)):
                    # In the group, "パパ チャレンジ" may be someone cheering him on.
                    most = Certainty.CLEAR if hearing.private else Certainty.EVERYDAY
                    yield replace(play, seat=seat, certainty=min(play.certainty, most))
        if command := table_words.read(phrase, hearing, self._titles):
            yield command
        yield from filter(None, (chat.read(phrase, hearing) for chat in self._chats))


def _is_sure(meaning: Command | Play) -> bool:
    return meaning.certainty > Certainty.EVERYDAY
