"""A look at a stored table from behind the handlers, for the rehearsal, tests and benches."""

from chabudai.event_log import EventLog
from chabudai.service.actor import Actor
from chabudai.service.ports import Service
from chabudai.service.request import Request
from chabudai.service.tables import TABLES
from chabudai.table.model import Table

SECONDS = 120


def nobodys_request(service: Service) -> Request:
    sent_at, deadline = int(service.now() * 1000), service.deadline(None, SECONDS)
    return Request(service, Actor(None), "", sent_at, deadline, EventLog("other"))


def stored_table(service: Service, table_id: str) -> Table:
    return TABLES.load(nobodys_request(service), table_id).value
