"""The latest days of the scrapbook, a card each, and the way to the rest."""

from collections.abc import Sequence
from itertools import accumulate

from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.messages import parts
from chabudai.chat.today import days, own_day, post
from chabudai.chat.today import grammar as g
from chabudai.chat.today import wording as w
from chabudai.chat.today.days import Place
from chabudai.today.view import DayView
from chabudai.wording import today as shared

MOST_DAYS = 7
CAROUSEL_BYTES = 44_000
"""With room for large text."""


def scrapbook(
    place: Place, latest: Sequence[DayView], reader: str | None, others: Sequence[Place]
) -> Message:
    """The newest first. `reader` is who asked, in the 1:1 chat."""
    context = place.context
    elsewhere = own_day.other_groups(place, others, lambda other: other.for_day(None, g.SCRAPBOOK))
    if not latest:
        topic = place.for_day(None, g.TOPIC) if context.private else context.sends(g.TOPIC)
        today = flex.button(context.say(shared.TITLE), topic, flex.SUNRISE)
        return parts.notice(context.say(shared.NO_DAYS_YET), days.group_name(place), today, *elsewhere)
    the_rest = [*post.way_in(place, w.ALL_DAYS, g.SCRAPBOOK, "scrapbook"), *elsewhere]
    bubbles = [_day(place, day, reader, the_rest if day is latest[0] else []) for day in latest]
    filled = accumulate(map(flex.size_of, bubbles))
    fitting = (bubble for bubble, size in zip(bubbles, filled, strict=True) if size <= CAROUSEL_BYTES)
    return flex.card(context.say(shared.SCRAPBOOK), *fitting)


def _day(place: Place, day: DayView, reader: str | None, footer: list[Json | None]) -> Json:
    context = place.context
    take_out = flex.chip(context.say(shared.TAKE_OUT), place.for_day(day.date, g.TAKE_OUT), "xs")
    return flex.bubble(
        flex.banner(context.say(shared.SCRAPBOOK), flex.SUNRISE, days.date_of(context, day.date)),
        [days.group_name(place), days.small_topic(context, day), days.words(place, day)],
        [*footer, take_out if any(author.who == (reader, None) for author in day.answered) else None],
    )
