"""Today's topic beside the game: what the family asks, answers and takes out, in chats and on pages."""

import re
from itertools import count
from urllib.parse import parse_qsl

from chabudai.chat.messages import questions
from chabudai.chat.today import wording
from chabudai.playground.line import actions_in
from tests.simulation.checks.clock import day_of
from tests.simulation.requests import Daily, Request

HANDLE = re.compile(r"/R/oaMessage/[^\"]*%5B([\w-]+)%5D")
"""The post's button fills the 1:1 chat with it."""
IN_THE_GROUP = {
    "ask": "きょうの おだい",
    "on": "まいにち オン",
    "off": "まいにち オフ",
    "read": "おもいで",
}


class Days:
    def __init__(self, family, storm, players, screens, network, erasing, dice):
        self._family, self._storm, self._players, self._screens = family, storm, players, screens
        self._network, self._erasing, self._dice = network, erasing, dice
        self._numbers, self._handle = count(), None
        self._shown = {}
        """The day whose topic the bot last set out to show each person, whether or not it arrived."""

    def notice(self, run):
        request = run.request
        for sent in run.arrived("reply", "push"):
            if found := sent.reader == self._family.group.id and HANDLE.search(sent.body):
                self._handle = found[1]
        if request and request.daily and request.daily.what != "read" and request.chat_id == request.author:
            self._shown[request.author] = day_of(run.now)

    def take_part(self):
        dice, member = self._dice, self._dice.choice(self._players.present)
        self._family.home.clock.advance(1)
        if self._handle is None or dice.random() < 0.08:
            self._in_the_group(member)
        elif dice.random() < 0.5 and (page := self._screens.any_page(member, self._storm.table)):
            self._on_the_page(page)
        else:
            self._in_private(member)

    def _in_the_group(self, member):
        what = self._dice.choice(["ask", "on", "on", *(["off", "read", "blurt"] if self._handle else [])])
        word = self._new_word() if what == "blurt" else ""
        words = IN_THE_GROUP.get(what, f"きょうの こたえ {word}")
        self._network.send(self._players.says(member, words, "look", text=word, daily=Daily(what)))

    def _in_private(self, member):
        def says(words, what, **about):
            daily = Daily(what, self._shown.get(member.id))
            return self._players.says(member, words, "look", privately=True, daily=daily, **about)

        roll, is_behind = self._dice.random(), self._shown.get(member.id) != self._today
        if roll < 0.1:
            self._network.send(says(f"おもいで [{self._handle}]", "read"))
        elif roll < 0.22:
            self._confirm(member, says("きょうの こたえ けす", "see"), questions.YES_ERASE, "take_out")
        else:
            if member.id not in self._shown or roll < (0.7 if is_behind else 0.4):
                self._network.send(says(f"きょうの おだい [{self._handle}]", "see"))
                self._family.home.clock.advance(1)
            if self._dice.random() < 0.75:
                word = says(f"きょうの こたえ {(text := self._new_word())}", "give", text=text)
                self._erasing.may_unsend.append(word)
                self._confirm(member, word, wording.YES_GIVE, "give")

    def _confirm(self, member, request, yes, what):
        """They send it, and tap this button if the answer has it."""
        self._network.send(request)
        self._family.home.clock.advance(1)  # The bot goes by which came first, so nothing may tie with it.
        replies = (
            s for run in self._network.runs[-1:] if run.request is request for s in run.arrived("reply")
        )
        for action in (it for sent in replies for message in sent.messages for it in actions_in(message)):
            if action.get("label") in (yes.ja, yes.en):
                day = day_of(self._network.runs[-1].now)
                event = self._family.line.events.postback(member.person, member.person.chat, action["data"])
                self._network.send(
                    Request("look", member.id, event, text=request.text, daily=Daily(what, day))
                )

    def _on_the_page(self, page):
        dice, is_reading = self._dice, self._dice.random() < 0.2
        shown = self._look(page, "today=scrapbook&who=me" if is_reading else "today=1&who=me", is_reading)
        handed_on = [
            way["look"] for way in shown and shown["today"]["ways"] if self._is_a_childs(way["look"])
        ]
        if handed_on and dice.random() < 0.5:
            shown = self._look(page, dice.choice(handed_on), False)
        likes = {"today_word": 8, "today_take_out": 1, "today_child": 0 if handed_on else 2}
        offers = [offer for offer in shown and shown["offers"] for _ in range(likes.get(offer["kind"], 0))]
        if not offers or dice.random() * 5 > len(offers):
            return
        offer, child = dice.choice(offers), shown["today"]["child"]
        if offer["kind"] == "today_word":
            daily, filled_in = Daily("give", offer["date"], child), {"text": self._new_word()}
        elif offer["kind"] == "today_take_out":
            daily, filled_in = Daily("take_out", offer["date"], offer["child"]), {}
        else:
            daily, filled_in = Daily("add_child"), {"text": f"はなこ{next(self._numbers)}"}
        text = filled_in["text"] if daily.what == "give" else ""
        self._network.send(page.posts(offer | filled_in, shown["step"], "look", text=text, daily=daily))

    def _look(self, page, query, is_reading):
        """The snapshot, or nothing."""
        run = self._network.run(page.looks(dict(parse_qsl(query)), Daily("read" if is_reading else "see")))
        if run.status == 401:
            page.token, page.is_open = None, False
        return run.answer if run.answer.get("today") else ()

    @staticmethod
    def _is_a_childs(look):
        return dict(parse_qsl(look)).get("who", "me") not in ("me", "anyone")

    @property
    def _today(self):
        return day_of(self._family.home.clock())

    def _new_word(self):
        """No other message has it, so it can be followed wherever it goes."""
        return f"ひとこと{next(self._numbers):03}"
