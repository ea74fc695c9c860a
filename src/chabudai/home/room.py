"""A home's one table, and what is known of it only while the server runs."""

import time
from dataclasses import dataclass, replace
from functools import lru_cache
from uuid import uuid4

from chabudai.app.core import build_page, build_service
from chabudai.deadline import Deadline
from chabudai.event_log import EventLog
from chabudai.home import trouble
from chabudai.home.folder import Folder, patiently
from chabudai.home.trouble import Trouble
from chabudai.language import Language
from chabudai.service import hourly_round, presence
from chabudai.service.actor import Actor
from chabudai.service.page_access import Visitor
from chabudai.service.request import Request
from chabudai.service.tables import TABLES
from chabudai.table import faces, lifetime, stored_format
from chabudai.table.model import Table, TableKind
from chabudai.table.stored_format import NewerFormat
from chabudai.web import answers
from chabudai.web.game_page import Json

ROOM = "home"
CLAIM_LASTS = 5 * 60

_link = lru_cache(maxsize=1)(answers.link)


@dataclass
class Claim:
    """Someone's word that a name is theirs."""

    id: str
    name: str
    face: str
    mark: str
    """A picture on both screens, by which the family can tell whose phone is asking."""
    user_id: str
    child: str | None
    made_at: float
    token: str | None = None
    """Once it is answered. Empty for no."""


class Room:
    """It is the service's directory too. Other threads change the table while the server's loop reads it."""

    def __init__(self, folder: Folder, language: Language, new_code: bool) -> None:
        """Raises `Trouble`."""
        self.store = folder.store()
        self.folder, self.keys, self.language = folder, folder.keys(new_code), language
        self.service = build_service(self.store, self, self.keys.secret)
        self.web = replace(build_page(self.service), adapt=self._adapt)
        self.url = ""
        """Where phones reach it now."""
        self.claims: dict[str, Claim] = {}
        """By the ticket that only the asking phone has."""
        self.stamps: presence.Stamps = {}
        self._seen_at: dict[str, float] = {}
        with folder.explained():
            self._check()

    @property
    def join_link(self) -> str:
        return f"{self.url}/table#join={self.keys.code}"

    def request(self, deadline: Deadline, log: EventLog) -> Request:
        sent_at = int(self.service.now() * 1000)
        return Request(self.service, Actor(None), uuid4().hex, sent_at, deadline, log, public_url=self.url)

    def _check(self) -> None:
        """Before anything is written, since the service would give a damaged table only 30 days."""
        item = self.service.store.get(TABLES.prefix + ROOM, patiently())
        try:
            if item.format > TABLES.format:
                raise NewerFormat
            if item.exists and not (item.format and item.revision and item.expires_at and self._stored().id):
                raise ValueError
        except NewerFormat:
            raise Trouble(trouble.NEWER, file=self.folder.file) from None
        except stored_format.UNREADABLE:
            raise self.folder.damaged() from None

    def note_visit(self, grant_id: str) -> bool:
        """Whether they have only just come."""
        is_new = grant_id not in self._seen_at
        self._seen_at[grant_id] = time.monotonic()
        return is_new

    def sweep(self) -> bool:
        """Whether anything has gone. Only this notices, or a secret move's moment would show by waking it."""
        now = time.monotonic()
        gone = [grant for grant, at in self._seen_at.items() if now > at + presence.HERE_FOR]
        lapsed = [ticket for ticket, claim in self.claims.copy().items() if now > claim.made_at + CLAIM_LASTS]
        for grant in gone:
            del self._seen_at[grant]
        for ticket in lapsed:
            self.claims.pop(ticket, None)
        stamps = self.stamps
        self.stamps = presence.fresh(stamps, int(self.service.now()))
        return bool(gone or lapsed) or self.stamps != stamps

    def clear_expired(self) -> None:
        request = self.request(patiently(), EventLog("reminder"))
        for key in self.service.store.due(request.now, request.deadline):
            hourly_round.attend(request, key)
        self.store.empty_log(request.deadline)

    def kind_of(self, chat_id: str) -> TableKind:
        return "home" if chat_id == ROOM else "practice"

    def ids_in(self, text: str) -> set[str]:
        return {ROOM}

    def display_name(self, chat_id: str, user_id: str, deadline: Deadline) -> str | None:
        return dict(self._stored().nicknames).get(user_id)

    def head_count(self, chat_id: str, deadline: Deadline) -> int | None:
        return len(self._stored().nicknames)

    def _stored(self) -> Table:
        item = self.service.store.get(TABLES.prefix + ROOM, patiently())
        return stored_format.read(item.body, item.format, self.service.games) if item.exists else Table(ROOM)

    def _adapt(self, visitor: Visitor, table: Table, snapshot: Json) -> Json:
        actor, now = visitor.request.actor, visitor.request.now
        here, is_screen = dict.fromkeys(self._seen_at.copy(), now), actor.user_id is None
        present = {grant.user_id for grant in table.grants if grant.id in here and not grant.child}
        claims = [claim for claim in self.claims.copy().values() if claim.token is None]
        return snapshot | {
            "language": table.language or self.language,
            "offers": [] if is_screen else self._offers(visitor, table, snapshot),
            "here": presence.seats_here(table, here, now),
            "own_screens": presence.children_on_own_screens(table, here, now),
            "stamps": answers.stamps(table, self.stamps),
            "share_text": "",
            "share_url": "",
            "home": {
                "people": [name for user_id, name in table.nicknames if user_id in present],
                "faces": {name: faces.face_of(table, user_id) for user_id, name in table.nicknames},
                "claims": [
                    {"id": claim.id, "name": claim.name, "face": claim.face, "mark": claim.mark}
                    for claim in claims
                    if may_confirm(actor, table)
                ],
                "invitation": _link(self.join_link) if is_screen else None,
            },
        }

    def _offers(self, visitor: Visitor, table: Table, snapshot: Json) -> list[Json]:
        """Without the chat's settings, and with what a newcomer would otherwise say there."""
        actor, more = visitor.request.actor, []
        if actor.child is None and not actor.seats(table):
            if snapshot["over"]:
                more = [{"kind": "open", "game": game} for game in self.service.games]
            elif lifetime.is_abandoned(table, visitor.request.now):
                more = [{"kind": "end"}]
        lap = {key: value for key, value in snapshot["offers"][-1].items() if key == "lap"} if more else {}
        kept = [offer for offer in snapshot["offers"] if offer["kind"] != "setting"]
        return [*kept, *(offer | {"seat": None} | lap for offer in more)]


def may_confirm(actor: Actor, table: Table) -> bool:
    """A link to one child's seat, or to a practice game, plays that and no more."""
    return table.kind == "home" and actor.child is None
