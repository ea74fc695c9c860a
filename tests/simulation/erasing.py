"""People who unsend a message or ask to be forgotten, most often while something of theirs is on its way."""

from chabudai.playground.line import actions_in


class Erasing:
    def __init__(self, players, pages, network, plan, dice):
        self.may_unsend, self._overtaken, self._mama = [], set(), players.present[0]
        self._players, self._pages, self._network, self._plan, self._dice = (
            players,
            pages,
            network,
            plan,
            dice,
        )

    def maybe_unsend(self):
        """Most often of a message that the bot has not yet had."""
        present = {member.id for member in self._players.present}
        recent = [typed for typed in self.may_unsend[-3:] if typed.author in present]
        unheard = [typed for typed in recent if not typed.outcome]
        if recent and self._dice.random() < self._plan.unsend * (8 if unheard else 1):
            self.may_unsend.remove(typed := self._dice.choice(unheard or recent))
            typed.fair_at = None
            waiting = (request for request, _ in self._network.on_their_way if not request.is_erasure)
            self._overtaken |= {typed, *(tap for tap in waiting if tap.text == typed.text)}
            self._network.send(self._players.unsends(typed))

    def forget(self, member, table, insists):
        request = self._asking(member, table)
        if self._dice.random() < self._plan.calm_forgetting:
            self._network.run(request, calm=True)
        if insists:
            self._network.insist(request)
            self._network.let_some_arrive(0.9)
        else:
            self._network.send(request)

    def _asking(self, member, table):
        """They do nothing more, but what they sent before may still arrive."""
        if member is not self._mama:
            self._players.present.remove(member)
        page = self._pages[member.id]
        joining = "さんか" if table.activity else self._plan.game
        last_words = ("/なまえ さいご", "setting") if table.seats_of(member.id) else (joining, "move")
        self._network.on_their_way.append((self._players.says(member, *last_words), "delayed"))
        sent = (run.request for run in self._network.runs if run.request)
        for request in (*sent, *(request for request, _ in self._network.on_their_way)):
            if request.author == member.id and not request.is_erasure:
                request.fair_at = None
                self._overtaken.add(request)
        if page.is_open:
            member.family.home.clock.advance(1)  # Or the page's clock could show no time since those words.
            return page.posts({"kind": "forget"}, table.step, "forget")
        privately = self._dice.random() < 0.7
        asked = self._network.run(self._players.says(member, "わすれて", "look", privately), calm=True)
        yes = next(a for a in actions_in(asked.sent[0].messages[0]) if "#" in a.get("text", ""))
        return self._players.says(member, yes["text"], "forget", privately)

    def lose_what_was_overtaken(self):
        """An erasure is remembered for a day, so only what arrives within that is held against it."""
        self._network.lose(lambda request: request in self._overtaken)
