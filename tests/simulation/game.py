"""One whole game in bad weather, from the lobby to the bot's leaving. The seed decides everything."""

import hashlib
from collections import Counter
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from unittest.mock import patch
from uuid import UUID

from chabudai.playground.clock import DAY, HOUR
from tests.simulation import homes
from tests.simulation.checks.clock import day_began_at
from tests.simulation.days import Days
from tests.simulation.erasing import Erasing
from tests.simulation.network import Network
from tests.simulation.plan import GAMES, Plan
from tests.simulation.players import Players
from tests.simulation.requests import Request
from tests.simulation.screens import Screens
from tests.simulation.store import Store, parsing_once
from tests.simulation.storm import Storm
from tests.simulation.weather import Weather
from tests.support.games import CATALOG

BETWEEN_GAMES = ("again", "other_game", "open", "join", "start", "end")


@dataclass(frozen=True)
class Played:
    game: str
    faults: Counter
    """By kind of call and fault."""
    counts: Counter
    """What happened, and what was checked."""
    fingerprint: str


def play(seed, **changes):
    """Raises `AssertionError` where a promise is broken. `changes` are to the seed's `Plan`."""
    return Game(seed, replace(Plan.of(seed), **changes)).play()


class Game:
    def __init__(self, seed, plan):
        self.plan, self.dice, self.counts = plan, Random(seed), Counter()
        weather = Weather(seed, plan.push_outage)
        self.family = family = homes.family_for(plan, seed, Store(weather.lags))
        self.storm, self.players = Storm(family, weather), Players(family, plan, self.dice)
        self.network = Network(family, self.storm, plan, self.dice, self._notice)
        self.screens = Screens(family, self.players, self.network, self.dice)
        self.pages = self.screens.phones
        self.page_shares = dict(zip(self.pages, plan.page_shares, strict=False))
        self.erasing = Erasing(self.players, self.pages, self.network, plan, self.dice)
        self.days = Days(
            family, self.storm, self.players, self.screens, self.network, self.erasing, self.dice
        )
        self.wants_a_board, self.hours_paused = [], 0
        self.leaver = family.members[-1] if len(family.members) > 1 else None

    @property
    def table(self):
        return self.storm.table

    def play(self):
        keys = (UUID(int=number) for number in count())  # A page's first look of a day is stored under one.
        with self.storm.lanes.in_use(), parsing_once(), patch("chabudai.web.routes.uuid4", keys.__next__):
            if self.plan.fixture:
                self._upgrade()
            game = self._play_to_the_end()
            self.counts["games with charms"] += any(getattr(self.table.match.state, "charms", ()))
            for _ in range(self.plan.encore):
                self._take_a_turn(self._after_the_game())
            self._pause()
            fingerprint = hashlib.sha256(self.family.home.stored().encode())
            for sent in (sent for run in self.network.runs for sent in run.sent):
                fingerprint.update(sent.body.encode())
            self._part()
        counts = self.counts + self.network.counts + self.screens.counts
        counts["games played both on the page and in the chats"] += self._was_mixed()
        return Played(game, self.storm.weather.injected, counts, fingerprint.hexdigest())

    def _upgrade(self):
        homes.check_upgrade(self.plan, self.table)
        self.counts["games begun in format 1"] += 1
        self.network.on_their_way.append((homes.handled_by_format_1(self.plan, self.players), "redelivered"))
        self.network.send(self.players.says(self.family.mama, "おしらせ オン", "setting"))

    def _play_to_the_end(self):
        for turn in range(self.plan.most_turns):
            if self.table.match and not CATALOG.is_running(self.table):
                return self.table.match.game
            if turn == self.plan.forgets_after and self.leaver:
                self.erasing.forget(self.leaver, self.table, insists=self.dice.random() < 0.6)
                self.leaver = None
            else:
                self._take_a_turn(self._next_request())
        raise AssertionError("The game never ended")

    def _after_the_game(self):
        table, dice, roll = self.table, self.dice, self.dice.random()
        if CATALOG.is_running(table) and roll < 0.7:
            return self._next_request()
        member = dice.choice(self.players.present)
        if roll < (0.5 if table.match else 0.15):
            return self.players.says(member, dice.choice([*GAMES, "もういちど"]))
        return self._picks(member, BETWEEN_GAMES)

    def _picks(self, member, kinds):
        page = self.screens.open_phone(member, self.table)
        run = page and self.network.run(page.polls())
        return page.picks(self.table, run.answer, kinds) if run and run.status == 200 else None

    def _take_a_turn(self, request):
        before = self.table
        if request:
            if request.text and request.event:
                self.erasing.may_unsend.append(request)
            self.network.send(request)
            # What a new lobby or a deal leaves untold is soon overtaken, unless the family stops here.
            has_moved_on = self.table.step != before.step and not (before.match and self.table.match)
            if has_moved_on and self.dice.random() < 8 * self.plan.pause:
                self._pause()
        self._let_time_pass()

    def _next_request(self):
        table, dice, players = self.table, self.dice, self.players
        if dice.random() < self.plan.blunder:
            return players.blunders(table)
        if table.match is None:
            return self._gather(table)
        seat = dice.choice(CATALOG.waiting(table).seats)
        member = next((m for m in players.present if m.id == table.players[seat].user_id), None)
        if member is None:  # Their wish to be forgotten is still on its way.
            return None
        if table.players[seat].child and dice.random() < self.plan.tablet_share:
            page = self.screens.open_tablet(member, table, seat)
        elif dice.random() < self.page_shares[member.id]:
            page = self.screens.open_phone(member, table)
        else:
            return players.plays(table, member, seat)
        if page is None:
            return None
        run = self.network.run(page.polls(seat))
        assert run.status not in (401, 403), "A player's link did not open their seat"
        return page.plays(table, run.answer) if run.status == 200 else None

    def _gather(self, table):
        """With LIFF, the page is open to the whole group before there is a game."""
        dice, request = self.dice, self.players.gathers(table)
        member = next(member for member in self.players.present if member.id == request.author)
        if self.screens.handle and dice.random() < self.plan.fidget:
            return self._picks(member, ("open", "end"))
        offers = {self.plan.game: "open", "さんか": "join", "スタート": "start"}
        kind = offers.get(request.event["message"]["text"])
        if kind and self.screens.handle and dice.random() < self.page_shares[member.id]:
            return self._picks(member, (kind,))
        return request

    def _notice(self, run):
        """What the people and their pages make of what reaches them."""
        self.screens.notice(run)
        self.days.notice(run)
        request, roll = run.request, self.dice.random()
        if request is None:
            return
        # LIFF's word may fail unseen, and the page's button is not always tapped.
        if roll < (0.8 if run.answer.get("tell_group") else 0.1 if run.answer.get("untold") else 0):
            self.wants_a_board.append((request.author, False, False))
        elif request.event and not request.daily and run.struck and not run.arrived("reply") and roll < 0.2:
            self.wants_a_board.append((request.author, request.chat_id == request.author, True))

    def _let_time_pass(self):
        dice, plan = self.dice, self.plan
        self._ask_for_boards()
        self.family.home.clock.advance(dice.randint(1, 20))
        self._tend_pages()
        if plan.days:
            self._play_days()
        self.erasing.maybe_unsend()
        if (roll := dice.random()) < plan.pause:
            self._pause()
        elif self.table.match and roll < plan.pause + plan.night:
            self._night()
        if dice.random() < 0.05:
            self.storm.cold_start()
        self.network.let_some_arrive()

    def _play_days(self):
        while self.dice.random() < self.plan.days:
            self.days.take_part()
        if self.dice.random() < self.plan.morning:
            self._morning()

    def _morning(self):
        """Words are on their way as the day turns. A round may be missed, or come twice."""
        dice, clock = self.dice, self.family.home.clock
        self._close_pages()
        self._outlast_erasures()
        turns_at = day_began_at(clock()) + DAY
        clock.advance(max(0, turns_at - 30 - clock()))
        for _ in range(3):
            self.days.take_part()
        clock.advance(max(0, turns_at - clock()))
        for _ in range(dice.randrange(3)):
            self.network.run(None)
        for _ in range(dice.randrange(3)):
            self.days.take_part()
            self.erasing.maybe_unsend()
        self.network.let_some_arrive(0.8)
        self._close_pages()
        clock.advance(4 * HOUR)
        for _ in range(2):
            self.network.run(None)
        self.hours_paused = 4
        self._pause()

    def _ask_for_boards(self):
        wishes, self.wants_a_board = self.wants_a_board, []
        for user_id, privately, was_lost in wishes:
            for member in (member for member in self.players.present if member.id == user_id):
                request = self.players.says(member, "ようす", "look", privately)
                run = self.network.run(request, calm=was_lost, healing=was_lost)
                assert run.arrived("reply") or not was_lost, "ようす got no answer"
                self.counts["chats healed"] += was_lost

    def _tend_pages(self):
        for page in (page for page in self.screens.all if page.is_open):
            roll = self.dice.random()
            if roll < self.plan.vanish:
                page.is_open = False
                self.counts["pages that vanished"] += 1
            elif roll > 0.75:
                self.network.run(page.polls())

    def _pause(self):
        """Every page is closed, and the hourly round comes twice, the second time in fair weather."""
        self._close_pages()
        for calm in (False, True):
            self.family.home.clock.advance(HOUR)
            self.network.run(None, calm=calm)
        self.hours_paused += 2
        if self.hours_paused > 20:
            self._outlast_erasures()

    def _close_pages(self):
        for page in self.screens.all:
            page.is_open = False
        self.network.lose(lambda request: request.http and not request.is_erasure)

    def _night(self):
        self._outlast_erasures()
        self.family.home.clock.advance(DAY)
        self._pause()

    def _outlast_erasures(self):
        self.hours_paused = 0
        self.erasing.lose_what_was_overtaken()

    def _was_mixed(self):
        counts = self.network.counts
        return bool(counts["moves on the page"] and counts["moves in the chats"] and len(self.pages) > 1)

    def _part(self):
        """Someone is forgotten and the bot is removed. After each, all that was still on its way arrives."""
        network, family = self.network, self.family
        if self.leaver or len(family.members) == 1:
            self.erasing.forget(family.members[-1], self.table, insists=True)
        network.insist(Request("leave", None, family.line.events.leave(family.group)), is_late=True)
        network.let_some_arrive(1)
        for page in (page for page in self.screens.all if page.token):
            assert network.run(page.polls(), calm=True).status == 401, "A link outlived its table"
        for member in [member for member in family.members if member.id in network.strays]:
            self.counts["lists that kept a removed group until a 1:1 message"] += 1
            network.run(self.players.says(member, "てふだ", "look", privately=True), calm=True)
        assert not network.strays, "A removed group stayed in a list after its owner's 1:1 message"
