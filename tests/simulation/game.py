"""One whole game in bad weather, from the lobby to the bot's leaving. The seed decides everything."""

import hashlib
from collections import Counter
from dataclasses import dataclass
from random import Random

from chabudai.playground.clock import HOUR
from chabudai.playground.line import actions_in
from tests.simulation.players import Players
from tests.simulation.storm import Storm
from tests.support.family import NAMES, Family

GAMES = ("おもんぱかる", "かずあて")
MOST_EVENTS = 1000
MOST_REDELIVERIES = 100


@dataclass(frozen=True)
class Played:
    game: str
    moves: int
    faults: Counter
    """By kind of call and fault."""
    mishaps: Counter
    """Statuses, and what LINE did to the events."""
    fingerprint: str


def play(seed):
    """Raises `AssertionError` where a promise is broken."""
    return _Game(seed).play()


class _Game:
    def __init__(self, seed):
        self.game, self.dice = GAMES[seed % 2], Random(seed)
        passphrase = self.dice.choice(["", "", "ひらけごま"])
        self.family = Family(NAMES[: self.dice.randint(1, 4)], seed=seed, passphrase=passphrase)
        self.family.line.quota.limit, self.family.line.quota.used = 1000, self.dice.choice([0, 500])
        self.storm, self.players = Storm(self.family, seed), Players(self.family, self.game, self.dice)
        self.on_their_way, self.mishaps = [], Counter()

    def play(self):
        with self.storm.lanes.in_use():
            for _ in range(MOST_EVENTS):
                if (event := self.players.next_event(self.storm.table)) is None:
                    break
                self._send(event)
                self._let_time_pass()
            else:
                raise AssertionError("The game never ended")
            self._night()
            fingerprint = self._fingerprint()
            self._part()
        faults, mishaps = self.storm.weather.injected, self.mishaps + self.storm.statuses
        return Played(self.game, len(self.storm.accepted), faults, mishaps, fingerprint)

    def _send(self, event):
        roll = self.dice.random()
        if roll < 0.03:
            self.on_their_way.append((event, "delayed"))
            return
        self._deliver(event, "")
        if roll < 0.12:
            self.on_their_way.append((event, "duplicated"))

    def _deliver(self, event, mishap):
        status = self.storm.deliver(event, redelivery=mishap == "redelivered")
        was_lost = self.storm.weather.struck and not self.storm.sent("reply")
        hand_was_lost = any(call == "push" for call, _ in self.storm.weather.struck)
        if status != 200 and self.dice.random() < 0.8:  # LINE does not promise to.
            self.on_their_way.append((event, "redelivered"))
        if was_lost:
            self._heal(self.family.mama, privately=False)
        if hand_was_lost or (was_lost and event["source"]["type"] == "user"):
            self._heal(self.dice.choice(self.family.members), privately=True)

    def _heal(self, member, privately):
        self.storm.deliver(self.players.says(member, "ようす", privately), calm=True)
        shown = [message for call in self.storm.sent("reply") for message in call.messages]
        assert shown, "ようす got no answer"
        assert shown == self.storm.fault_free_reply, "ようす did not show the game as it stands"
        self.mishaps["healed"] += 1

    def _let_time_pass(self):
        dice = self.dice
        self.family.home.clock.advance(dice.randint(1, 20))
        if self.storm.table.match and dice.random() < 0.02:
            self._night()
        if dice.random() < 0.1:
            self.storm.cold_start()
        while self.on_their_way and dice.random() < 0.5:
            event, mishap = self.on_their_way.pop(dice.randrange(len(self.on_their_way)))
            self.mishaps[mishap] += 1
            self._deliver(event, mishap)

    def _night(self):
        self.family.home.clock.advance(24 * HOUR)
        for _ in range(3):
            self.storm.hourly_round()

    def _fingerprint(self):
        chats = (self.family.group, *(member.person.chat for member in self.family.members))
        seen = (self.family.home.stored(), [chat.bot_messages() for chat in chats])
        return hashlib.sha256(repr(seen).encode()).hexdigest()

    def _part(self):
        """Someone asks to be forgotten and the bot is removed, each redelivered until it is answered 200."""
        family, storm = self.family, self.storm
        leaver = family.members[-1]
        storm.deliver(self.players.says(leaver, "わすれて", privately=True), calm=True)
        yes = next(a for a in actions_in(storm.sent("reply")[0].messages[0]) if "#" in a.get("text", ""))
        self._insist(self.players.says(leaver, yes["text"], privately=True))
        assert leaver.id not in family.home.stored(), "Someone who asked was not forgotten"
        self._insist(family.line.events.leave(family.group))
        assert family.group.id not in family.home.stored(), "The group's data outlasted the bot's leaving"

    def _insist(self, event):
        attempts = (self.storm.erase(event) for _ in range(MOST_REDELIVERIES))
        assert 200 in attempts, "Erasing never succeeded"
