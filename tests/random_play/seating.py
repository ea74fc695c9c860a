"""Who sits down to a game, and the commands that seat them."""

from dataclasses import dataclass

from chabudai.chat.kazuate import grammar as k
from chabudai.chat.omompakaru import grammar as o
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.parsing.meaning import LONGEST_NAME
from chabudai.games.omompakaru.options import LONGEST_CARD
from tests.support.games import GAMES, options_at

PLAYED_BY_BUTTONS = ("omompakaru", "kazuate")
"""The games that the players of this folder know. tests/games/test_every_game.py plays any game."""
NAMES = {
    "ja": ("ママ", "パパ", "ばあば", "じいじ", "たろう", "ゆきこ"),
    "en": ("Mama", "Papa", "Granny", "Grandpa", "Taro", "Yukiko"),
}
# Deseret is half-width, and yet takes four bytes and two of LINE's characters a letter.
LONGEST_NAMES = tuple(chr(0x10428 + n) * LONGEST_NAME for n in range(6))


def longest_card(number):
    return chr(0x20000 + number) * LONGEST_CARD


def spell(language, *parts):
    return " ".join(part.text.say(language) if hasattr(part, "text") else str(part) for part in parts)


@dataclass(frozen=True)
class Seating:
    game: str
    language: str
    adults: int
    children: int = 0
    computers: tuple[str, ...] = ()
    long_names: bool = False
    own_cards: int = 0
    """Of each kind."""
    charms: bool = False

    def __str__(self):
        seats = f"{self.adults}adults-{self.children}children"
        extras = [
            *self.computers,
            "long" * self.long_names,
            "own" * bool(self.own_cards),
            "charms" * self.charms,
        ]
        return "-".join(filter(None, [self.game, self.language, seats, *extras]))

    @property
    def seats(self):
        return self.adults + self.children + len(self.computers)

    @property
    def names(self):
        return (LONGEST_NAMES if self.long_names else NAMES[self.language])[: self.adults + self.children]

    @property
    def people(self):
        return self.names[: self.adults]

    def gather(self, family):
        """Up to the deal. The first adult's phone plays for all the children."""
        opener, *others = family.members[: self.adults]
        opener.says(self.spell(GAMES[self.game].chat.title))
        for number in range(self.own_cards):
            opener.says(self.spell(o.ADD_TOPIC, longest_card(2 * number)))
            opener.says(self.spell(o.ADD_HINT, longest_card(2 * number + 1)))
        for member in others:
            member.says(self.spell(v.JOIN))
        for name in self.names[self.adults :]:
            opener.says(self.spell(v.CHILD, name))
        for level in self.computers:
            opener.says(self.spell(v.COMPUTER, v.LEVELS[level]))
        if self.charms:
            opener.says(self.spell(k.CHARMS, v.ON))
        opener.says(self.spell(v.BOARD))
        table = family.table
        assert tuple(player.name for player in table.players if player.user_id) == self.names
        assert (len(table.players), table.language) == (self.seats, self.language)
        assert len(options_at(table).own_topics) == len(options_at(table).own_hints) == self.own_cards
        assert getattr(table.options.get("kazuate"), "charms", False) == self.charms

    def spell(self, *parts):
        return spell(self.language, *parts)
