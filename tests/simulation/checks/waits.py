"""Every wait is told wherever a way is open, and nothing is pushed twice.

It keeps its own account of who has heard what, from what reached the phones.
"""

import re
from collections import Counter
from datetime import datetime
from itertools import dropwhile
from zoneinfo import ZoneInfo

from chabudai.games.base import is_new_wait
from chabudai.playground.clock import HOUR
from chabudai.playground.line import texts_in
from tests.support.games import CATALOG

# The figures that the players' guide promises, on purpose not imported from the bot.
AWAY_AFTER = 40
MOST_CALLS = 10
CALLED_WITHIN = 22 * HOUR
WAKING_HOURS = range(8, 22)
OUT_OF_TIME = 5.9
"""Of the six seconds that a request has."""
NUDGES = {"📣": "call", "⏰": "reminder"}
NUDGE = re.compile("([📣⏰])(.+でみんながまっているよ|Theothersarewaitingforyou)")
"""The sentence too, without its spaces, since a card in a hand may have the same picture."""


class Waits:
    def __init__(self, family):
        self.counts = Counter()
        self._family, self._group_id = family, family.group.id
        self._seen_at, self._pushed, self._calls = {}, set(), 0
        self._wait, self._began_at, self._reached = 0, 0, set()
        self._is_told = True  # Format 1 answered every move with a board.

    def check(self, run):
        request, is_new = run.request, _begins_a_wait(run)
        if is_new:
            self._begin(run)
        if request and request.http:
            self._seen_at[request.author, request.child] = run.now
        self._note_what_arrived(run)
        if run.after.match is None or self._is_told or not self._family.group.has_bot:
            return
        if "untold" in run.answer and self._missing(run, min(self._began_at, run.now - AWAY_AFTER)):
            assert run.answer["untold"], "A page did not say that the group has yet to be told"
            self.counts["untold waits shown on a page"] += 1
        if run.struck:
            return
        if request is None and _is_waking_hour(run.now) and run.now < self._began_at + CALLED_WITHIN:
            assert not self._owed(run, self._began_at), "The hourly round left a wait untold"
        elif is_new and request.http and request.kind == "move" and not run.answer.get("tell_group"):
            assert not self._owed(run, run.now - AWAY_AFTER), "A move on the page left a wait untold"

    def _begin(self, run):
        self._wait, self._began_at, self._reached = self._wait + 1, run.now, set()
        is_deal = run.after.match.dealt_at_step > run.before.step
        self._calls = 0 if is_deal else self._calls
        self.counts["waits"] += 1
        # A group's board and a deal's hands are marked as sent by the move's own write.
        is_excused = (is_deal or run.request.chat_id == self._group_id) and _could_not_take_it_back(run)
        self._is_told = is_excused
        self.counts["waits excused"] += is_excused and not run.arrived("reply")

    def _note_what_arrived(self, run):
        for sent in run.arrived("reply", "push"):
            if sent.reader == self._group_id:
                self._is_told |= sent.messages[-1]["type"] == "flex"
            if sent.way == "push":
                kind = self._kind_of(sent)
                push = kind, run.request if kind == "hand" else self._wait, sent.reader
                assert push not in self._pushed, f"A {kind} was pushed twice"
                self._pushed.add(push)
                self._reached.add(sent.reader)
                self._calls += kind == "call"
                self.counts[f"{kind}s pushed"] += 1

    def _kind_of(self, push):
        if push.reader == self._group_id:
            return "result"
        texts = ("".join(text.split()) for message in push.messages for text in texts_in(message))
        return next((NUDGES[found[1]] for text in texts if (found := NUDGE.match(text))), "hand")

    def _missing(self, run, since):
        """Who is awaited and has not been at the page since then. At the end, the group."""
        waiting = CATALOG.waiting(run.after)
        if waiting is None:
            return {self._group_id}
        come = {link for link, at in self._seen_at.items() if at >= since}
        here = {
            seat
            for seat, player in enumerate(run.after.players)
            if not player.gone and come & {(player.user_id, None), (player.user_id, player.name)}
        }
        if waiting.anyone and here:
            return set()
        return set(run.after.users_of(tuple(seat for seat in waiting.seats if seat not in here)))

    def _owed(self, run, since):
        """Those of them who have had no push, though one was allowed."""
        quota, owed = self._family.line.quota, self._missing(run, since) - self._reached
        may_call = run.after.reminders and self._calls < MOST_CALLS
        return owed if run.pushes_used < quota.limit / 2 and (may_call or self._group_id in owed) else set()


def _begins_a_wait(run):
    if not run.changed or run.after.match is None:
        return False
    was, is_now = CATALOG.waiting(run.before), CATALOG.waiting(run.after)
    return run.after.step != run.before.step or (is_new_wait(was, is_now) if is_now else was is not None)


def _could_not_take_it_back(run):
    """The process died, or something failed to go and then DynamoDB failed too, or time ran out."""
    calls = [call for call, _ in run.struck]
    since_sending = list(dropwhile(lambda call: call not in ("reply", "push"), calls))
    failed_too = any(call.endswith("_item") for call in since_sending)
    return run.status != 200 or failed_too or run.seconds > OUT_OF_TIME


def _is_waking_hour(now):
    return datetime.fromtimestamp(now, ZoneInfo("Asia/Tokyo")).hour in WAKING_HOURS
