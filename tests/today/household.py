"""A group that has today's topic, at the service's own door. It opens at noon on New Year's Day, 2027."""

from datetime import datetime
from zoneinfo import ZoneInfo

from chabudai.playground.clock import HOUR
from chabudai.service import commands as c
from chabudai.service import door, notifications
from chabudai.service.today import reading
from chabudai.table import owed
from chabudai.today.moves import Ask, Give, See
from tests.service.desk import GROUP, Desk

MAMA, PAPA, BAABA = "U1", "U2", "U3"


class Household(Desk):
    def __init__(self, **settings):
        super().__init__(**settings)
        self.messenger.used = 0

    def do(self, who, move, at=GROUP, **how):
        return door.command(self.request(who, **how), at, c.Daily(move))

    def ask(self, who=MAMA, is_daily=None, at=GROUP):
        """In the group. The post that answers it."""
        request = self.request(who)

        def present(change):
            request.told[at] = [entry for entry in change.after.owed if entry.about == "topic"]
            return reading.post(request, change.after)

        result = door.handle(request, at, lambda _: door.Intent(present, (c.Daily(Ask(is_daily)),)))
        notifications.send(request, [result.outbox], lambda deadline: None, with_calls=False)
        return result.shown

    def answer(self, who, text, child=None, at=GROUP, **how):
        self.do(who, See(child), at)
        return self.do(who, Give(text, child=child), at, **how)

    def view(self, who, child=None, at=GROUP):
        return reading.present_day(self.request(who), self.table_at(at), child)

    def scrapbook(self, at=GROUP):
        request, table = self.request(), self.table_at(at)
        return reading.past_days(request, table, reading.months(request, table))

    def set_clock(self, moment):
        when = datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(self.service.time_zone))
        self.clock.advance(when.timestamp() - self.clock())

    def pass_hours(self, hours):
        for _ in range(hours):
            self.round_after(HOUR)

    @property
    def owes_the_topic(self):
        return owed.first(self.table, "topic") is not None


def words_in(day):
    return [[said.text for said in group] for group in day.groups]
