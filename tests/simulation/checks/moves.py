"""No move is lost or doubled. A request has its fault-free effect once, when it is first handled."""

from collections import Counter

from chabudai.playground.clock import HOUR
from chabudai.service.people import LISTS
from tests.simulation.checks.clock import day_began_at
from tests.simulation.requests import essence

EVENTS_REMEMBERED = 100
DIGESTS_LAST = 24 * HOUR


class Moves:
    def __init__(self, family, replay):
        self.counts = Counter()
        self._store, self._group = family.home.dynamodb, family.group
        self._replay, self._turn_began_at = replay, 0
        self._leaving = set()
        """Whoever is being forgotten may lose their list a moment before their seat."""
        self._needs_passphrase, self._turned_away = bool(family.home.settings.passphrase), set()
        self._taken_for_talk = set()
        self._events, self._digests = set(), set()
        """When each was sent: what was written with no link or for a day; erasures and changes of seats."""

    def check(self, run):
        request, changed = run.request, run.changed
        if request and request.kind == "forget":
            self._leaving.add(request.author)
        if self._group.has_bot:
            self._check_seats_can_be_found(run.after)
        if run.after.admitted_by and not run.before.admitted_by:
            self._reopen_what_overtook(request)
        if changed and self._overtook_its_lobby(run):
            request.outcome = ""
            self.counts["talk that overtook its lobby"] += 1
        if request is None or request.kind == "look":
            assert not changed, "A look changed the game"
        elif request.outcome:
            self.counts[f"{request.outcome} requests sent again"] += 1
            assert not changed, _AGAIN[request.outcome]
        elif changed or run.status in (200, 409):
            self._check_first_effect(run)
            self._settle(run)
        elif run.arrived("reply"):  # It died, but its sender has heard the refusal.
            self._settle(run)
        if request and run.wrote:
            sent_at = request.sent_at or run.now * 1000
            goes_by_time = request.event or request.daily or request.http["rawPath"].endswith("/liff")
            self._events |= {sent_at} if goes_by_time else set()
            if request.is_erasure or run.before.players != run.after.players:
                self._digests.add(sent_at)

    def _reopen_what_overtook(self, passphrase):
        """The limit in docs/promises.md: a group that is not admitted is given no record of its refusals."""
        for request in self._turned_away:
            if request.sent_at > passphrase.sent_at:
                request.outcome = ""
                self.counts["refusals that overtook the passphrase"] += 1

    def _overtook_its_lobby(self, run):
        """The same limit: with no game, a game's word is talk. It was sent after the lobby was asked for."""
        request = run.request
        if request not in self._taken_for_talk or request.outcome != "refused":
            return False
        return bool(run.before.lobby) and request.sent_at > run.before.turn_began_at

    def _check_first_effect(self, run):
        request, before, after = run.request, run.before, run.after
        if run.struck:
            expected = self._replay.table_after(run)
            assert essence(after) == essence(expected), "The stored game differs from its fault-free replay"
        if not run.changed:
            # The bot's removal leaves an empty table, which looks like the one that the evening began with.
            if request.fair_at == essence(before) and self._group.has_bot:
                assert self._is_older_than_something_forgotten(run), "A fair move was lost"
                self.counts["fair events older than something forgotten"] += 1
            return
        sent_at = request.sent_at or run.now * 1000
        if request.kind == "move" and request.event and not before.lobby:
            assert sent_at >= self._turn_began_at, "A late event became a move"
        if after.step != before.step and after.match:
            self._turn_began_at = max(self._turn_began_at, sent_at)

    def _is_older_than_something_forgotten(self, run):
        """The table can no longer tell such an event from one that it has had, or that was unsent."""
        if (sent_at := run.request.sent_at) is None:
            return False
        is_crowded_out = sum(at >= sent_at for at in (*self._events, *self._digests)) > EVENTS_REMEMBERED
        has_expired = any(at >= sent_at and at // 1000 + DIGESTS_LAST <= run.now for at in self._digests)
        let_go_until = (day_began_at(run.now) - HOUR) * 1000 if run.before.today else 0
        return is_crowded_out or has_expired or any(sent_at <= at < let_go_until for at in self._events)

    def _settle(self, run):
        request = run.request
        # A page sends a key again only if it heard no answer, so its player knows of no refusal.
        if (request.is_erasure and run.status != 200) or (request.http and run.status == 409):
            return
        request.outcome = "taken" if run.changed or request.is_erasure else "refused"
        if request.outcome == "refused" and self._needs_passphrase and not run.before.admitted_by:
            self._turned_away.add(request)
        if request.outcome == "refused" and request.event and not (run.before.activity or run.wrote):
            self._taken_for_talk.add(request)
        if request.outcome == "taken" and not request.is_erasure:
            self.counts["moves on the page" if request.http else "moves in the chats"] += 1
            self.counts["moves by a child's link"] += request.child is not None

    def _check_seats_can_be_found(self, table):
        for user_id in set(table.users_of()) - self._leaving:
            listed = repr(self._store.items.get(LISTS.prefix + user_id))
            assert table.id in listed, "A player's 1:1 chat cannot find their table"


_AGAIN = {"taken": "A move was doubled", "refused": "A refused event became a move when it came again"}
