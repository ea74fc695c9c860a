"""Between the phones and the bot: requests are delayed, doubled and sent again, and every run is checked."""

from collections import Counter, deque

from tests.simulation.checks.erasures import Erasures
from tests.simulation.checks.moves import Moves
from tests.simulation.checks.posts import Posts
from tests.simulation.checks.secrets import Secrets
from tests.simulation.checks.sending import Sending
from tests.simulation.checks.telling import Telling
from tests.simulation.checks.words import Words
from tests.simulation.homes import NAMES
from tests.simulation.replay import Replay
from tests.simulation.requests import DIED

MOST_TRIES = 100
RUNS_SHOWN = 25


class Network:
    def __init__(self, family, storm, plan, dice, on_run):
        self.on_their_way, self.runs, self._echoes = [], [], deque(maxlen=3)
        self._storm, self._plan, self._dice, self._on_run = storm, plan, dice, on_run
        self._counts, replay = Counter(), Replay(family.home)
        names = {member.id: member.name for member in family.members if member.name in NAMES}
        self._secrets = Secrets(family, replay, dice, plan.twin)
        self._sending, self._moves = Sending(family), Moves(family, replay)
        self._erasures, self._telling = Erasures(family, names), Telling(family)
        self._days = (Words(family, replay, dice, 3 * plan.twin), Posts(family)) if plan.days else ()

    @property
    def counts(self):
        checks = self._moves, self._secrets, self._erasures, self._telling, *self._days
        return sum((check.counts for check in checks), self._counts)

    @property
    def strays(self):
        return self._erasures.strays

    def send(self, request):
        if self._dice.random() < self._plan.delay:
            self.on_their_way.append((request, "delayed"))
            return
        run = self._try(request, "")
        if run.status == 200 and self._dice.random() < self._plan.duplicate:
            self.on_their_way.append((request, self._dice.choice(["duplicated", "redelivered"])))
        if run.changed:
            self._echo(run)
        if request.event and (request.outcome == "refused" or request.kind == "setting"):
            self._echoes.append(request)

    def _echo(self, run):
        """Refusals and settings come again when it is riskiest: after a change that made none late."""
        for request in self._echoes:
            is_setting = request.kind == run.request.kind == "setting"
            in_time = request.kind == "move" and request.sent_at >= run.after.turn_began_at
            if (is_setting or in_time) and self._dice.random() < 0.7:
                self._counts["redelivered"] += 1
                self.run(request, redelivery=True)

    def let_some_arrive(self, chance=0.4):
        while self.on_their_way and self._dice.random() < chance:
            request, mishap = self.on_their_way.pop(self._dice.randrange(len(self.on_their_way)))
            self._counts[mishap] += 1
            self._try(request, mishap)

    def insist(self, request, is_late=False):
        runs = (self.run(request, redelivery=is_late or attempt > 0) for attempt in range(MOST_TRIES))
        assert any(run.status not in (500, DIED) for run in runs), "A request never succeeded"

    def lose(self, is_lost):
        self.on_their_way = [entry for entry in self.on_their_way if not is_lost(entry[0])]
        for request in list(filter(is_lost, self._echoes)):
            self._echoes.remove(request)

    def run(self, request, redelivery=False, calm=False, healing=False):
        run = self._storm.run(request, redelivery, calm)
        self.runs.append(run)
        self._counts[f"answered {run.status}" if run.status != DIED else DIED] += 1
        try:
            self._sending.check(run)
            self._secrets.check(run, healing)
            for check in (self._erasures, self._moves, *self._days, self._telling):
                check.check(run)
        except AssertionError as broken:
            broken.add_note("\n".join(map(repr, self.runs[-RUNS_SHOWN:])))
            raise
        self._on_run(run)
        return run

    def _try(self, request, mishap):
        run = self.run(request, redelivery=mishap == "redelivered")
        # LINE does not promise to redeliver, and a page may be closed. Who wants something erased keeps on.
        if run.status in (500, DIED) and (request.is_erasure or self._dice.random() < 0.8):
            self.on_their_way.append((request, "redelivered"))
        return run
