"""The games of a rehearsal, each played out by a family that is as large and as wordy as the bot allows."""

import io
import json
from contextlib import redirect_stdout
from typing import NamedTuple

from chabudai.app.games import HOSTED, LEXICON, Game
from chabudai.chat.parsing import vocabulary
from chabudai.chat.parsing.grammar import Grammar
from chabudai.chat.parsing.meaning import LONGEST_NAME
from chabudai.language import Language
from chabudai.playground.line import Chat, Json, Person
from chabudai.playground.rehearsal.days import play_days
from chabudai.playground.rehearsal.exploring import Explorer, Tapped
from chabudai.playground.rehearsal.players import Players, Seating
from chabudai.playground.rehearsal.sandbox import PASSPHRASE, Sandbox
from chabudai.table.album import MOST_MEMBERS

LONGEST_DISPLAY_NAME = 20
LONGEST_GROUP_NAME = 50
SHARE_IN_LARGE_TEXT = 0.3


class Rehearsal(NamedTuple):
    messages: list[Json]
    failures: list[Json]
    """The bot's own, as its log gives them. What the stand-in refused is left for LINE to judge."""


def rehearse(language: Language) -> Rehearsal:
    with redirect_stdout(io.StringIO()) as log:
        sandbox = Sandbox(language)
        _Evening(sandbox).play_everything()
    failures = (
        failure for line in log.getvalue().splitlines() for failure in json.loads(line).get("failures", ())
    )
    return Rehearsal(sandbox.messages, [failure for failure in failures if "error" in failure])


class _Evening:
    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self._spell = sandbox.spell
        names = (sandbox.wide_text(LONGEST_DISPLAY_NAME) for _ in range(MOST_MEMBERS))
        self._people = [sandbox.line.world.add_person(name) for name in names]
        self._host = self._people[0]
        self._group = self._new_group()
        self._players = Players(sandbox, self._group)
        self._tapped: Tapped = set()

    def play_everything(self) -> None:
        self._explore(self._host, every_word=True)
        for game in HOSTED:
            rules = game.rules
            fewest, most = rules.seat_counts[0], rules.seat_counts[-1]
            self._players.write_own_cards(self._host, game)
            pair = Seating(game, self._people[:2], fewest, computers=bool(rules.computer))
            self._play(Seating(game, [self._host], most, piling=True))
            self._play(Seating(game, self._people[:most], most), every_word=True)
            with self._sandbox.without_liff():
                self._play(pair._replace(alike=True))
            with self._sandbox.trial():
                self._use_large_text(*pair.adults)
                self._play(pair._replace(contrary=True, computers=False))
        self._fill_album(HOSTED[0])
        self._ask_which_game()
        play_days(self._sandbox, self._people, self._group, self._new_group())

    def _new_group(self) -> Chat:
        sandbox = self._sandbox
        group = sandbox.home.add_group(sandbox.wide_text(LONGEST_GROUP_NAME))
        for passphrase in (PASSPHRASE[::-1], PASSPHRASE):
            sandbox.command(self._host, group, vocabulary.PASSPHRASE, passphrase)
        language = {"ja": vocabulary.JAPANESE, "en": vocabulary.ENGLISH}[sandbox.language]
        sandbox.command(self._host, group, language)
        return group

    def _play(self, seating: Seating, every_word: bool = False) -> None:
        host = seating.adults[0]
        self._tapped = set()
        self._players.gather(seating)
        self._explore(host, every_word)
        moments: set[frozenset[str]] = set()
        for turn in self._players.turns(seating):
            person = next(person for person in seating.adults if person.id == turn.user_id)
            moment = frozenset(move.kind for move in turn.moves)
            if moment not in moments:
                self._explore(person, every_word and not moments)
                self._explorer(person, self._tapped).waits(24)
                moments.add(moment)
            elif seating.piling:
                self._look(person)
        self._explore(host, every_word)

    def _fill_album(self, game: Game) -> None:
        most = game.rules.seat_counts[-1]
        for first in range(0, MOST_MEMBERS, most):
            self._players.play_out(Seating(game, (self._people * 2)[first : first + most], most, alike=True))
        self._explorer(self._host, set()).says(self._spell(vocabulary.ALBUM))

    def _ask_which_game(self) -> None:
        """With a game of each kind going in a group of its own, the 1:1 chat has to ask."""
        for game in HOSTED * 2:
            group = self._new_group()
            seats = game.rules.seat_counts[-1]
            Players(self._sandbox, group).gather(Seating(game, [self._host], seats))
            self._sandbox.command(self._host, group, vocabulary.START)
        self._explore(self._host, every_word=True)

    def _look(self, person: Person) -> None:
        """The board and the hand change size with every move, and with the size of their text."""
        with self._sandbox.trial():
            if self._sandbox.rng.random() < SHARE_IN_LARGE_TEXT:
                self._use_large_text(person)
            self._sandbox.command(person, self._group, vocabulary.BOARD)
            self._sandbox.command(person, person.chat, vocabulary.HAND)

    def _use_large_text(self, *people: Person) -> None:
        self._sandbox.command(people[0], self._group, vocabulary.LARGE_TEXT)
        for person in people:
            self._sandbox.command(person, person.chat, vocabulary.LARGE_TEXT)

    def _explore(self, person: Person, every_word: bool) -> None:
        # The game's own buttons mean something new at each moment. The rest are tapped once a game.
        afresh = self._explorer(person, set())
        afresh.says(self._spell(vocabulary.BOARD))
        afresh.says(self._spell(vocabulary.HAND), person.chat)
        explorer = self._explorer(person, self._tapped)
        explorer.says(self._sandbox.wide_text(LONGEST_NAME), person.chat)
        if not every_word:
            return
        explorer.says_what_is_no_command()
        explorer.comes_and_goes()
        explorer.waits(24, 24 * 60, then_says=self._spell(vocabulary.BOARD))
        for words in Grammar([game.words for game in HOSTED], LEXICON).words:
            explorer.says(self._spell(words))
            explorer.says(self._spell(words), person.chat)
            # As in the family's own talk, which the bot may have to ask about.
            explorer.says(f"{words.text.say(self._sandbox.language)}😅")

    def _explorer(self, person: Person, tapped: Tapped) -> Explorer:
        return Explorer(self._sandbox, person, self._group, tapped)
