"""One event on its way through the bot."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from chabudai.app.parallel import side_by_side
from chabudai.app.report import Report
from chabudai.app.wiring import Bot
from chabudai.chat.reading.meaning import Hearing
from chabudai.chat.reading.phrase import fold, tidy
from chabudai.deadline import Deadline
from chabudai.games.base import Refused
from chabudai.language import Language
from chabudai.line.api import LineError
from chabudai.line.events import Event, Mention
from chabudai.table.match import Moment
from chabudai.table.model import Table
from chabudai.table.reasons import Reason

THINKING_TIME = 0.3
TIME_FOR_EXTRAS = 1.0
KEPT_FOR_SENDING = 2.0


@dataclass
class Visit:
    """What it learns from LINE is kept, so that applying the event again after a conflict is cheap."""

    bot: Bot
    event: Event
    deadline: Deadline
    report: Report
    home_language: Language | None = None
    """In the 1:1 chat, the language of the sender's own tables."""

    @cached_property
    def now(self) -> int:
        return int(self.bot.now())

    @cached_property
    def save_by(self) -> Deadline:
        """The deadline of all that comes before sending."""
        remaining = self.deadline.remaining()
        return self.deadline.within(max(remaining - KEPT_FOR_SENDING, remaining / 2))

    def for_extras(self) -> Deadline:
        """The deadline of a call that the event can do without."""
        return self.save_by.within(TIME_FOR_EXTRAS)

    @property
    def phone(self) -> str:
        if self.event.sender is None:
            raise Refused(Reason.UNKNOWN_SENDER)
        return self.event.sender

    def text(self, table: Table | None = None) -> str:
        """What was typed. A mention stands for that person's seat, or with no table yet, for any name."""

        def spoken(mention: Mention) -> str:
            if table is None:
                return "@"
            own = (table.players[seat] for seat in table.seats_of(mention.user_id))
            return next((player.name for player in own if not player.child), mention.text)

        typed = "".join(part if isinstance(part, str) else spoken(part) for part in self.event.parts)
        # Some phones send a LINE emoji as bare brackets, with nothing to mark it.
        return tidy(typed.replace("()", ""))

    def hearing(self, table: Table) -> Hearing:
        return Hearing(
            self.event.is_private, tuple(player.name for player in table.players), self.event.message_id
        )

    @property
    def language_typed(self) -> Language | None:
        letters = [letter for letter in fold(self.text()) if letter.isalpha() and letter != "ー"]
        return ("en" if all(map(str.isascii, letters)) else "ja") if letters else None

    def language_at(self, table: Table) -> Language:
        return table.language or self.home_language or self.language_typed or "ja"

    def moment(self) -> Moment:
        thinking = self.deadline.within(THINKING_TIME)
        rng = self.bot.rng_for(self.event.id)
        return Moment(self.now, self.event.sent_at, rng, lambda: thinking.remaining() > 0)

    def is_in_chat(self, user_id: str) -> bool:
        """Whether they and the bot are both in this group now, whatever a late event says."""
        return self.bot.line.display_name(self.event.chat_id, user_id, self.save_by) is not None

    @cached_property
    def display_name(self) -> str:
        return self.bot.line.display_name(self.event.chat_id, self.phone, self.save_by) or ""

    @cached_property
    def bot_id(self) -> str:
        """Empty if LINE does not answer. Cards then do without their links."""
        return self._optional(self.bot.line.bot_id) or ""

    @cached_property
    def may_push(self) -> bool:
        """Whether more than half of the month's pushes remain. A failed look-up counts as no."""
        line = self.bot.line
        look_ups: list[Callable[[], Any]] = [
            lambda: self._optional(line.monthly_limit),
            lambda: self._optional(line.pushes_used),
            lambda: self.bot_id,  # A deal needs this too, and here it adds no wait.
        ]
        limit, used, _ = side_by_side(look_ups)
        return limit is not None and used is not None and bool(used < limit / 2)

    def _optional(self, look_up: Callable[[Deadline], Any]) -> Any:
        try:
            return look_up(self.for_extras())
        except (LineError, ValueError, TypeError) as error:
            self.report.failed(error)
            return None
