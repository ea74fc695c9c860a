"""What a group has played and won."""

from collections.abc import Mapping

from chabudai import wording
from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.game_chat import GameChat
from chabudai.chat.messages.parts import label, word_chip
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.render_context import RenderContext
from chabudai.language import Text
from chabudai.table.model import Album, GameRecord

PLAYED = Text("あそんだ かず：{count}", "Games played: {count}")


def album(context: RenderContext, kept: Album, chats: Mapping[str, GameChat]) -> Message:
    body = [_counts(context, record, chats[game]) for game, record in kept.games.items()]
    if winners := sorted((member for member in kept.members if member.wins), key=lambda m: -m.wins):
        lines = (flex.row(flex.text(m.name, "sm"), flex.bold(str(m.wins), "sm", flex=0)) for m in winners)
        body.append(flex.panel(flex.bold(context.say(wording.WINS)), *lines))
    names = {member.number: member.name for member in kept.members}
    for game, record in kept.games.items():
        body += chats[game].extras.album_panels(record.details, names, context)
    footer = [flex.chips(word_chip(context, v.MENU), word_chip(context, v.ERASE_ALBUM) if body else None)]
    bubble = flex.bubble(
        flex.banner(context.say(wording.ALBUM)),
        body or [flex.text(context.say(wording.NO_GAMES_YET))],
        footer,
    )
    return flex.card(context.say(wording.ALBUM), bubble)


def _counts(context: RenderContext, record: GameRecord, chat: GameChat) -> Json:
    lines = [context.say(PLAYED, count=record.played), *chat.extras.album_lines(record.details, context)]
    title = flex.bold(f"{chat.emoji} {label(context, chat.title)}", color=chat.color)
    return flex.panel(title, *(flex.text(line, "sm") for line in lines))
