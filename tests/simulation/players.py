"""What the family says in the chats: mostly a sensible move, and now and then a blunder."""

from itertools import count

from chabudai.chat.kazuate.grammar import ANIMALS
from chabudai.games.kazuate import moves
from chabudai.games.kazuate.computer import choose
from chabudai.games.kazuate.tiles import DITTO
from tests.simulation.requests import Request, essence
from tests.support.games import CATALOG

BLUNDERS = ("せーの", "スタート", "さんか", "チャレンジ", "まもる", "おなじだよ", "にほんご")
"""Most are refused now, and would be taken a little later."""
SETTINGS = ("おしらせ オン", "おしらせ オン", "おしらせ オフ", "じっきょう オン", "English", "にほんご")


class Players:
    """Each method gives one request, not yet delivered."""

    def __init__(self, family, plan, dice):
        self.present = list(family.members)
        self._house_rules = list(plan.house_rules)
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

    def word(self, table):
        """For one topic in three everyone thinks alike, and that word cannot be followed."""
        return "" if len(table.match.state.rounds) % 3 == 1 else self.new_text()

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
        has_room = len(table.players) < 6
        if has_room and (standing := [member for member in self.present if not table.seats_of(member.id)]):
            return self.says(dice.choice(standing), "さんか", **fair)
        if table.lobby.game == "omompakaru" and self._house_rules:
            return self.says(family.mama, self._house_rules.pop(), "setting")
        if len(table.players) >= plan.seats:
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
        choose_words = self._kazuate if table.match.game == "kazuate" else self._omompakaru
        words, text, is_secret = choose_words(table, CATALOG.view(table, seat), waiting)
        about = {"fair_at": essence(table), "text": text}
        if is_secret:
            return self.says(member, f"{name} {words}", privately=True, secret_of=name, **about)
        return self.says(member, f"{words} #{table.step}" if dice.random() < 0.4 else words, **about)

    def _omompakaru(self, table, view, waiting):
        dice = self._dice
        match table.match.state.phase.kind:
            case "turn" if view.hand and dice.random() < 0.35:
                text = "" if view.aloud or dice.random() < 0.3 else self.new_text()
                return f"ヒント {dice.choice(view.hand).number} {text}".strip(), text, False
            case "turn":
                return "チャレンジ", "", False
            case "answering":
                return f"こたえ {(text := self.new_text())}", text, False
            case "verdict":
                return dice.choice(["おなじだよ", "おなじだよ", "ちがった"]), "", False
        if waiting.anyone:
            return "せーの", "", False
        text = self.word(table)
        return f"こたえ {text or 'りんご'}", text, True

    def _kazuate(self, table, view, waiting):
        match choose(view, "normal", self._dice):
            case moves.Ready():
                return "じゅんびOK", "", True
            case moves.Flip(animal):
                return f"めくる {ANIMALS[animal].text.ja}", "", False
            case _ if self._dice.random() < 0.05:
                return "おしえて", "", True
            case moves.Call(target, animal, value):
                tile = f"{table.players[target].name}の {ANIMALS[animal].text.ja}"
                return f"{tile}は {'メタモン' if value == DITTO else value}", "", False
        return "まもる", "", False
