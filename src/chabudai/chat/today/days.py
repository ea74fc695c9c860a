"""The parts of a day that every card shows alike: its topic, its people and its words."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from urllib.parse import quote

from chabudai.chat import flex
from chabudai.chat.flex import Json
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.parsing.phrase import Words
from chabudai.chat.postback import Postback
from chabudai.chat.render_context import RenderContext
from chabudai.chat.today import grammar as g
from chabudai.chat.today import wording as w
from chabudai.today.calendar import ONE_DAY
from chabudai.today.model import Author
from chabudai.today.view import DayView, Said
from chabudai.wording import today as shared


@dataclass(frozen=True)
class Place:
    """What a day's card needs of its table."""

    context: RenderContext
    face: Callable[[Author], str]
    handle: str
    page: Callable[[str], str | None]
    """The address that this chat may be shown, for what follows `today=` in the page's query."""
    name: str = ""
    """The group's, for someone who is in several."""

    def names(self, authors: Iterable[Author]) -> str:
        return "  ".join(f"{self.face(author)}\u2060{author.name}" for author in authors)

    def opens_page(self, on: str = "1") -> Json | None:
        return {"type": "uri", "uri": url} if (url := self.page(on)) else None

    def opens_chat(self, words: Words) -> Json | None:
        """The handle lets in a member whom the table has never met."""
        draft = quote(g.with_handle(self.context.say(words), self.handle))
        link = self.context.opens_chat()
        return link and link | {"uri": f"{link['uri']}?{draft}"}

    def for_day(self, day: date | None, *command: Words | str, message_id: str = "") -> Json:
        """A postback. Its day stands in for a step, so an old one is never taken for a later topic."""
        step = day.toordinal() if day else None
        button = Postback(self.context.table_id, self.context.spell(*command), step, None, message_id)
        return {"type": "postback", "data": button.data}

    def gives(self, word: str, day: date | None, message_id: str = "") -> Json:
        return self.for_day(day, v.REALLY, g.ANSWER, word, message_id=message_id)


def date_of(context: RenderContext, day: date) -> str:
    month = day.month if context.language == "ja" else w.MONTHS[day.month - 1]
    return context.say(w.DATE, month=month, day=day.day)


def banner(place: Place, day: DayView) -> Json:
    return flex.banner(place.context.say(shared.TITLE), flex.SUNRISE, date_of(place.context, day.date))


def last_banner(place: Place, last: DayView, today: DayView) -> Json:
    wording = w.YESTERDAY if last.date + ONE_DAY == today.date else w.LAST_TIME
    return flex.banner(place.context.say(wording), note=date_of(place.context, last.date))


def group_name(place: Place) -> Json | None:
    return flex.bold(f"👪 {place.name}", "xs", flex.SOFT_INK) if place.name else None


def title(context: RenderContext, day: DayView) -> str:
    return f"{day.emoji} {context.say(day.title)}"


def topic(context: RenderContext, day: DayView) -> Json:
    return flex.column(
        flex.text(day.emoji, "4xl", align="center"),
        flex.bold(flex.by_words(context.say(day.title), 14), "lg", align="center"),
    )


def small_topic(context: RenderContext, day: DayView) -> Json:
    return flex.bold(flex.by_words(title(context, day), 18.5), "sm")


def hint(context: RenderContext, day: DayView, is_about_the_reader: bool = False) -> Json:
    wording = shared.ANSWER_TRULY if is_about_the_reader else shared.GUESS_THEIRS
    said = context.say(wording, name=day.about.name) if day.about else context.say(shared.THINK_ALIKE)
    return flex.text(flex.by_words(said, 19), "sm", flex.SOFT_INK, align="center")


def who_has_answered(place: Place, day: DayView) -> Json:
    said = f"{place.context.say(shared.ANSWERED)}: {place.names(day.answered)}"
    return flex.text(said if day.answered else place.context.say(shared.BE_THE_FIRST), "sm", align="center")


def words(place: Place, day: DayView) -> Json:
    """A true answer comes first. Whoever matched nobody, or gave no word, is never pointed out."""
    ordered = sorted(day.groups, key=lambda group: _true_answer(day, group) is None)
    return flex.column(*(_group(place, day, group) for group in ordered), spacing="sm")


def pictured(said: Said) -> str:
    return said.text if said.emoji in said.text else f"{said.emoji} {said.text}"


def _true_answer(day: DayView, group: Sequence[Said]) -> Said | None:
    return next((said for said in group if day.about and said.author.who == day.about.who), None)


def _group(place: Place, day: DayView, group: Sequence[Said]) -> Json:
    say, true = place.context.say, _true_answer(day, group)
    first = true or group[0]
    spelt = " / ".join([pictured(first), *dict.fromkeys(it.text for it in group if it.text != first.text)])
    names = place.names(said.author for said in group if said is not true)
    if true:
        heading = say(shared.TRUE_ANSWER, name=place.names([true.author]))
        names = names and say(shared.GUESSED_IT, names=names)
    elif len(group) > 1:
        heading = say(shared.ALIKE)
    else:
        word, name = flex.bold(spelt, "sm", flex=3), flex.text(names, "sm", align="end", flex=2)
        return flex.row(word, name, spacing="sm", paddingStart="10px", paddingEnd="10px")
    return flex.panel(
        flex.bold(heading, "xs", flex.SUNRISE),
        flex.bold(spelt, "lg"),
        flex.text(names, "sm") if names else None,
        color=flex.GLOW,
    )
