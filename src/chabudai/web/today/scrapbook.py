"""The scrapbook's screen: a month of everyone's words, or a year of one person's."""

from collections.abc import Iterable

from chabudai.service.today import reading
from chabudai.today.model import Author
from chabudai.today.view import DayView
from chabudai.web.game_page import Json
from chabudai.web.today import sentences
from chabudai.web.today.look import SCRAPBOOK
from chabudai.web.today.reader import Reader


def screen(reader: Reader) -> tuple[Json, list[Json]]:
    """With its offers. The latest day comes first."""
    look, months = reader.look, reading.months(reader.request, reader.table)
    periods = list(dict.fromkeys(month[:4] if look.of else month for month in months))
    asked = [period for period in periods if period[:4] == look.month[:4] and period <= look.month]
    period = (asked or periods or [""])[-1]
    within = [month for month in months if month.startswith(period)]
    everyones = reading.past_days(reader.request, reader.table, within)
    days, people = only_of(reader, everyones)[::-1], authors(reader, everyones)

    def way(emoji: str, label: str, **changed: str) -> Json:
        return reader.way(emoji, label, **{"today": SCRAPBOOK, "of": look.of} | changed)

    def turn(emoji: str, to: list[str]) -> list[Json]:
        # A year is named by its last month, where everyone's words open again.
        ends = {it: max(month for month in months if month.startswith(it)) for it in to}
        return [way(emoji, reader.say(sentences.of_period(it)), month=end) for it, end in ends.items()]

    here = look.month if look.month in within else "".join(within[-1:])
    heading = [people[look.of].name] if look.of in people else []
    heading += [reader.say(sentences.of_period(period))] if period else []
    return {
        "prompt": " · ".join(heading) if days else reader.say(sentences.NOTHING_YET),
        "days": [reader.day(day) for day in days],
        "people": [
            way("👪", reader.say(sentences.EVERYONE), month=here, of=""),
            *(way(reader.person(it)["face"], it.name, month=here, of=who) for who, it in people.items()),
        ][: None if months else 0],
        "ways": [
            *turn("◀️", [it for it in periods if it < period][-1:]),
            *turn("▶️", [it for it in periods if it > period][:1]),
            reader.way("🌅", reader.say(sentences.TITLE)),
        ],
    }, [
        reader.offer_to_take_out(day.date, said, sentences.TAKING_OUT)
        for day in days
        for group in day.groups
        for said in group
        if reader.who in (said.author.who, (said.author.user_id, None))
    ]


def authors(reader: Reader, days: Iterable[DayView]) -> dict[str, Author]:
    """By their tags, under their latest names."""
    return {reader.tag(author.who): author for day in days for author in day.answered}


def only_of(reader: Reader, days: list[DayView]) -> list[DayView]:
    """The days of the one person whom the look names, with their word alone."""
    if not reader.look.of:
        return days
    return [
        day._replace(groups=((said,),), answered=(said.author,))
        for day in days
        for group in day.groups
        for said in group
        if reader.tag(said.author.who) == reader.look.of
    ]
