"""What befalls a family in mid-game. It may look at the table to time its blows, which players may not."""

from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.parsing.meaning import Verb
from chabudai.games.omompakaru.moves import GiveWord, Reveal
from chabudai.playground.line import Friendship
from tests.random_play.phases import phase_at
from tests.random_play.seating import spell
from tests.support.buttons import kind_of, meaning_of, step_of
from tests.support.family import Heard

MISHAPS = ("taps_old_buttons", "blocks_the_bot", "goes_silent", "leaves_the_game", "leaves_the_group")
OLD_BUTTONS_A_CHAT = 3


class Mishaps:
    """Each of `wanted` strikes once in `phase`, and as often as not the very person who is awaited."""

    def __init__(self, family, players, rng, phase, wanted):
        self.family, self.players, self.rng, self.phase = family, players, rng, phase
        self.pending, self.struck = rng.sample(wanted, len(wanted)), set()

    def strike(self):
        while self.pending and phase_at(self.family.table) == self.phase:
            mishap = self.pending.pop()
            getattr(self, mishap)(self._victim())
            self.struck.add(mishap)
            if self.phase not in ("lobby", "cleared", "finished") and self.rng.random() < 0.25:
                break
        if self.struck and not self.players.gives_up:
            self._give_up_if_alone()

    def taps_old_buttons(self, member):
        is_blocked = member.person.friendship is Friendship.BLOCKED
        for chat in [self.family.group] if is_blocked else [self.family.group, member.person.chat]:
            old = self._old_buttons(chat)
            assert old or chat.kind == "user"
            for action in self.rng.sample(old, min(len(old), OLD_BUTTONS_A_CHAT)):
                before = self.family.table
                heard = member.taps(action, privately=chat.kind == "user")
                after = self.family.table
                assert after == before, f"{action} changed something in {self.phase}"
                assert heard, f"{action} got no answer in {self.phase}"

    def blocks_the_bot(self, member):
        self.family.hears(member.person.chat, self.family.line.events.unfollow(member.person))

    def goes_silent(self, member):
        self.players.present.remove(member)

    def leaves_the_game(self, member):
        member.says(spell(self.family.table.language, v.LEAVE))
        self.players.present.remove(member)
        assert not self._is_seated(member), f"{member} cannot leave in {self.phase}"

    def leaves_the_group(self, member):
        group = self.family.group
        self.family.hears(group, self.family.line.events.member_left(group, member.person))
        self.players.present.remove(member)
        assert not self._is_seated(member)

    def _is_seated(self, member):
        return bool(self.family.table.seats_of(member.id))

    def _victim(self):
        awaited = self.family.table.users_of(self.family.awaited()) if self.rng.random() < 0.5 else ()
        present = self.players.present
        return self.rng.choice([member for member in present if member.id in awaited] or present)

    def _old_buttons(self, chat):
        """One of each kind: those of earlier steps, and those without a step that belong to another phase."""
        step, by_kind = self.family.table.step, {}
        out_of_place = {Verb.JOIN: self.phase != "lobby", Reveal: self.phase != "words_in"}
        for action in Heard(chat.bot_messages()).actions:
            kind = (meaning := meaning_of(action)) and kind_of(meaning)
            if kind is GiveWord and self._is_for_this_topic(action, meaning.move):
                continue
            if step_of(action) not in (None, step) or out_of_place.get(kind):
                by_kind.setdefault(kind, []).append(action)
        return [self.rng.choice(actions) for actions in by_kind.values()]

    def _is_for_this_topic(self, action, word):
        """A word's button carries the step of the deal, and is good for as long as its topic."""
        match = self.family.table.match
        return match and (step_of(action), word.topic_index) == (match.dealt_at_step, len(match.state.rounds))

    def _give_up_if_alone(self):
        """Omompakaru takes two who can whisper a word. One alone can only end it."""
        table = self.family.table
        able = [m for m in self.players.present if m.person.friendship is not Friendship.BLOCKED]
        seats = sum(len(table.seats_of(member.id)) for member in able)
        self.players.gives_up = bool(table.match) and table.match.game == "omompakaru" and seats < 2
