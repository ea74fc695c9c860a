"""All news is told wherever a way is open, once, and within the rule for pushes.

It keeps its own account of who has heard what, from what reached the phones. It never reads the bot's list.
"""

import json
from collections import Counter
from dataclasses import dataclass, field
from itertools import dropwhile

from chabudai.games.base import is_new_wait
from chabudai.playground.clock import HOUR
from chabudai.table.model import Change
from tests.simulation.checks import cards, clock, push_rule
from tests.simulation.checks.secrets import LINK
from tests.support.games import CATALOG

# The figures that the players' guide promises, on purpose not imported from the bot.
AWAY_AFTER = 40
PUSHED_WITHIN = 22 * HOUR
DAY = 24 * HOUR
OUT_OF_TIME = 5.9
"""Of the six seconds that a request has."""


@dataclass
class News:
    """A new wait, a result, or a lobby that was opened, switched or closed."""

    since: int
    is_deal: bool = False
    is_told: bool = False
    is_known_told: bool = False
    """No fault kept the bot from noting it."""
    pushes: dict = field(default_factory=dict)
    """The run in which each arrived, by kind and reader."""
    missed: set = field(default_factory=set)
    """Those whose reminder has met a fault."""


class Telling:
    def __init__(self, family):
        self.counts = Counter()
        self._family, self._group_id, self._seen_at = family, family.group.id, {}
        self._news = None  # Format 1 answered every move with a board.
        self._dealers, self._cards_pushed, self._spares_cards = set(), set(), True
        self._hands_dealt, self._without_hand = Counter(), {}
        self._is_result_untold = False

    def check(self, run):
        request = run.request
        if is_new := _is_news(run):
            self._begin(run)
        if run.changed:
            self._note_hands_dealt(run)
        if request and request.http:
            self._seen_at[request.author, request.child] = run.now
        if request and request.kind == "forget":  # The last result may name them.
            self._is_result_untold = False
        if self._news is None or not self._family.group.has_bot:
            return
        for sent in (sent for sent in run.arrived("reply", "push") if not cards.is_post(sent)):
            self._note_arrival(run, sent)
        if "untold" in run.answer:
            self._check_page(run)
        if request is None:
            self._check_round(run)
        elif is_new and not (run.struck or run.after.lobby or run.answer.get("tell_group")):
            self._check_at_once(run)

    def _begin(self, run):
        request, was, is_deal = run.request, self._news, Change(run.before, run.after).is_deal
        if was and run.before.match and not CATALOG.is_running(run.before):
            self._is_result_untold |= not was.is_told
        # A move in the group takes its own board as told, in its one write.
        is_presumed = request.event and request.chat_id == self._group_id and request.kind != "forget"
        is_excused = bool(is_presumed and not run.arrived("reply") and _could_not_take_it_back(run))
        self._news = News(run.now, is_deal, is_told=is_excused)
        self._is_result_untold &= not is_excused
        self.counts.update({"news": 1, "news excused": is_excused})
        if request.http and not run.after.match:
            how = (
                "switched"
                if run.before.lobby and run.after.lobby
                else "opened"
                if run.after.lobby
                else "closed"
            )
            self.counts[f"lobbies {how} on the page"] += 1
        self.counts["news made by forgetting"] += request.kind == "forget"

    def _note_hands_dealt(self, run):
        table, first = run.after, len(run.before.players)
        if Change(run.before, table).is_deal:
            first, self._hands_dealt, self._without_hand = 0, Counter(), {}
            self._spares_cards = push_rule.spare(run, self._family, push_rule.DRAWN_CARDS) > 0
        playing = table.users_of() if CATALOG.is_running(table) else ()
        for user_id in table.users_of(tuple(range(first, len(table.players)))) if playing else ():
            self._dealers.add(run.request)
            self._hands_dealt[user_id] += 1
            self._without_hand[user_id] = run.now
        self._without_hand = {who: since for who, since in self._without_hand.items() if who in playing}

    def _note_arrival(self, run, sent):
        news = self._news
        if sent.reader == self._group_id and cards.is_board(sent, run.after, self._family):
            assert cards.has_last_result(sent) or not self._is_result_untold, "A game's result was never told"
            self.counts["results told after the next game was named"] += self._is_result_untold
            news.is_told, self._is_result_untold = True, False
            news.is_known_told |= not run.struck
        if sent.way == "push":
            self._note_push(run, sent)
        elif LINK.search(sent.body) and not run.request.daily:
            self._without_hand.pop(sent.reader, None)

    def _note_push(self, run, sent):
        news, kind = self._news, self._kind_of(run, sent)
        self.counts[f"{kind} pushes"] += 1
        is_silent = json.loads(sent.body)["notificationDisabled"]
        assert is_silent or clock.hour(run) in push_rule.WAKING_HOURS, "A push rang at night"
        assert not (is_silent and kind == "call"), "A wait's one push was spent at night"
        if kind == "hand":
            self._hands_dealt[sent.reader] -= 1
            assert self._hands_dealt[sent.reader] >= 0, "A hand was pushed twice"
            self._without_hand.pop(sent.reader, None)
            self.counts["hands that came after a fault"] += run.request is None
        elif kind == "card":
            assert (run.request, sent.reader) not in self._cards_pushed, "A card was pushed twice"
            assert self._spares_cards, "A card was pushed that the quota could not spare"
            self._cards_pushed.add((run.request, sent.reader))
        else:
            # LINE forgets a retry key after a day, and the first may have gone without being noted.
            first = news.pushes.get((kind, sent.reader))
            is_excused = kind == "reminder" and first and first.struck and run.now >= first.now + DAY
            assert is_excused or not first, f"A {kind} was pushed twice"
            assert push_rule.spare(run, self._family) > 0, (
                f"A {kind} was pushed that the quota could not spare"
            )
            assert run.after.reminders or kind == "result", f"A {kind} was pushed with reminders off"
            news.pushes[kind, sent.reader] = run
        if kind == "reminder":
            is_time = run.now >= news.since + DAY and clock.hour(run) in push_rule.HOURS_OF_REMINDERS
            assert is_time, "A reminder came at the wrong time"
            self.counts["reminders that came after a fault"] += sent.reader in news.missed

    def _kind_of(self, run, push):
        if push.reader == self._group_id:
            return "lobby" if run.after.lobby else "result"
        return cards.nudge_in(push) or ("hand" if run.request in (None, *self._dealers) else "card")

    def _check_page(self, run):
        news = self._news
        if not news.is_told and self._awaited(run, min(news.since, run.now - AWAY_AFTER)):
            assert run.answer["untold"], "A page did not say that the group has yet to be told"
            self.counts["untold news shown on a page"] += 1
        assert not (news.is_known_told and run.answer["untold"]), "A page asked to tell what has been told"

    def _check_at_once(self, run):
        """A change on the page, and a "forget me" anywhere, wait for the round only with a call at night."""
        if run.request.http or run.request.kind == "forget":
            what = "Forgetting" if run.request.kind == "forget" else "A move on the page"
            untold = self._untold(run, run.now - AWAY_AFTER)
            may_wait = clock.hour(run) not in push_rule.WAKING_HOURS and self._group_id not in untold
            assert may_wait or not untold, f"{what} left someone untold"
        assert not (self._news.is_deal and self._without_hand), "A deal left someone without a hand"

    def _check_round(self, run):
        news, hour, here_since = self._news, clock.hour(run), run.now - AWAY_AFTER
        if hour in push_rule.HOURS_OF_REMINDERS and run.now >= news.since + DAY and self._may_push(run):
            awaited = self._awaited(run, min(news.since + DAY + 1, here_since), by_anyone=False)
            unreminded = {who for who in awaited - {self._group_id} if ("reminder", who) not in news.pushes}
            assert run.struck or not unreminded, "A reminder never came"
            news.missed |= unreminded
        if run.struck or hour not in push_rule.WAKING_HOURS:
            return
        if run.now < news.since + PUSHED_WITHIN:
            what = "a lobby" if run.after.lobby else "someone"
            assert not self._untold(run, min(news.since + 1, here_since)), f"The round left {what} untold"
        for user_id, since in self._without_hand.items():
            is_away = self._away(run, run.after.seats_of(user_id), since + 1)
            assert not is_away or run.now >= since + PUSHED_WITHIN, "The round left someone without a hand"

    def _untold(self, run, since):
        """Whoever has had neither a board nor a push, though one was allowed. A deal's push is its hands."""
        news, table = self._news, run.after
        needs_players = table.lobby and len(table.players) < CATALOG.at(table).seat_counts[0]
        if news.is_told or news.is_deal or not (table.match or needs_players) or not self._may_push(run):
            return set()
        return self._awaited(run, since) - {reader for _, reader in news.pushes}

    def _may_push(self, run):
        is_result = run.after.match and not CATALOG.is_running(run.after)
        has_room = push_rule.spare(run, self._family) >= len(self._family.members)
        return has_room and (run.after.reminders or is_result)

    def _awaited(self, run, since, by_anyone=True):
        """Who is awaited and has not been at the page since then. With no game running, the group."""
        if (waiting := CATALOG.waiting(run.after)) is None:
            return {self._group_id}
        seats = [seat for seat, player in enumerate(run.after.players) if not player.gone]
        if by_anyone and waiting.anyone and len(self._away(run, seats, since)) < len(seats):
            return set()
        return set(run.after.users_of(self._away(run, waiting.seats, since)))

    def _away(self, run, seats, since):
        come, players = {link for link, at in self._seen_at.items() if at >= since}, run.after.players
        links = {
            seat: {(players[seat].user_id, name) for name in (None, players[seat].name)} for seat in seats
        }
        return tuple(seat for seat in seats if not come & links[seat])


def _is_news(run):
    before, after = run.before, run.after
    if not run.changed:
        return False
    if after.match is None:
        return (before.lobby and before.lobby.game) != (after.lobby and after.lobby.game)
    was, is_now = CATALOG.waiting(before), CATALOG.waiting(after)
    return after.step != before.step or (is_new_wait(was, is_now) if is_now else was is not None)


def _could_not_take_it_back(run):
    """The process died, or never learnt that it had saved, or the second write failed or had no time."""
    since_the_reply = dropwhile(lambda call: call != "reply", (call for call, _ in run.struck))
    failed_too = any(call.endswith("_item") for call in since_the_reply)
    return run.status != 200 or failed_too or run.seconds > OUT_OF_TIME
