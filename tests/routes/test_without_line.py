"""The service and the page on SQLite, with nothing of LINE's or AWS's."""

from random import Random

import pytest

from chabudai.app.core import build_page, build_service
from chabudai.event_log import EventLog
from chabudai.playground.page_adapter import PageAdapter
from chabudai.playground.peek import stored_table
from chabudai.service import commands as c
from chabudai.service import door, page_access
from chabudai.service.actor import Actor
from chabudai.service.request import Request
from chabudai.storage.sqlite import SqliteStore
from chabudai.web import routes
from tests.support.games import GAMES
from tests.support.playing import play

NAMES = {"1": "ママ", "2": "パパ", "Unusual": "ばあば"}
ROOM = "Under the kotatsu"


class Household:
    def kind_of(self, chat_id):
        return "practice" if chat_id in NAMES else "group"

    def display_name(self, chat_id, user_id, deadline):
        return NAMES.get(user_id)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_from_lobby_to_rematch(tmp_path, game):
    service = build_service(SqliteStore(tmp_path / "items.sqlite"), Household(), "secret", rng_for=Random)

    def request(person, key):
        sent_at = int(service.now() * 1000)
        return Request(service, Actor(person), key, sent_at, service.deadline(None, 60), EventLog("page"))

    def table():
        return stored_table(service, ROOM)

    door.command(request("1", "begin"), ROOM, c.SetLanguage("ja"))
    handle = service.links.handle(ROOM)
    tokens = {person: page_access.token_for_member(request(person, person), handle) for person in NAMES}
    page = PageAdapter(lambda event: routes.respond(lambda: build_page(service), event, None), tokens)

    page.takes("1", "open", game=game)
    for person in ("2", "Unusual"):
        page.takes(person, "join")
    page.takes("2", "add_child", text="たろう")
    first = page.takes("1", "start")
    assert [player["name"] for player in first["players"]] == [*NAMES.values(), "たろう"]

    play(service.games, table, page, Random(1))
    assert page.state("Unusual")["over"]
    second = page.takes("2", "again")
    assert (second["over"], second["untold"], second["deal"] > first["deal"]) == (False, False, True)
    assert (table().album.games[game].played, table().owed) == (1, ())
