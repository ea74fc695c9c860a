"""A day runs from 4:00 to 4:00 by the family's clock, so it has 23 or 25 hours when that clock is changed."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

TURNS_AT = 4
ONE_DAY = timedelta(days=1)


def day_at(now: int, time_zone: str) -> date:
    return (datetime.fromtimestamp(now, ZoneInfo(time_zone)) - timedelta(hours=TURNS_AT)).date()


def end_of(day: date, time_zone: str) -> int:
    return int(datetime.combine(day + ONE_DAY, time(TURNS_AT), ZoneInfo(time_zone)).timestamp())


def month_of(day: date) -> str:
    return day.isoformat()[:7]
