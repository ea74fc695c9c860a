"""No secret leaks. Every word and link is followed by its text, and hands by comparing with a twin table."""

import re
from collections import Counter

from tests.random_play.twins import twin_at_rest

LINK = re.compile(r'(?:/table(?:\?[\w=]+)?#|"token":")([\w-]+)')


class Secrets:
    def __init__(self, family, replay, dice, chance_of_twin):
        self.counts = Counter()
        self._family, self._replay, self._dice, self._chance_of_twin = family, replay, dice, chance_of_twin
        self._owners = {}
        line = family.line
        self._never_logged = {line.access_token, line.channel_secret, *line.world.chats}

    def check(self, run, healing=False):
        request = run.request
        if request and request.text and request.text not in self._never_logged:
            self._never_logged.add(request.text)
            if request.secret_of:
                self._owners[request.text] = request.author, request.secret_of
        if run.changed:  # Within a longer text too: a late word keeps a seat name that has since changed.
            revealed = " ".join(_revealed(run.after))
            self._owners = {word: owner for word, owner in self._owners.items() if word not in revealed}
        for sent in run.sent:
            self._check_readers(sent, run.after)
        assert not [secret for secret in self._never_logged if secret in run.log], "The log holds a secret"
        if self._only_shows(run) and (healing or not request or self._dice.random() < self._chance_of_twin):
            self._compare_with_twin(run)

    def _check_readers(self, sent, table):
        for word, (phone, name) in self._owners.items():
            is_theirs = phone == sent.reader and sent.child in (None, name)
            assert is_theirs or word not in sent.body, "A secret word reached someone else"
        for token in LINK.findall(sent.body):
            self._never_logged.add(token)
            _, grant_id = self._family.home.bot.service.links.open(token)
            owners = [grant.user_id for grant in table.grants if grant.id == grant_id]
            assert owners in ([], [sent.reader]), "A link reached someone else"

    def _only_shows(self, run):
        """A move's own answer is compared in tests/random_play and tests/routes."""
        request = run.request
        shows = request is None or request.kind == "look" or request.outcome == "taken"
        return shows and run.sent and run.before.match and not run.changed and not run.struck

    def _compare_with_twin(self, run):
        one = self._dice.choice(run.sent)
        twin = twin_at_rest(run.before, one.reader, self._dice, one.child)
        real, other = (
            sorted(sent.body for sent in all_sent if (sent.reader, sent.child) == (one.reader, one.child))
            for all_sent in (run.sent, self._replay.sent_at(twin, run))
        )
        assert real == other, "What is hidden changes what is sent"
        self.counts["answers compared at a twin table"] += twin != run.before


def _revealed(table):
    """Read from the state, since the views are what is being checked."""
    state = table.match.state if table.match else None
    shown = [*getattr(state, "rounds", ()), getattr(state, "phase", None)]
    return [said.text for part in shown for group in getattr(part, "groups", ()) for said in group]
