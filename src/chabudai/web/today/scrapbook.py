"""The scrapbook's screen: a month of everyone's words, or of one person's."""

from chabudai.service.today import reading
from chabudai.today.view import DayView
from chabudai.web.game_page import Json
from chabudai.web.today import sentences
from chabudai.web.today.look import SCRAPBOOK, Look
from chabudai.web.today.reader import Reader
from chabudai.wording import today as wording


def screen(reader: Reader) -> tuple[Json, list[Json]]:
    """With its offers. The latest day comes first."""
    look, months = reader.look, reading.months(reader.request, reader.table)
    month, everyones = _opened_at(reader, months)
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


def _opened_at(reader: Reader, months: list[str]) -> tuple[str, list[DayView]]:
    """The month that was asked for, or else the latest that has not lost all its words."""
    asked = reader.look.month
    for month in [asked] if asked in months else reversed(months):
        if (days := reading.past_days(reader.request, reader.table, [month])) or month == asked:
            return month, days
    return "", []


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
