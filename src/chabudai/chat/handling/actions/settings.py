"""A group's settings, its games' options and its album."""

from chabudai.chat.flex import Message
from chabudai.chat.game_chat import Switch
from chabudai.chat.handling import replies
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.handling.replies import Reply, doing, showing
from chabudai.chat.messages import album as album_card
from chabudai.chat.messages import questions
from chabudai.chat.messages import settings as settings_card
from chabudai.chat.parsing.meaning import Command, Setting, Verb
from chabudai.chat.parsing.vocabulary import COMMENTARY
from chabudai.chat.today.grammar import DAILY
from chabudai.service import commands as c
from chabudai.service.door import Intent
from chabudai.table import album, options
from chabudai.table.model import Change, Table


def language(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    return doing(context, c.SetLanguage("en" if said.argument == "en" else "ja"))


def text_size(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    def present(change: Change) -> Reply:
        """Where the game is played in this chat, its board follows at the new size."""
        after = change.after
        board = replies.where_we_are(context, after) if after.lobby or context.games.is_running(after) else []
        return Reply([settings_card.text_size_set(context.rendering(after), after.large_text), *board])

    return Intent(present, (c.Switch("large_text", said.argument == "large"),))


def show(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    return showing(lambda: _settings(context, table))


def switch(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    setting = c.Switch("reminders" if said.verb is Verb.REMINDERS else "commentary", said.argument == "on")
    return Intent(lambda change: Reply([_settings(context, change.after)]), (setting,))


def configure(context: EventContext, table: Table, said: Setting) -> Intent[Reply]:
    rules, extras = context.games[said.game], context.chats.by_game[said.game].extras
    before = options.chosen(table, rules)
    setting = said.setting and extras.as_kept(said.setting, before)

    def present(change: Change) -> Reply:
        after = change.after
        if card := extras.after_setting(
            setting, before, options.chosen(after, rules), context.rendering(after)
        ):
            return Reply([card])
        is_in_the_lobby = setting and setting.for_one_lobby
        return replies.changed(context, change) if is_in_the_lobby else Reply([_settings(context, after)])

    return (
        Intent(present, (c.Configure(said.game, setting),))
        if setting
        else Intent(present, needs_no_record=True)
    )


def the_album(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    return showing(lambda: _album(context, table))


def erase_album(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    if not said.confirmed:
        return showing(lambda: questions.erase_album(context.rendering(table)))
    return Intent(lambda change: Reply([_album(context, change.after)]), (c.EraseAlbum(),))


def _settings(context: EventContext, table: Table) -> Message:
    switches = [
        switch
        for chat in context.chats.all
        for switch in chat.extras.switches(options.chosen(table, context.games[chat.game]))
    ]
    switches.append(Switch(settings_card.DAILY, DAILY, bool(table.today and table.today.is_daily)))
    if context.renderer.liff_id:  # Only LIFF can tell every turn for free.
        switches.append(Switch(settings_card.COMMENTARY, COMMENTARY, table.commentary))
    return settings_card.settings(context.rendering(table), table.large_text, table.reminders, switches)


def _album(context: EventContext, table: Table) -> Message:
    return album_card.album(
        context.rendering(table), album.up_to_date(table, context.games), context.chats.by_game
    )
