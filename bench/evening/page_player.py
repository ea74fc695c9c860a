"""Someone who gathers in the group, opens the link in their hand, and from then on taps the real page."""

from collections import defaultdict
from typing import Any

from bench.evening.chat_player import ChatPlayer
from bench.evening.room import Room
from chabudai.games.kazuate.moves import Call, Flip
from chabudai.games.omompakaru.moves import GiveWord, Judge, TurnUp
from chabudai.playground.driver import Turn
from tests.page.taps import tile_at
from tests.support.family import Heard, Member

PATIENCE_SECONDS = 30
LOOKS_EVERY_SECONDS = 0.25


class PagePlayer(ChatPlayer):
    def __init__(self, room: Room, member: Member) -> None:
        super().__init__(member)
        self.room, self._taps, self._changes_before_the_page = room, 0, 0
        self.taps_for: dict[str, list[int]] = defaultdict(list)

    @property
    def changes_since_opening(self) -> int:
        return self.chat_changes - self._changes_before_the_page

    def pick_up_hand(self) -> None:
        super().pick_up_hand()
        self.page = self.room.open(Heard(self.own_chat.bot_messages()).link)
        self._changes_before_the_page = self.chat_changes

    def pass_on_news(self) -> bool:
        """The page's button shares the word to the group, which is a trip out of the page and back."""
        if not self.page.locator(".notice a[href*='/R/share']").count():
            return False
        self.member.says("ようす")
        self.chat_changes += 2
        return True

    def __call__(self, turn: Turn, move: Any) -> None:
        match move:
            case TurnUp(answer=None):
                self._move("hint", ".calling .card", ".tray .choice")
            case TurnUp(answer=answer):
                self._tap(".calling .card")
                self._write("hint_and_answer", answer)
            case GiveWord(text):
                self._write("word", text)
            case Judge(same):
                self._offer("same" if same else "different")
            case Call(seat, animal, value):
                self._move("call", f"{tile_at(seat, animal)}:enabled", f".key[data-face='{value}']")
            case Flip(animal):
                self._move("flip", f"{tile_at(turn.view.phase.attacker, animal)}:enabled")
            case _:
                self._offer(move.kind)

    def pick_picture(self) -> None:
        self._move("word", ".choice[data-offer=word]")

    def cheer(self) -> None:
        self.room.step(self.page, tap=".stamps button")

    def see_result(self) -> None:
        self._until("[data-asks=again], [data-next]")

    def _offer(self, kind: str) -> None:
        self._move(kind, f"button[data-offer={kind}]")

    def _write(self, kind: str, text: str) -> None:
        self._until(f"form[data-offer={kind}] input")
        self.page.fill(f"form[data-offer={kind}] input", text)
        self._move(kind, f"form[data-offer={kind}] button")

    def _move(self, name: str, *selectors: str) -> None:
        """Counts the taps, those on whatever was in the way included. They must have made the move."""
        before, taps = self.family.state, self._taps
        for selector in selectors:
            self._tap(selector)
        self.room.wait(1)
        if self.family.state == before:
            raise RuntimeError(f"{selectors} made no move on: {self.page.inner_text('body')}")
        self.taps_for[name].append(self._taps - taps)

    def _tap(self, selector: str) -> None:
        self._until(selector)
        self._taps += 1
        self.room.step(self.page, tap=selector)

    def _until(self, selector: str) -> None:
        for _ in range(round(PATIENCE_SECONDS / LOOKS_EVERY_SECONDS)):
            if self.page.locator(selector).count() and not self.page.locator("[aria-busy]").count():
                return
            if self.page.locator("[data-next]").count():
                self._taps += 1
                self.room.step(self.page, tap="[data-next]")
            self.room.wait(LOOKS_EVERY_SECONDS)
        raise RuntimeError(f"No {selector} on: {self.page.inner_text('body')}")
