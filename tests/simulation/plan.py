"""What kind of evening a seed gives."""

from dataclasses import dataclass
from random import Random

from tests.upgrades.record import FIXTURES

GAMES = ("おもんぱかる", "かずあて")
FORMAT_1 = sorted(path.stem for path in (FIXTURES / "format-1").glob("*.json"))
UPGRADE_EVERY = 7
"""It shares no factor with the length of a rota of faults."""
DAYS_EVERY = 3


@dataclass(frozen=True)
class Plan:
    game: str
    people: int
    seats: int
    passphrase: str
    pushes_used: int
    """Of a month's 1,000. On its first day, drawn cards give way at about 100, and news at about 700."""
    page_shares: tuple[float, ...]
    """How much of their play each person does on the page."""
    fixture: str | None
    """The evening begins with what format 1 stored."""
    forgets_after: int | None
    """Someone asks to be forgotten after so many requests. If the game ends first, they ask then."""
    encore: int
    """For so many requests the family goes on after the game, with rematches and lobbies."""
    house_rules: tuple[str, ...]
    """Said in Omompakaru's lobby."""
    liff: bool
    tablet_share: float
    """How much of their play the children do by their own links."""
    days: float
    """The chance, for each request of the game, that someone turns to today's topic."""
    begins_on: int
    """A day of January."""
    most_turns: int = 1000
    # The rest are chances, for each request.
    delay: float = 0.04
    duplicate: float = 0.08
    blunder: float = 0.08
    fidget: float = 0.1
    """In the first lobby, with LIFF."""
    unsend: float = 0.04
    vanish: float = 0.08
    pause: float = 0.04
    night: float = 0.015
    morning: float = 0.04
    """With days, the family stays up until 4:00 and is there again at 8:00."""
    push_outage: float = 0.25
    """Every try of every push meets the same fault."""
    calm_forgetting: float = 0.3
    """It makes so many calls that it would otherwise seldom meet no fault."""
    twin: float = 0.1

    @classmethod
    def of(cls, seed):
        dice = Random(f"plan {seed}")
        people, is_upgrade = dice.randint(1, 4), seed % UPGRADE_EVERY == UPGRADE_EVERY - 1
        has_days = seed % DAYS_EVERY == 0
        return cls(
            game=GAMES[seed % 2],
            people=people,
            seats=max(dice.randint(3, 5), people),
            passphrase=dice.choice(["", "", "ひらけごま"]),
            pushes_used=dice.choice([0, 0, 90, 300, 690, 800]),
            page_shares=tuple(dice.sample([0, 0.5, 1, dice.choice([0, 1])], 4)),
            fixture=dice.choice(FORMAT_1) if is_upgrade else None,
            forgets_after=dice.choice([dice.randrange(2, 8), dice.randrange(8, 50), None, None]),
            encore=dice.choice([0, 0, 4, 12]),
            house_rules=dice.choice(
                [(), ("みじかく",), ("みじかく",), ("みじかく",), ("みじかく", "こえで")]
            ),
            liff=dice.random() < 0.5,
            tablet_share=dice.choice([0, 0.5, 1]),
            days=0.35 if has_days else 0,
            begins_on=dice.choice([1, 30, 31]) if has_days and not is_upgrade else 1,
        )
