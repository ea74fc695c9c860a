"""What each push says. The service decides whether it goes."""

from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING
from uuid import NAMESPACE_URL, uuid5

from chabudai.chat import flex
from chabudai.chat.flex import Message
from chabudai.chat.handling.rendering import Renderer, sized
from chabudai.chat.messages import hands, links, parts
from chabudai.deadline import Deadline
from chabudai.line.api import LineApi
from chabudai.service.ports import Delivery
from chabudai.table.model import Owed, Table

if TYPE_CHECKING:
    from chabudai.today.view import Post


@dataclass(frozen=True)
class LineMessenger:
    line: LineApi
    renderer: Renderer

    def prepare(self, table: Table, owed: Owed, ring: bool) -> Delivery:
        is_large = any(player.large_text for player in table.players if player.user_id == owed.to)
        messages = sized(self._messages(table, owed), is_large if owed.to else table.large_text)
        return self._push(table, owed, messages, ring)

    def prepare_post(self, table: Table, owed: Owed, post: "Post") -> Delivery:
        from chabudai.chat.today.post import post as card

        place = self.renderer.place(table, self.renderer.context(table, private=False))
        return self._push(table, owed, sized([card(place, post)], table.large_text), ring=True)

    def _push(self, table: Table, owed: Owed, messages: list[Message], ring: bool) -> Delivery:
        # One entry has one retry key, so LINE delivers it once however often it goes.
        key = str(uuid5(NAMESPACE_URL, f"{table.id}/{owed.cause}/{owed.about}/{owed.to}"))
        return partial(self.line.push, owed.to or table.id, messages, key, ring)

    def headline(self, table: Table) -> str:
        return self.renderer.headline(table, self.renderer.context(table, private=False))

    def monthly_limit(self, deadline: Deadline) -> float:
        return self.line.monthly_limit(deadline)

    def pushes_used(self, deadline: Deadline) -> int:
        return self.line.pushes_used(deadline)

    def bot_id(self, deadline: Deadline) -> str:
        return self.line.bot_id(deadline)

    def _messages(self, table: Table, owed: Owed) -> list[Message]:
        renderer, chat = self.renderer, self.renderer.chats.at(table)
        context = renderer.context(table, private=owed.to is not None)
        if owed.to is None:
            return renderer.board(table, context)
        if owed.about in ("hand", "card"):
            return renderer.hands(table, owed.to)
        game, headline = parts.label(context, chat.title), renderer.headline(table, context)
        if owed.about == "reminder":
            nudge = flex.plain(f"{context.say(hands.REMINDER, game=game)}\n{headline}")
            return [nudge, *renderer.hands_and_board(table, owed.to, context)]
        # What they have missed, as the group would see it, and then the ways to go on.
        view, url = renderer.games.view(table, None), renderer.links.url(table, owed.to)
        seen = chat.board.last_seen(view, table.seats_of(owed.to))
        context = replace(context, told=max(context.told, seen))
        return [
            *renderer.who_left(table, context),
            *chat.board.draw(view, context),
            links.call(context, game, chat.board.news(view, context), headline, url),
        ]
