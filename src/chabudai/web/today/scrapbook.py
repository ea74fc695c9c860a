"""The scrapbook's screen: a month of everyone's words, or of one person's."""

from chabudai.service.today import reading
from chabudai.today.calendar import month_of
from chabudai.today.view import DayView
from chabudai.web.game_page import Json
from chabudai.web.today import sentences
from chabudai.web.today.look import SCRAPBOOK, Look
from chabudai.web.today.reader import Reader
from chabudai.wording import today as wording


def screen(reader: Reader) -> tuple[Json, list[Json]]:
    """With its offers. The latest day comes first."""
    look, months = reader.look, reading.months(reader.request, reader.table)
    shown = [look.month] if look.month in months else _latest_month(reader)
    month = "".join(shown)
    everyones = reading.past_days(reader.request, reader.table, shown)
    days = only_of(reader, everyones)[::-1]
    people = {reader.tag(author.who): author for day in everyones for author in day.answered}

    def way(caption: str, month: str = month, of: str = look.of) -> Json:
        return reader.way(caption, today=SCRAPBOOK, month=month, of=of)

    def name(month: str) -> str:
        return reader.say(sentences.of_month(month))

    captions = {who: f"{reader.face(author.who)} {author.name}" for who, author in people.items()}
    whose = {"": reader.say(sentences.EVERYONE), **captions} if month else {}
    return {
        "heading": reader.say(wording.SCRAPBOOK),
        "prompt": name(month) if month else reader.say(wording.NO_DAYS_YET),
        "days": [reader.day(day) for day in days],
        "people": [way(caption, of=who) | {"current": who == look.of} for who, caption in whose.items()],
        "ways": [
            *[way(f"◀️ {name(other)}", other) for other in months if other < month][-1:],
            *[way(f"▶️ {name(other)}", other) for other in months if other > month][:1],
            reader.way(reader.say(wording.TITLE)),
        ],
        "file": Look(SCRAPBOOK, of=look.of).query if month else None,
    }, [
        reader.offer_to_take_out(day.date, said, sentences.FOR_GOOD)
        for day in days
        for group in day.groups
        for said in group
        if reader.who in (said.author.who, (said.author.user_id, None))
    ]


def _latest_month(reader: Reader) -> list[str]:
    """A later one may have lost all its words."""
    return [month_of(day.date) for day in reading.latest_days(reader.request, reader.table, 1)]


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
