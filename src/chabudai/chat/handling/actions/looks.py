"""Words that only show something."""

from chabudai.chat.handling import replies
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.handling.replies import Reply, showing
from chabudai.chat.messages import links, menu, parts, questions
from chabudai.chat.parsing.meaning import Command
from chabudai.chat.parsing.vocabulary import NEW_LINK
from chabudai.games.base import Refused
from chabudai.service.commands import GrantLink
from chabudai.service.door import Intent
from chabudai.table.model import Change, Table
from chabudai.table.reasons import Reason


def the_menu(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    return showing(lambda: replies.the_menu(context, table))


def board(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    return Intent(lambda change: replies.shown(context, table), needs_no_record=True)


def hand(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    def present(change: Change) -> Reply:
        if table.activity is None:
            raise Refused(Reason.NO_GAME)
        if not said.seats or table.is_practice or table.lobby:
            return Reply(replies.where_we_are(context, change.after))
        context.actor.require_seat(table, said.seats[0])
        user_id, here = context.actor.require_id(), context.rendering(change.after)
        return Reply(context.renderer.hands_and_board(change.after, user_id, here, said.seats))

    if not context.event.is_private:
        return showing(lambda: questions.hand_is_private(context.rendering(table, with_links=True)))
    return Intent(present, (GrantLink(),), needs_no_record=True)


def rules(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    chats = context.chats.all
    if said.game:
        chats = (context.chats.by_game[said.game],)
    elif table.lobby or context.games.is_running(table):
        chats = (context.chats.at(table),)
    return Intent(
        lambda change: Reply([chat.help.rules(context.rendering(table)) for chat in chats]),
        needs_no_record=True,
    )


def help_(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    return showing(lambda: menu.help_card(context.rendering(table), context.chats.all))


def links_are_private(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    here = context.rendering(table, with_links=True)
    question = here.say(links.LINKS_ARE_PRIVATE, words=NEW_LINK.text)
    return showing(lambda: parts.notice(question, parts.hand_link(here)))
