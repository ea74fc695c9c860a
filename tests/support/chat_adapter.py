"""The driver's moves, made in the chats: by the buttons that a phone shows, or in typed words."""

from dataclasses import replace
from itertools import chain

from chabudai.chat.kazuate.grammar import ANIMALS, ARRANGE, Point, spell_row
from chabudai.chat.omompakaru.grammar import ALONE
from chabudai.chat.parsing.meaning import Verb
from chabudai.chat.postback import KEYBOARD
from chabudai.games.kazuate import moves as k
from chabudai.games.kazuate.tiles import DITTO
from chabudai.games.omompakaru import moves as o
from chabudai.playground.driver import Stuck
from chabudai.playground.line import tap
from tests.support.buttons import HAND_LINK, by_kind, confirming, meaning_of, seat_of, step_of
from tests.support.games import CATALOG
from tests.support.playing import play

MOST_TAPS = 5
_PLAIN = {move: words.text.ja for words, (move, _) in ALONE.items()}
_PLAIN |= {k.Defend(): "まもる", k.TakeAdvice(): "おしえて", k.NotReady(): "じゅんび まだ"}


def words_for(move, names):
    """A secret move is for the 1:1 chat, where a shared phone puts the seat's name before it."""
    match move:
        case o.TurnUp(number, answer):
            return f"ヒント {number} {answer or ''}".strip()
        case o.Answer(text) | o.GiveWord(text):
            return f"こたえ {text}"
        case k.Ready():
            return "じゅんびOK"
        case k.Arrange(row):
            return spell_row(ARRANGE, row)
        case k.Stake(animal) | k.Flip(animal):
            return f"{'かける' if move.kind == 'stake' else 'めくる'} {ANIMALS[animal].text.ja}"
        case Point(seat, animal):
            return f"{names[seat]}の {ANIMALS[animal].text.ja}"
        case k.Call(seat, animal, value):
            return f"{words_for(Point(seat, animal), names)}は {'メタモン' if value == DITTO else value}"
    return _PLAIN[move]


def play_out(family, rng):
    """The family's dealt game, by its buttons."""

    def by_their_phone(turn, move):
        ChatAdapter(family.member_at(turn.seat))(turn, move)

    play(CATALOG, lambda: family.table, by_their_phone, rng)


class ChatAdapter:
    """One person's phone. It taps only the latest messages, and types only where text is asked for.

    `chat` is where the board is: the group, or at a practice table their own.
    """

    def __init__(self, member, chat=None):
        self.member, self.family = member, member.family
        self.chat, self.own_chat = chat or member.family.group, member.person.chat

    def __call__(self, turn, move):
        if isinstance(move, o.TurnUp) and move.answer:
            self(turn, o.TurnUp(move.number))
            return self(turn, o.Answer(move.answer))
        place = self.own_chat if turn.rules.is_secret(move) else self.chat
        for _ in range(MOST_TAPS):
            offered = by_kind(self.family.latest_buttons(self.chat))
            if button := self._button_for(turn, move, place):
                return self.tap(button, place, getattr(move, "text", ""))
            if first_tap := self._first_tap(turn, move):
                self.tap(first_tap)
            elif place is not self.chat and HAND_LINK in offered:
                self.tap(offered[HAND_LINK][0])
                if isinstance(move, o.GiveWord):
                    return self._give_word(turn, move.text)
            else:
                self._bring_the_board(offered)
        raise Stuck(f"No button makes {move}, in {self.family.latest_buttons(place)}")

    def say(self, text, chat):
        return self.member.says(text) if chat is self.family.group else self.member.whispers(text)

    def tap(self, action, chat=None, typing=""):
        done = tap(self.family.line.events, self.member.person, chat or self.chat, action)
        heard = self.family.hears(done.chat, *done.events) if done.events else None
        if done.draft is not None and done.draft + typing:
            heard = self.say(done.draft + typing, done.chat)
        return heard

    def _give_word(self, turn, text):
        """The bot may ask whose word it is, and whether it is meant."""
        heard = self.say(text, self.own_chat)
        for whose in by_kind(heard).get(o.GiveWord, ()):
            if seat_of(whose) == turn.seat and not meaning_of(whose).confirmed:
                heard = self.tap(whose, self.own_chat)
        for yes in confirming(heard)[:1]:
            heard = self.tap(yes, self.own_chat)
        return heard

    def _first_tap(self, turn, move):
        """A call and a stake are on the pad, which a tap on a tile brings."""
        if not isinstance(move, k.Call | k.Stake):
            return None
        call = move if move.kind == "call" else next(m for m in turn.moves if m.kind == "call")
        return self._button_for(turn, Point(call.seat, call.animal), self.chat)

    def _button_for(self, turn, move, chat):
        step = self.family.home.table(self.chat.id).step
        for action in self.family.latest_buttons(chat).actions:
            if step_of(action) in (None, step) and seat_of(action) in (None, turn.seat):
                meant = getattr(meaning_of(action, turn.names), "move", None)
                if action.get("data") == KEYBOARD and isinstance(meant, o.Answer):
                    meant = replace(meant, text=getattr(move, "text", ""))
                if meant == move:
                    return action
        return None

    def _bring_the_board(self, offered):
        """An old button is answered with the board as it is now."""
        step = self.family.home.table(self.chat.id).step
        old = [action for action in chain(*offered.values()) if step_of(action) not in (None, step)]
        for action in offered.get(Verb.BOARD, old)[:1]:
            self.tap(action)
