"""The scrapbook as one HTML file, with no script and no outside reference, made to be printed.

Ten years would outgrow one answer from Lambda, so the page fetches the file in parts and joins them.
"""

from html import escape
from itertools import groupby
from pathlib import Path

from chabudai.service.today import reading
from chabudai.today.calendar import month_of
from chabudai.today.view import DayView
from chabudai.web.bundle import squeezed
from chabudai.web.game_page import Json
from chabudai.web.today import scrapbook, sentences
from chabudai.web.today.reader import Reader

MONTHS_A_PART = 12
LONGEST_PART = 200_000
"""Characters, after which no month is begun. Lambda counts up to 12 bytes for each, and allows 6 MB."""
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def part(reader: Reader) -> Json:
    """From the look's month on. `next` is the look of the part that follows, if any does."""
    look, months = reader.look, reading.months(reader.request, reader.table)
    to_come = [month for month in months if month >= look.month]
    read, to_come = to_come[:MONTHS_A_PART], to_come[MONTHS_A_PART:]
    days = scrapbook.only_of(reader, reading.past_days(reader.request, reader.table, read))
    name = look.of and _name_of_the_one(reader, days)
    title = reader.say(sentences.SOMEONES, name=name) if name else reader.say(sentences.OURS)
    html = "" if look.month else _cover(reader, title, months)
    for month, its_days in groupby(days, lambda day: month_of(day.date)):
        if len(html) > LONGEST_PART:
            to_come = [month]
            break
        cards = "".join(_card(reader.day(day)) for day in its_days)
        html += f"<section><h2>{reader.say(sentences.of_month(month))}</h2><div>{cards}</div></section>\n"
    if to_come:
        return {"html": html, "title": title, "next": look._replace(month=to_come[0]).query}
    return {"html": f"{html}</body></html>\n", "title": title, "next": None}


def _name_of_the_one(reader: Reader, days: list[DayView]) -> str:
    """They may have begun after this part's months, or have stopped since."""
    people = reader.table.today.people if reader.table.today else ()
    authors = [*(person.author for person in people), *(day.answered[0] for day in days)]
    return next((author.name for author in authors if reader.tag(author.who) == reader.look.of), "")


def _cover(reader: Reader, title: str, months: list[str]) -> str:
    ends = dict.fromkeys(reader.say(sentences.of_month(month)) for month in (*months[:1], *months[-1:]))
    return (
        f'<!doctype html>\n<html lang="{reader.language}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="content-security-policy" content="{_POLICY}">'
        f"<title>{escape(title)}</title><style>{squeezed(Path(__file__).with_name('keepsake.css'))}</style>"
        f"</head><body><header><i>📔</i><h1>{escape(title)}</h1><p>{' – '.join(ends)}</p>"
        f"<small>{escape(reader.say(sentences.SIGNED))}</small></header>\n"
    )


def _card(day: Json) -> str:
    lines = "".join(map(_line, day["groups"]))
    heading = f"<time>{day['when']}</time><h3><i>{escape(day['emoji'])}</i> {escape(day['title'])}</h3>"
    return f"<article>{heading}{lines}</article>"


def _line(group: Json) -> str:
    names = " ".join(
        f"<span><i>{it['face']}</i> <bdi>{escape(it['name'])}</bdi></span>" for it in group["words"]
    )
    note = group["note"] and f"<em>{escape(group['note'])}</em>"
    word = f"<b><i>{escape(group['emoji'])}</i> <bdi>{escape(group['text'])}</bdi></b>"
    return f"<p>{word}<small>{names}{note}</small></p>"
