"""What the group is told: one message, with no word of a day that is still open."""

from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.messages import parts
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.parsing.phrase import Words
from chabudai.chat.today import days
from chabudai.chat.today import grammar as g
from chabudai.chat.today import wording as w
from chabudai.chat.today.days import Place
from chabudai.language import Text
from chabudai.today.view import Post
from chabudai.wording import today as shared


def post(place: Place, told: Post, note: Text | None = None) -> Message:
    """The new topic comes last, where a chat opens."""
    context, today = place.context, told.today
    run = context.say(shared.DAYS_RUNNING, days=today.run)
    body = [
        *((days.small_topic(context, told.last), days.words(place, told.last)) if told.last else ()),
        flex.bold(run, "sm", flex.SUNRISE, align="center") if today.run > 1 else None,
        {"type": "separator", "color": flex.SUNRISE, "margin": "lg"} if told.last else None,
        flex.bold(context.say(shared.TITLE), "md", flex.SUNRISE, align="center") if told.last else None,
        days.topic(context, today),
        days.hint(context, today),
        days.who_has_answered(place, today),
    ]
    daily = flex.chip(context.say(w.EVERY_MORNING), context.sends(g.DAILY, v.ON), "xs")
    footer = [
        *way_in(place, w.ANSWER),
        flex.aside(flex.by_words(context.say(shared.WORDS_ARE_KEPT), 20)) if told.is_first else None,
        flex.panel(flex.text(flex.by_words(context.say(note), 18), "sm")) if note else None,
        flex.chips(
            flex.chip(context.say(w.IN_THE_CHAT), place.opens_page() and place.opens_chat(g.TOPIC), "xs"),
            None if told.is_daily or note else daily,
            None if told.is_first else parts.word_chip(context, g.SCRAPBOOK),
        ),
    ]
    alt_text = f"{context.say(shared.TITLE)}: {context.say(today.title)}"
    header = days.last_banner(place, told.last, today) if told.last else days.banner(place, today)
    return flex.card(alt_text, flex.bubble(header, body, footer))


def way_in(place: Place, label: Text, words: Words = g.TOPIC, on: str = "1") -> list[Json | None]:
    """To the page where this chat may be shown its address, and otherwise to the 1:1 chat."""
    context = place.context
    if page := place.opens_page(on):
        return [flex.button(context.say(label), page, flex.SUNRISE)]
    chat = place.opens_chat(words)
    how = context.say(w.JUST_SEND if chat else w.SAY_IT_PRIVATELY, words=words.text)
    return [flex.button(context.say(label), chat, flex.SUNRISE), flex.aside(flex.by_words(how, 20))]


def words_are_secret(place: Place) -> Message:
    return parts.notice(place.context.say(w.WORDS_ARE_SECRET), *way_in(place, w.ANSWER))
