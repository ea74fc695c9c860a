"""A group that plays any game at the page, with the longest names and texts that the bot takes."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from chabudai.app.games import HOSTED, Game
from chabudai.chat.parsing import vocabulary
from chabudai.chat.parsing.grammar import LONGEST_READ
from chabudai.chat.parsing.meaning import LONGEST_NAME
from chabudai.playground import driver
from chabudai.playground.line import Chat, Person, actions_in
from chabudai.playground.page_adapter import PageAdapter, Rejected
from chabudai.playground.rehearsal.sandbox import WIDE_LETTERS, Sandbox
from chabudai.table.catalog import Catalog

PILING_MOVES = 60
MOST_MOVES = 400
MOST_OWN_CARDS = 100
SECONDS_AWAY = 60
"""Between moves, so that nobody else is still at the page, and the chat has to tell them."""


class Seating(NamedTuple):
    game: Game
    adults: list[Person]
    seats: int
    computers: bool = False
    """In the seats that are left, instead of the first adult's children."""
    piling: bool = False
    """Early on, always the first public move on offer, which piles up what a game keeps on its board."""
    alike: bool = False
    """Everyone types the same."""
    contrary: bool = False
    """The lobby takes every setting that it offers."""


class Players:
    def __init__(self, sandbox: Sandbox, group: Chat) -> None:
        self._sandbox = sandbox
        self._group = group
        self._games = Catalog({game.rules.name: game.rules for game in HOSTED})
        self._links: dict[str, str] = {}
        self._page = PageAdapter(sandbox.home.ask_page, self._links)
        self._longest: dict[str, int] = {}

    def gather(self, seating: Seating) -> None:
        sandbox, group, (host, *others) = self._sandbox, self._group, seating.adults
        sandbox.command(host, group, seating.game.words.title)
        for person in others:
            sandbox.command(person, group, vocabulary.JOIN)
        for _ in range(seating.seats - len(seating.adults)):
            if seating.computers:
                sandbox.command(host, group, vocabulary.COMPUTER, vocabulary.LEVELS["easy"].text.ja)
            else:
                sandbox.command(host, group, vocabulary.CHILD, sandbox.wide_text(LONGEST_NAME))
        for offer in self._page.state(host.id)["offers"] if seating.contrary else ():
            if offer["kind"] == "option":
                self._page.takes(host.id, "option", name=offer["name"])

    def turns(self, seating: Seating) -> Iterator[driver.Turn]:
        """Deals and plays to the end, pausing before each move."""
        sandbox, host = self._sandbox, seating.adults[0]
        sandbox.command(host, self._group, vocabulary.START)
        for person in seating.adults:
            self._links[person.id] = self._link_of(person)
        turns = driver.turns(self._games, partial(sandbox.table, self._group))
        for count, turn in enumerate(islice(turns, MOST_MOVES)):
            yield turn
            sandbox.clock.advance(SECONDS_AWAY)
            if seating.piling and count < PILING_MOVES:
                self._make(turn, min(turn.moves, key=turn.rules.is_secret), seating.alike)
            else:
                self._make(turn, sandbox.rng.choice(turn.moves), seating.alike)
        if next(turns, None):
            self._page.takes(host.id, "end")

    def play_out(self, seating: Seating) -> None:
        self.gather(seating)
        for _ in self.turns(seating):
            pass

    def write_own_cards(self, person: Person, game: Game) -> None:
        """Whatever the game's own menu lets a group type in, until it takes no more."""
        sandbox, group = self._sandbox, self._group

        def adds(draft: str, length: int) -> bool:
            before = sandbox.table(group).options
            sandbox.home.say(person, group, f"/{draft}{sandbox.wide_text(length)}")
            return sandbox.table(group).options != before

        with sandbox.listening(group) as said:
            for words in game.chat.extras.menu_words:
                sandbox.command(person, group, words)
        drafts = [action.get("fillInText") for _, message in said for action in actions_in(message)]
        for draft in filter(None, drafts):
            length = self._longest_that(partial(adds, draft))
            for _ in range(MOST_OWN_CARDS):
                if not adds(draft, length):
                    break

    def _link_of(self, person: Person) -> str:
        with self._sandbox.listening(person.chat) as said:
            self._sandbox.command(person, person.chat, vocabulary.HAND)
        links: list[str] = [action.get("uri", "") for _, message in said for action in actions_in(message)]
        return next(link for link in links if "/table#" in link)

    def _make(self, turn: driver.Turn, move: Any, alike: bool) -> None:
        def is_taken(length: int) -> bool:
            text = chr(WIDE_LETTERS[0]) * length if alike else self._sandbox.wide_text(length)
            try:
                self._page(turn, driver.with_text(move, text))
            except Rejected:
                return False
            return True

        if not driver.needs_text(move):
            self._page(turn, move)
            return
        if move.kind not in self._longest:
            self._longest[move.kind] = self._longest_that(is_taken)
        is_taken(self._longest[move.kind])

    def _longest_that(self, works: Callable[[int], bool]) -> int:
        def fails(length: int) -> bool:
            with self._sandbox.trial():
                return not works(length)

        return bisect_left(range(1, LONGEST_READ + 1), True, key=fails)
