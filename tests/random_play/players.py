"""People who play at random. The table says whose move it is, but they make it by buttons alone."""

from chabudai.chat.parsing.meaning import Verb
from chabudai.chat.parsing.vocabulary import HAND
from chabudai.games.kazuate.moves import Call, Defend, Flip, TakeAdvice
from chabudai.games.omompakaru.moves import LONGEST_ANSWER, Answer, Judge, PlayOn, Reveal, TurnUp, Undo
from chabudai.playground.driver import MOST_MOVES, Stuck, open_turns, with_text
from chabudai.playground.line import Friendship
from tests.support.buttons import HAND_LINK, by_kind, confirming, meaning_of
from tests.support.chat_adapter import ChatAdapter
from tests.support.games import CATALOG
from tests.support.playing import at_random, onward

WORDS = ("りんご", "林檎", "バナナ", "しんかんせん", "giraffe", '{a} "pie"', "𩸽" * LONGEST_ANSWER)
LIKES = {"undo": 0.2, "stake": 0.2, "word": 4, "reveal": 4, "answer": 2, "judge": 2}
PATIENCE = 60
"""Tries at one step."""


class Players:
    """`harmony` is how often they all think of the same word, and how often they forgive a difference."""

    def __init__(self, family, rng, members=None, chat=None, harmony=0.6, plays_on=False):
        self.family, self.rng, self.harmony, self.plays_on = family, rng, harmony, plays_on
        self.present = list(members or family.members)
        self.chat = chat or family.group
        self.gives_up = False
        self._step = None

    def play_to_the_end(self, between=lambda: None):
        for _ in range(MOST_MOVES):
            between()
            if not self.try_something():
                return
        raise Stuck("The game goes on for ever")

    def try_something(self):
        """False once the game is over, which they know by the offer of another."""
        table, latest = self.family.home.table(self.chat.id), self.family.latest_buttons(self.chat)
        offered = by_kind(latest)
        self._note_step(table.step, latest)
        if self.plays_on and PlayOn in offered and not self.gives_up:
            self._anyone_taps(offered[PlayOn])
        elif Verb.AGAIN in offered:
            return False
        elif yes := confirming(latest):
            self._anyone_taps(yes)
        elif self.gives_up and Verb.END in offered:
            self._anyone_taps(offered[Verb.END])
        elif Verb.LEAVE in offered:
            self._gather(offered)
        elif able := list(self._able_to_move(table)):
            member, turn = self.rng.choice(able) if CATALOG.waiting(table).anyone else able[0]
            ChatAdapter(member, self.chat)(turn, self._choose(turn, offered))
        elif ways := [way for way in (Verb.SKIP, Verb.BOARD, Verb.OPEN, Verb.MENU) if way in offered]:
            self._anyone_taps(offered[ways[0]])
        else:
            raise Stuck(f"No button leads on from {latest}")
        return True

    def tap(self, member, action, chat=None, typing=""):
        return ChatAdapter(member, self.chat).tap(action, chat, typing)

    def _gather(self, offered):
        """A card may offer to start though someone has since left the group. Then they fill the seat."""
        if Verb.START in offered and self._tries % 2:
            self._anyone_taps(offered[Verb.START])
        elif Verb.COMPUTER in offered:
            self._anyone_taps(offered[Verb.COMPUTER])
        elif Verb.CHILD in offered:
            self.tap(self.present[0], offered[Verb.CHILD][0], typing=f"Kid{len(self.chat.transcript)}")

    def _able_to_move(self, table):
        """Whoever has blocked the bot can make no secret move."""
        for turn in open_turns(CATALOG, table):
            for member in (member for member in self.present if member.id == turn.user_id):
                is_blocked = member.person.friendship is Friendship.BLOCKED
                if not (is_blocked and all(map(turn.rules.is_secret, onward(turn)))):
                    yield member, turn

    def _choose(self, turn, offered):
        undo = [Undo()] if Undo in offered and Undo() in turn.moves else []
        move = at_random([*onward(turn), *undo], self.rng, LIKES)
        if isinstance(move, Judge):
            return Judge(same=self.rng.random() < self.harmony)
        if isinstance(move, Answer):
            pictures = [meaning_of(action).move.text for action in offered.get(Answer, ())]
            return Answer(self.rng.choice([*WORDS, *pictures]))
        return with_text(move, self._word or self.rng.choice(WORDS))

    def _anyone_taps(self, actions):
        self.tap(self.rng.choice(self.present), self.rng.choice(actions))

    def _note_step(self, step, latest):
        if step != self._step:
            self._step, self._tries = step, 0
            self._word = self.rng.choice(WORDS) if self.rng.random() < self.harmony else None
        self._tries += 1
        if self._tries > PATIENCE:
            raise Stuck(f"Nobody gets past {latest}")


class CuriousPlayers(Players):
    """They also ask for their hands and for advice, and now and then tap what they see, in turn or not."""

    TEMPTING = (Verb.SKIP, Verb.RULES, Undo, TurnUp, Reveal, Call, Defend, Flip)

    def try_something(self):
        member, whim = self.rng.choice(self.present), self.rng.random()
        offered = by_kind(self.family.latest_buttons(self.chat))
        if whim < 0.08 and HAND_LINK in offered:
            offered = by_kind(self.tap(member, offered[HAND_LINK][0]) or member.whispers(HAND.text.ja))
        if whim < 0.08 and TakeAdvice in offered:
            self.tap(member, self.rng.choice(offered[TakeAdvice]), member.person.chat)
        elif whim > 0.88 and (kinds := [kind for kind in self.TEMPTING if kind in offered]):
            self.tap(member, offered[self.rng.choice(kinds)][0])
        return super().try_something()
