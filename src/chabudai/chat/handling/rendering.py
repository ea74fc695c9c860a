"""From a table to messages. Cards are given views from here, and never the table's state."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

from chabudai.chat import flex
from chabudai.chat.chats import Chats
from chabudai.chat.flex import Message
from chabudai.chat.messages import hands, links, lobby, questions
from chabudai.chat.render_context import RenderContext
from chabudai.games.base import Seat
from chabudai.language import Language
from chabudai.service.links import Links
from chabudai.table import arrivals, faces, grants, options, owed
from chabudai.table.catalog import Catalog
from chabudai.table.model import Table

if TYPE_CHECKING:
    from chabudai.chat.today.days import Place


@dataclass(frozen=True)
class Renderer:
    games: Catalog
    chats: Chats
    links: Links
    liff_id: str = ""

    def context(
        self, table: Table, private: bool, language: Language = "ja", bot_id: str = ""
    ) -> RenderContext:
        return RenderContext(
            language=table.language or language,
            table_id=table.id,
            step=table.step,
            players=table.players,
            faces=tuple(faces.of_player(table, player) for player in table.players),
            bot_id=table.bot_id or bot_id,
            private=private,
            practice=table.is_practice,
            options=options.in_effect(table, self.games.at(table)) if table.activity else None,
            dealt_at_step=table.match.dealt_at_step if table.match else 0,
            titles=self.chats.titles,
            most_seats=lambda game: self.games[game].seat_counts[-1],
            # Whoever leaves the group loses their grant.
            may_return=tuple(
                seat
                for seat, player in enumerate(table.players)
                if player.gone
                and grants.held_by(table, player.user_id)
                and arrivals.seats_left_by(table, self.games, player.user_id)
            ),
            told=owed.told_progress(self.games, table),
        )

    def hands(self, table: Table, user_id: str, only: Collection[Seat] | None = None) -> list[Message]:
        private, draw = self.context(table, private=True), self.chats.at(table).hand.draw
        seats = (seat for seat in table.seats_of(user_id) if only is None or seat in only)
        *before, last = hands.hands(
            private, {seat: draw(self.games.view(table, seat), private) for seat in seats}
        )
        return [*before, links.with_button(last, links.open_table(private, self.links.url(table, user_id)))]

    def hands_and_board(
        self, table: Table, user_id: str, context: RenderContext, only: Collection[Seat] | None = None
    ) -> list[Message]:
        beside = self.chats.at(table).hand.beside(self.games.view(table, None), context)
        return [*self.hands(table, user_id, only), *beside]

    def headline(self, table: Table, context: RenderContext) -> str:
        return self.chats.at(table).board.headline(self.games.view(table, None), context)

    def board(self, table: Table, context: RenderContext) -> list[Message]:
        """The lobby or the game, for the chat in which its public moves are made."""
        *before, last = self._board(table, context)
        url = self.links.url(table, table.id) if table.is_practice else self._liff_url(table)
        return [*self.last_result(table, context), *before, links.with_a_way_in(last, context, url)]

    def last_result(self, table: Table, context: RenderContext) -> list[Message]:
        result = owed.first(table, "last_result")
        return [flex.plain(context.say(links.LAST_GAME, ending=result.text))] if result else []

    def who_left(self, table: Table, context: RenderContext) -> list[Message]:
        """LINE gives no way to reply when someone leaves the group."""
        seats = sorted({entry.number for entry in table.owed if entry.about == "departure"})
        names = context.names(seat for seat in seats if table.players[seat].gone)
        return [flex.plain(context.say(questions.LEFT_THE_GROUP, names=names))] if names else []

    def place(self, table: Table, context: RenderContext, user_id: str | None = None) -> "Place":
        """For the cards of today's topic, in the group or in that person's 1:1 chat."""
        from chabudai.chat.today.days import Place

        def page(on: str) -> str | None:
            if user_id:
                return self.links.url(table, user_id, query=f"?today={on}")
            return (url := self._liff_url(table)) and f"{url}&today={on}"

        return Place(context, lambda it: faces.face_of(table, *it.who), self.links.handle(table.id), page)

    def _liff_url(self, table: Table) -> str | None:
        """It holds no grant, so the whole group may see it."""
        query = f"t={self.links.handle(table.id)}&liff={self.liff_id}" if self.liff_id else None
        return query and f"https://liff.line.me/{self.liff_id}?{query}"

    def _board(self, table: Table, context: RenderContext) -> list[Message]:
        rules, chat = self.games.at(table), self.chats.at(table)
        if table.match is None:
            return [lobby.lobby(context, chat, rules.seat_counts, rules.computer is not None)]
        if table.is_practice:
            return chat.board.draw(self.games.view(table, table.seats_of(table.id)[0]), context)
        just_dealt = [lobby.dealt(context)] if table.step == table.match.dealt_at_step else []
        return [
            *(self.who_left(table, context) or just_dealt),
            *chat.board.draw(self.games.view(table, None), context),
        ]


def sized(messages: list[Message], is_large: bool) -> list[Message]:
    if not is_large:
        return messages
    from chabudai.chat.large_text import enlarged  # Few chats want it.

    return enlarged(messages)
