"""Legal commands as the page offers them, and a posted offer as a command again."""

from collections.abc import Mapping
from typing import NamedTuple, get_args

from chabudai.games.base import Level, Seat
from chabudai.language import Language, listed
from chabudai.service import commands as c
from chabudai.service.snapshot import Snapshot
from chabudai.table.faces import FACES
from chabudai.table.leaving import Leaving
from chabudai.web.game_page import AnyPage, Json, Reader
from chabudai.web.posted import Malformed, Posted
from chabudai.wording.leaving import consequence


class Accepted(NamedTuple):
    command: c.Command
    seat: Seat | None
    """The seat that it was offered to."""
    lap: int | None


_WITHOUT_FIELDS: dict[str, c.Command] = {
    "join": c.Join(),
    "start": c.Deal(),
    "end": c.EndGame(),
    "forget": c.ForgetMe(),
}


def offers_json(snapshot: Snapshot, page: AnyPage | None, reader: Reader) -> list[Json]:
    offers: list[Json] = []
    if page and snapshot.view is not None:
        legal = [command.move for command in snapshot.commands if isinstance(command, c.Play)]
        offers += page.offers(snapshot.view, legal, reader)
    for command in snapshot.commands:
        offer = _table_offer(command, snapshot.game, page, reader)
        if offer and command == c.LeaveSeats() and snapshot.leaving:
            offer |= {"consequence": _consequence(snapshot.leaving, reader)}
        if offer and offer not in offers:
            offers.append(offer)
    offers += _face_offers([command for command in snapshot.commands if isinstance(command, c.PickFace)])
    lap = {"lap": snapshot.lap} if snapshot.lap else {}
    return [offer | {"seat": snapshot.seat} | lap for offer in offers]


def accept(body: object, pages: Mapping[str, AnyPage], game: str | None) -> Accepted:
    """`game` is the one on the table. Raises `Malformed`."""
    offer = Posted(body)
    seat = offer.number("seat") if offer.has("seat") else None
    lap = offer.number("lap") if offer.has("lap") else 0
    return Accepted(_table_command(offer, pages, game) or _play(offer, pages, game), seat, lap)


def _face_offers(picks: list[c.PickFace]) -> list[Json]:
    return [
        {"kind": "face", "face": own, "choices": [pick.new for pick in picks if pick.old == own]}
        for own in dict.fromkeys(pick.old for pick in picks)
    ]


def _consequence(leaving: Leaving, reader: Reader) -> str:
    children = listed((reader.names[seat] for seat in leaving.children), reader.language)
    return consequence(leaving.sequel, children, reader.language)


def _table_offer(
    command: c.Command, current_game: str | None, page: AnyPage | None, reader: Reader
) -> Json | None:
    match command:
        case c.OpenLobby(game):
            return {"kind": "open", "game": game}
        case c.Rematch(game, at_once=False):
            return {"kind": "lobby", "game": game}
        case c.Rematch(game):
            return {"kind": "again" if game == current_game else "other_game", "game": game}
        case c.Practice(game):
            return {"kind": "practice", "game": game}
        case c.AddChild():
            return {"kind": "add_child", "text": ""}
        case c.AddComputer():
            return {"kind": "add_computer", "choices": get_args(Level)}
        case c.SkipSeats(seats):
            return {"kind": "skip", "seats": seats}
        case c.LeaveSeats(seats):
            return {"kind": "leave", "seats": seats}
        case c.Rename(_, seat):
            return {"kind": "rename", "whose": seat, "text": ""}
        case c.SetLanguage(language):
            return {"kind": "language", "language": language}
        case c.Switch(name, on):
            return {"kind": "setting", "name": name, "on": on}
        case c.Configure(game, setting) if page:
            return page.setting_offer(setting, reader) | {"game": game}
    return next(({"kind": kind} for kind, plain in _WITHOUT_FIELDS.items() if plain == command), None)


def _table_command(offer: Posted, pages: Mapping[str, AnyPage], current_game: str | None) -> c.Command | None:
    match offer.kind:
        case "open":
            return c.OpenLobby(offer.one_of("game", pages))
        case "again" if current_game and not offer.has("game"):
            return c.Rematch(current_game)
        case "again" | "other_game":
            return c.Rematch(offer.one_of("game", pages))
        case "practice":
            return c.Practice(offer.one_of("game", pages))
        case "add_child":
            return c.AddChild(offer.text())
        case "add_computer":
            return c.AddComputer(offer.one_of("choice", get_args(Level)))
        case "skip":
            return c.SkipSeats(offer.numbers("seats"))
        case "leave":
            return c.LeaveSeats(offer.numbers("seats"))
        case "lobby":
            return c.Rematch(offer.one_of("game", pages), at_once=False)
        case "rename":
            return c.Rename(offer.text(), offer.number("whose"))
        case "face":
            return c.PickFace(offer.one_of("face", FACES), offer.one_of("choice", FACES))
        case "language":
            return c.SetLanguage(offer.one_of("language", get_args(Language)))
        case "setting":
            return c.Switch(offer.one_of("name", get_args(c.SwitchName)), offer.flag("on"))
        case "option" | "add_card" | "remove_card":
            game = offer.one_of("game", pages)
            return c.Configure(game, pages[game].setting(offer))
    return _WITHOUT_FIELDS.get(offer.kind)


def _play(offer: Posted, pages: Mapping[str, AnyPage], current_game: str | None) -> c.Play:
    """The running game reads first. Another game's move is no malformed one: it only came late."""
    for game in sorted(pages, key=lambda name: name != current_game):
        if (move := pages[game].move(offer)) is not None:
            return c.Play(game, offer.number("seat"), move)
    raise Malformed("No offer is of that kind")
