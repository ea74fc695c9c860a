"""One event on its way through the chat."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from chabudai.chat.flex import Message
from chabudai.chat.handling.recent_messages import RecentMessages
from chabudai.chat.handling.rendering import Renderer
from chabudai.chat.parsing.meaning import ParseContext
from chabudai.chat.parsing.phrase import fold, tidy
from chabudai.chat.render_context import RenderContext
from chabudai.language import Language
from chabudai.line.api import LineApi
from chabudai.line.events import Event, Mention
from chabudai.service.notifications import Outbox
from chabudai.service.ports import Service
from chabudai.service.request import Request
from chabudai.table.model import Owed, Table


@dataclass(frozen=True)
class ChatFrontEnd:
    service: Service
    renderer: Renderer
    line: LineApi
    channel_secret: str
    recent: RecentMessages = field(default_factory=RecentMessages)


@dataclass
class EventContext:
    front_end: ChatFrontEnd
    event: Event
    request: Request
    home_language: Language | None = None
    """In the 1:1 chat, the language of the sender's own tables."""
    large_text: bool | None = None
    """Whether this chat wants it, once its table has been read."""
    answer_to_a_copy: Callable[[Table], list[Message]] | None = None
    """For an event that its table has already taken, where the game's board would be no answer."""

    def __post_init__(self) -> None:
        self.renderer = self.front_end.renderer
        self.games, self.chats = self.renderer.games, self.renderer.chats
        self.actor = self.request.actor
        self.outboxes: list[Outbox] = []
        """Of the tables that it has been to."""

    @property
    def no_table(self) -> Table:
        """For an answer that is about no table."""
        return self.request.blank_table(self.event.chat_id)

    def tells(self, table: Table, owed: Iterable[Owed]) -> None:
        self.request.told[table.id] = list(owed)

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

    @property
    def has_line_emoji(self) -> bool:
        """One is cut out of the text, and leaves two parts with no mention between them."""
        parts = self.event.parts
        is_cut = any(isinstance(a, str) and isinstance(b, str) for a, b in pairwise(parts))
        return is_cut or any(isinstance(part, str) and "()" in part for part in parts)

    def parsing(self, table: Table) -> ParseContext:
        names = tuple(player.name for player in table.players)
        game = table.activity.game if table.activity else None
        return ParseContext(self.event.is_private, names, self.event.message_id, game, table.language or "ja")

    def rendering(self, table: Table, with_links: bool = False) -> RenderContext:
        lacks_links = with_links and not table.bot_id and not self.event.is_private
        language = table.language or self.home_language or self.language_typed or "ja"
        return self.renderer.context(
            table, self.event.is_private, language, self.request.bot_id() if lacks_links else ""
        )

    @property
    def language_typed(self) -> Language | None:
        letters = [letter for letter in fold(self.text()) if letter.isalpha() and letter != "ー"]
        return ("en" if all(map(str.isascii, letters)) else "ja") if letters else None
