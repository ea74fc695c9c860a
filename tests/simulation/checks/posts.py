"""The morning's post is pushed once, when it is wanted and can be spared. It keeps its own account."""

from collections import Counter

from chabudai.chat.today import wording
from chabudai.playground.clock import DAY
from tests.simulation.checks import cards, push_rule
from tests.simulation.checks.clock import day_of, hour

HOURS_OF_POSTS = range(8, 12)
SWITCHED = {"on": wording.DAILY_ON, "off": wording.DAILY_OFF}
WANTED_FOR = 3 * DAY
"""It rests only after three posts that nobody answered."""


class Posts:
    def __init__(self, family):
        self.counts = Counter()
        self._family, self._group_id = family, family.group.id
        self._is_on, self._wanted_at = False, 0
        """None while a fault leaves the switch in doubt."""
        self._posted, self._asked, self._perhaps_asked = set(), set(), set()

    def check(self, run):
        request, today = run.request, day_of(run.now)
        if request and request.daily and request.daily.what in ("ask", "on", "off"):
            self._note_asking(run, today)
        elif request and request.daily and request.daily.what == "see" and run.answer.get("today"):
            self._wanted_at = run.now
        can_spare = push_rule.spare(run, self._family, push_rule.THE_DAYS_TOPIC) >= len(self._family.members)
        for _ in (sent for sent in run.arrived("push") if cards.is_post(sent)):
            assert today not in self._posted, "A day's topic was posted twice"
            assert hour(run) in HOURS_OF_POSTS, "A post was pushed at the wrong hour"
            assert self._is_on is not False, "A post was pushed with the daily post off"
            assert today not in self._asked, "A post was pushed to a group that had asked"
            assert can_spare, "A post was pushed that the quota could not spare"
            self._posted.add(today)
            self.counts.update({"post pushes": 1, "posts that came after a fault": hour(run) > 8})
        if request is None and not run.struck and hour(run) in HOURS_OF_POSTS and self._family.group.has_bot:
            is_wanted = self._is_on and day_of(run.now - WANTED_FOR) <= day_of(self._wanted_at)
            has_company = any(not cards.is_post(sent) for sent in run.sent)  # The game's news goes first.
            is_owed = is_wanted and can_spare and not has_company and today not in self._perhaps_asked
            assert today in self._posted or not is_owed, "The morning's post never came"

    def _note_asking(self, run, today):
        what, posts = run.request.daily.what, list(filter(cards.is_post, run.arrived("reply")))
        self._perhaps_asked.add(today)
        if posts and not run.struck:
            self._asked.add(today)
        if what == "ask":
            return
        if any(cards.says(post, SWITCHED[what]) for post in posts):
            self._is_on, self._wanted_at = what == "on", run.now
        elif run.wrote and self._is_on != (what == "on"):
            self._is_on = None
