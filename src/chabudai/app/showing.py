"""From a table to messages. This is the only place where a state becomes a view for the chat."""

from collections.abc import Collection
from typing import Any

from chabudai.app.games import CHATS, GAMES, game_at
from chabudai.app.visit import Visit
from chabudai.chat import flex
from chabudai.chat.cards import hands, lobby, menu
from chabudai.chat.cards.refusals import REFUSALS
from chabudai.chat.flex import Message
from chabudai.chat.scene import Scene
from chabudai.games.base import Seat
from chabudai.language import Language
from chabudai.table.lobby import uses_easy_deck
from chabudai.table.match import require_match
from chabudai.table.model import Table
from chabudai.table.reasons import Reason

_TITLES = tuple((chat.game, chat.title) for chat in CHATS)


def scene_of(table: Table, private: bool, language: Language = "ja", bot_id: str = "") -> Scene:
    return Scene(
        language=table.language or language,
        table_id=table.id,
        step=table.step,
        players=table.players,
        bot_id=table.bot_id or bot_id,
        private=private,
        practice=table.is_practice,
        advice=table.advice,
        titles=_TITLES,
    )


def scene(visit: Visit, table: Table, with_links: bool = False) -> Scene:
    lacks_links = with_links and not table.bot_id and not visit.event.is_private
    return scene_of(
        table, visit.event.is_private, visit.language_at(table), visit.bot_id if lacks_links else ""
    )


def view_of(table: Table, seat: Seat | None) -> Any:
    return game_at(table).rules.view(require_match(table).state, seat)


def view_here(visit: Visit, table: Table, seat: Seat) -> Any:
    """What may be shown in the chat that the event came from."""
    return view_of(table, seat if visit.event.is_private else None)


def the_menu(visit: Visit, table: Table, welcome: bool = False) -> Message:
    solo_games = [name for name, game in GAMES.items() if game.rules.computer]
    return menu.menu(scene(visit, table), CHATS, solo_games, welcome)


def hands_of(table: Table, phone: str, only: Collection[Seat] | None = None) -> list[Message]:
    private = scene_of(table, private=True)
    chat = game_at(table).chat
    seats = (seat for seat in table.seats_of(phone) if only is None or seat in only)
    return hands.hands(private, {seat: chat.hand(view_of(table, seat), private) for seat in seats})


def where_we_are(visit: Visit, table: Table) -> list[Message]:
    """The whole of the table, as this chat may see it. It makes up for any message that was lost."""
    if table.activity is None:
        return [the_menu(visit, table)]
    rules, chat = game_at(table)
    here = scene(visit, table, with_links=table.match is not None)
    if not here.takes_moves:
        if table.match is None:
            return [flex.plain(here.say(REFUSALS[Reason.NOT_STARTED]))]
        return [*hands_of(table, visit.phone), *chat.beside_hand(view_of(table, None), here)]
    if table.match is None:
        return [lobby.lobby(here, chat, rules.seat_counts, rules.computer is not None, uses_easy_deck(table))]
    if table.is_practice:
        return chat.board(view_of(table, table.seats_of(table.id)[0]), here)
    just_dealt = [lobby.dealt(here)] if table.step == table.match.dealt_at_step else []
    return [*just_dealt, *chat.board(view_of(table, None), here)]
