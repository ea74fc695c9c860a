"""What the family says in the chats: mostly a sensible move, and now and then a blunder."""

from itertools import count

from chabudai.games.omompakaru.moves import GiveWord, Judge, TurnUp
from chabudai.playground import driver
from tests.simulation.requests import Request, essence
from tests.support.chat_adapter import words_for
from tests.support.games import CATALOG
from tests.support.playing import at_random, sensible

BLUNDERS = ("せーの", "スタート", "さんか", "チャレンジ", "まもる", "おなじだよ", "にほんご")
"""Most are refused now, and would be taken a little later."""
SETTINGS = ("おしらせ オン", "おしらせ オン", "おしらせ オフ", "じっきょう オン", "English", "にほんご")


class Players:
    """Each method gives one request, not yet delivered."""

    def __init__(self, family, plan, dice):
        self.present = list(family.members)
        self._house_rules = list(plan.house_rules)
        self._asked_for_charms = False
        self._family, self._plan, self._dice, self._numbers = family, plan, dice, count()

    def says(self, member, words, kind="move", privately=False, **about):
        chat = member.person.chat if privately else self._family.group
        return Request(kind, member.id, self._family.line.events.text(member.person, chat, words), **about)

    def unsends(self, typed):
        line = self._family.line
        person, chat = line.world.people[typed.author], line.world.chats[typed.chat_id]
        event = line.events.unsend(person, chat, typed.event["message"]["id"])
        return Request("unsend", typed.author, event, text=typed.text)

    def new_text(self):
        """No other message has it, so it can be followed wherever it goes."""
        return f"ないしょ{next(self._numbers):03}"

    def blunders(self, table):
        dice, member = self._dice, self._dice.choice(self.present)
        roll = dice.random()
        if roll < 0.15:
            return self.says(member, f"/なまえ ぽち{next(self._numbers)}", "setting")
        if roll < 0.35:
            return self.says(member, dice.choice(SETTINGS), "setting")
        if roll < 0.7 and (table.lobby or (table.match and table.match.state.phase.kind == "challenge")):
            return self.says(member, "スタート" if table.lobby else "せーの")
        words = dice.choice(BLUNDERS)
        return self.says(member, words, "setting" if words in SETTINGS else "move")

    def gathers(self, table):
        family, plan, dice = self._family, self._plan, self._dice
        passphrase = family.home.settings.passphrase
        if passphrase and not table.admitted_by:
            return self.says(family.mama, f"あいことば {passphrase}", "setting")
        fair = {"fair_at": essence(table)}
        if table.activity is None:
            return self.says(family.mama, plan.game, **fair)
        most = CATALOG[table.lobby.game].seat_counts[-1]
        if len(table.players) > most:  # A page has switched a full lobby to the smaller game.
            return self.says(family.mama, plan.game, **fair)
        has_room = len(table.players) < most
        if has_room and (standing := [member for member in self.present if not table.seats_of(member.id)]):
            return self.says(dice.choice(standing), "さんか", **fair)
        if table.lobby.game == "omompakaru" and self._house_rules:
            return self.says(family.mama, self._house_rules.pop(), "setting")
        if len(table.players) >= plan.seats:
            has_child = any(player.child for player in table.players)
            if table.lobby.game == "kazuate" and has_child and not self._asked_for_charms:
                self._asked_for_charms = True
                return self.says(family.mama, "おまもり オン", "setting")
            return self.says(family.mama, "スタート", **fair)
        if table.lobby.game == "kazuate" and dice.random() < 0.7:
            return self.says(family.mama, f"コンピューター {dice.choice(['よわい', 'ふつう'])}", **fair)
        return self.says(family.mama, f"/こども たろう{next(self._numbers)}", **fair)

    def plays(self, table, member, seat):
        dice, name, waiting = self._dice, table.players[seat].name, CATALOG.waiting(table)
        roll = dice.random()
        if roll < 0.03 and not waiting.anyone:
            return self.says(member, f"ほんとうに とばす {name} #{table.step}")
        if roll < 0.04 and member is not self._family.mama and len(table.users_of()) > 2:
            return self.says(member, "ぬける")
        move, about = self.chooses(table, seat, asides={"advice"}, share=0.05)
        words = words_for(move, [player.name for player in table.players])
        if CATALOG.at(table).is_secret(move):
            return self.says(member, f"{name} {words}", privately=True, **about)
        # Typed just after another seat of this phone has moved, it would get a question.
        is_a_tap = dice.random() < 0.4 or table.match.mover in set(table.seats_of(member.id)) - {seat}
        return self.says(member, f"{words} #{table.step}" if is_a_tap else words, **about)

    def chooses(self, table, seat, asides, share):
        """A move, and what the checks need to know of it. A `share` of them are of the kinds in `asides`."""
        dice, turn, text = self._dice, driver.turn_of(CATALOG, table, seat), ""
        others = [move for move in turn.moves if move.kind in asides]
        is_aside = others and dice.random() < share
        move = at_random(others, dice) if is_aside else sensible(turn, dice, {"challenge": 2})
        about = {"fair_at": essence(table)}
        if isinstance(move, Judge):
            move = Judge(same=dice.random() < 2 / 3)
        elif isinstance(move, TurnUp) and not turn.view.aloud and dice.random() < 0.7:
            move = TurnUp(move.number, text := self.new_text())
        elif isinstance(move, GiveWord) and len(turn.view.rounds) % 3 == 1:
            # All think alike, so the word cannot be followed, and may be one that they have already given.
            move, about = driver.with_text(move, "りんご"), {} if turn.view.word else about
        elif driver.needs_text(move):
            move = driver.with_text(move, text := self.new_text())
        return move, about | {
            "text": text,
            "secret_of": turn.names[seat] if turn.rules.is_secret(move) else "",
        }
