"""What a phone does when a button is tapped."""

from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from chabudai.playground.line.events import Events
from chabudai.playground.line.wire import Json
from chabudai.playground.line.world import Chat, Friendship, Impossible, Person


@dataclass(frozen=True)
class Tap:
    chat: Chat  # the one now on the person's screen
    events: list[Json] = field(default_factory=list)  # not yet delivered
    draft: str | None = None  # put in the text box, not sent
    url: str | None = None  # opened outside LINE


def tap(events: Events, person: Person, chat: Chat, action: Json) -> Tap:
    match action["type"]:
        case "message":
            return Tap(chat, [events.text(person, chat, action["text"])])
        case "postback":
            said = [events.text(person, chat, action["text"])] if "text" in action else []
            postback = events.postback(person, chat, action["data"], action.get("displayText"))
            opens_keyboard = action.get("inputOption") == "openKeyboard"
            return Tap(chat, [*said, postback], action.get("fillInText", "") if opens_keyboard else None)
        case "uri":
            return _open(events, person, chat, action["uri"])
    raise Impossible(f"The stand-in's phones cannot do a {action['type']} action")


def _open(events: Events, person: Person, chat: Chat, uri: str) -> Tap:
    link = urlsplit(uri)
    path = unquote(link.path).rstrip("/") if link.netloc == "line.me" else None
    bot_id = events.world.bot.basic_id
    if path == f"/R/ti/p/{bot_id}":
        # A phone shows the bot's profile first; whoever came this far presses "Add" on it.
        return Tap(person.chat, [] if person.friendship is Friendship.FRIEND else [events.follow(person)])
    if path == f"/R/oaMessage/{bot_id}":
        return Tap(person.chat, draft=unquote(link.query))
    return Tap(chat, url=uri)
