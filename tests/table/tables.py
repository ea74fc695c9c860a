"""Small tables, made by hand, for the tests of one rule at a time."""

from dataclasses import replace
from random import Random

from chabudai.table import lobby, match
from chabudai.table.catalog import Catalog
from chabudai.table.match import Moment
from chabudai.table.model import Player, Table
from tests.games.acorns.rules import Acorns
from tests.support.games import CATALOG

GAMES = Catalog({**CATALOG, "acorns": Acorns()})
NOW, SENT_AT = 1_000_000, 1_000_000_123
MAMA, PAPA, GRANDMA = Player("ママ", "U1"), Player("パパ", "U2"), Player("ばあば", "U3")
TARO = Player("たろう", "U1", child=True)
ROBO = Player("ロボ", None, level="easy")


def moment(later=0):
    return Moment(NOW + later, SENT_AT + 1000 * later, Random(0), lambda: True)


def crowd(count):
    return tuple(Player(f"{number}", f"U-{number}") for number in range(count))


def kind_of(table_id):
    return "practice" if table_id.startswith("U") else "group"


def gathered(game="acorns", players=(MAMA, PAPA), table_id="C1"):
    return lobby.open_lobby(
        Table(table_id, kind_of(table_id), used_at=NOW), GAMES[game], players, NOW, SENT_AT
    )


def dealt(game="acorns", players=(MAMA, PAPA), table_id="C1"):
    return match.deal(gathered(game, players, table_id), GAMES[game], moment(), may_push=False, starter=0)


def won_by(*winners, players=(MAMA, PAPA)):
    table = dealt("acorns", players)
    hoards = tuple(int(seat in winners) for seat in range(len(players)))
    return with_match(table, state=replace(table.match.state, hoards=hoards, round=3))


def with_match(table, **changes):
    return replace(table, activity=replace(table.match, **changes))
