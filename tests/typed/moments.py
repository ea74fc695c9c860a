"""Each phase of both games, as a moment that can be played again and again from the same start."""

from dataclasses import dataclass, replace
from functools import cache
from random import Random

from chabudai.table import history
from chabudai.table.model import Table
from tests.support import kazuate, omompakaru
from tests.support.family import Family, Heard


@dataclass
class Result:
    heard: Heard
    table: Table
    changed: bool
    calls: int
    """To DynamoDB and LINE together."""

    @property
    def is_ignored(self):
        return not self.heard and not self.changed


class Moment:
    """Every try starts from the same stored items, with the same chance, time and message ID."""

    def __init__(self, family):
        self.family, home = family, family.home
        home.redeploy(rng_for=lambda event_id: Random(0))
        home.line.quota.limit = None
        self._items = dict(home.dynamodb.items)
        self.table = family.table
        self.awaited = family.whose_turn() if family.awaited() else family.mama
        self.other = next(member for member in family.members if member is not self.awaited)
        self.onlooker = family.newcomer("おば")

    def says(self, member, *parts):
        group = self.family.group
        return self.hears(group, self.family.line.events.text(member.person, group, *parts))

    def whispers(self, member, *parts):
        chat = member.person.chat
        return self.hears(chat, self.family.line.events.text(member.person, chat, *parts))

    def hears(self, chat, event):
        home = self.family.home
        self.rewind()
        seated_at = (seen.at for seen in history.of(self.table).seen if seen.what == "sat")
        event["timestamp"] = max([self.table.turn_began_at, *seated_at]) + 1
        event["message"]["id"] = "1"
        heard = self.family.hears(chat, event)
        has_written = home.dynamodb.items != self._items
        table = self.family.table if has_written else self.table
        changed = table != self.table if heard else has_written  # A refusal that is told goes on record.
        return Result(heard, replace(table, histories={}), changed, len(home.counted.calls + home.line.calls))

    def rewind(self):
        home = self.family.home
        home.dynamodb.items = {key: dict(item) for key, item in self._items.items()}
        home.counted.calls.clear()
        home.line.calls.clear()
        return self.family


def _lobby(game):
    def gather(family):
        family.gather(game)
        if game == "おもんぱかる":
            family.mama.says("こども たろう")

    return gather


def _turn(family):
    family.start("おもんぱかる", "こども たろう")


def _card_up(family):
    _turn(family)
    family.whose_turn().says("ヒント 1")


def _thinking(family):
    _turn(family)
    family.whose_turn().says("チャレンジ")


def _all_in(family):
    _thinking(family)
    omompakaru.everyone_answers(family, "りんご")


def _verdict(family):
    _turn(family)
    omompakaru.challenge(family, "いぬ", "ねこ")


def _cleared(family):
    _turn(family)
    while family.awaited():
        omompakaru.win_topic(family)


def _aloud(family):
    family.start("おもんぱかる", "こども たろう", "みじかく", "こえで")


def _challenge_aloud(family):
    _aloud(family)
    family.whose_turn().says("チャレンジ")


def _chosen_lobby(family):
    _lobby("おもんぱかる")(family)
    for setting in ("みじかく", "こえで", "ふつう", "もじ おおきく"):
        family.mama.says(setting)


def _after_leaving(begin):
    def leave(family):
        begin(family)
        next(member for member in family.members if member is not family.whose_turn()).says("ぬける")

    return leave


def _arranging(family):
    family.start("かずあて", "こども たろう")


def _first_call(family):
    """It is パパ's turn, and nobody has lost a tile."""
    kazuate.start_playing(family, "こども たろう")
    while family.whose_turn() is not family.papa:
        family.mama.says("とばす")
        family.mama.taps("はい")


def _after_hit(family):
    _first_call(family)
    kazuate.hit(family)


def _picking(family):
    _first_call(family)
    kazuate.miss(family, on_ditto=True)


def _won(family):
    _first_call(family)
    kazuate.win(family)


PHASES = {
    "no game": lambda family: None,
    "omompakaru lobby": _lobby("おもんぱかる"),
    "turn": _turn,
    "card up": _card_up,
    "thinking": _thinking,
    "all words in": _all_in,
    "verdict": _verdict,
    "cleared": _cleared,
    "kazuate lobby": _lobby("かずあて"),
    "arranging": _arranging,
    "first call": _first_call,
    "after a hit": _after_hit,
    "picking": _picking,
    "won": _won,
}


RARER_PHASES = {
    "lobby with every option changed": _chosen_lobby,
    "turn aloud": _aloud,
    "challenge aloud": _challenge_aloud,
    "turn after a leaving": _after_leaving(_turn),
    "call after a leaving": _after_leaving(_first_call),
}
EVERY_PHASE = PHASES | RARER_PHASES


@cache
def moment(phase):
    family = Family(seed=1)
    EVERY_PHASE[phase](family)
    return Moment(family)
