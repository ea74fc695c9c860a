"""Random games of Omompakaru with its house rules: they end, keep every invariant and leak nothing."""

from collections import Counter
from random import Random

import pytest

from chabudai.chat.omompakaru import grammar as o
from chabudai.chat.parsing import vocabulary as v
from chabudai.games.omompakaru.moves import GiveWord
from tests.random_play.invariants import CheckedFamily
from tests.random_play.logs import Leak
from tests.random_play.players import WORDS, Players
from tests.random_play.seating import Seating
from tests.random_play.seeds import SEEDS
from tests.random_play.test_planted_leaks import plant_in_boards
from tests.random_play.watched_family import WatchedFamily
from tests.support.buttons import by_kind, confirming, meaning_of
from tests.support.games import CATALOG

MOST_GAMES = 8
EVENINGS = {
    "pictures": (Seating("omompakaru", "ja", 2, children=1), o.SHORT),
    "two": (Seating("omompakaru", "en", 2), o.SHORT),
    "aloud": (Seating("omompakaru", "en", 3), o.ALOUD),
}


class RestlessPlayers(Players):
    """Between moves they give words early, arrive late, and leave and come back, each in its turn."""

    def __init__(self, family, rng, seating):
        super().__init__(family, rng, family.members[:-1], harmony=0.7)
        self.seating, self.done = seating, Counter()

    def fidget(self):
        whims = (self._word_early, self._picture, self._arrive, self._leave_and_come_back)
        if self.family.awaited() and self.rng.random() < 0.4:
            whims[self.done["whims"] % len(whims)](self.rng.choice(self.present))
            self.done["whims"] += 1
            self.done["early words"] += bool(self.family.state.early_words)

    def _word_early(self, member):
        for yes in confirming(member.whispers(self.rng.choice(WORDS)))[:1]:
            self.tap(member, yes, member.person.chat)

    def _picture(self, member):
        """Not a word that is in already: in a twin, where that word is another, it would be a change."""
        offered = by_kind(member.whispers(self.seating.spell(v.HAND))).get(GiveWord, ())
        given = {word.text for word in self.family.state.words}
        if pictures := [picture for picture in offered if meaning_of(picture).move.text not in given]:
            self.tap(member, self.rng.choice(pictures), member.person.chat)

    def _arrive(self, member):
        if (latecomer := self.family.members[-1]) not in self.present:
            latecomer.says(self.seating.spell(v.JOIN))
            self.present.append(latecomer)

    def _leave_and_come_back(self, member):
        seats = self.family.table.seats_of(member.id)
        member.says("/" + self.seating.spell(v.LEAVE))
        assert not self.family.table.seats_of(member.id)
        member.says(self.seating.spell(v.JOIN))
        assert self.family.table.seats_of(member.id) == seats


def play(make_family, evening, rng):
    seating, house_rule = EVENINGS[evening]
    family = make_family((*seating.people, "Latecomer"))
    seating.gather(family)
    family.mama.says(seating.spell(house_rule))
    players = RestlessPlayers(family, rng, seating)
    for _ in range(MOST_GAMES):
        if family.table.match:
            family.mama.says("/" + seating.spell(v.AGAIN))
        players.play_to_the_end(players.fidget)
        assert CATALOG["omompakaru"].tally(family.state).finished
        if players.done["whims"] >= 8 and (players.done["early words"] or house_rule is o.ALOUD):
            assert len(family.table.players) == seating.seats + 1
            return family
    raise AssertionError(f"Not every whim has had its turn: {players.done}")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("evening", EVENINGS)
def test_a_game_with_house_rules_ends_and_keeps_every_invariant(evening, seed):
    play(lambda people: CheckedFamily(people, seed=seed), evening, Random(f"{evening}/{seed}"))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("evening", EVENINGS)
def test_no_house_rule_leaks(evening, seed):
    rng = Random(f"{evening}/{seed}")
    family = play(lambda people: WatchedFamily(people, rng, share=1), evening, rng)
    assert family.counts["twins that differ"] > family.counts["twins"] / 2


@pytest.mark.parametrize(("private", "reader"), [(False, "C"), (True, "U")])
def test_an_early_word_that_reached_another_would_be_caught(monkeypatch, private, reader):
    def spoil(messages, state):
        words = getattr(state, "early_words", ())  # A command that is tried may open a practice Kazuate.
        messages[-1]["altText"] = str([word.text for word in words])

    plant_in_boards(monkeypatch, spoil, private)
    rng = Random(0)
    with pytest.raises(Leak, match=f"messages to {reader}"):
        play(lambda people: WatchedFamily(people, rng, share=1), "two", rng)
