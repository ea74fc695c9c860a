"""The family's clock and calendar as the guide states them, on purpose not imported from the bot."""

from datetime import datetime
from zoneinfo import ZoneInfo

from chabudai.playground.clock import HOUR

DAY_TURNS_AT = 4


def in_tokyo(now):
    return datetime.fromtimestamp(now, ZoneInfo("Asia/Tokyo"))


def hour(run):
    return in_tokyo(run.now).hour


def day_of(now):
    """As 2027-01-31."""
    return in_tokyo(now - DAY_TURNS_AT * HOUR).date().isoformat()


def day_began_at(now):
    return datetime.fromisoformat(f"{day_of(now)}T{DAY_TURNS_AT:02}:00+09:00").timestamp()
