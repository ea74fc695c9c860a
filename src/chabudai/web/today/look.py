"""Which screen of today's topic is asked for, and by whom on that phone."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from chabudai.service.request import Request

OWNER, ANYONE = "me", "anyone"
SCRAPBOOK = "scrapbook"


class Look(NamedTuple):
    """It travels as a query string, so a person in it is a `tag` and never a name."""

    today: str = "1"
    who: str = ""
    """Who holds the phone: its `OWNER`, or a child. Anything else is shown only what the group may see."""
    month: str = ""
    of: str = ""
    """Whose words the scrapbook shows, if not everyone's."""

    @classmethod
    def asked_in(cls, query: Mapping[str, str]) -> "Look":
        return cls(**{name: query[name] for name in cls._fields if name in query})

    @property
    def query(self) -> str:
        return urlencode({name: value for name, value in self._asdict().items() if value}, errors="replace")


def tag(request: Request, table_id: str, who: tuple[str | None, str | None]) -> str:
    return request.service.digest("seat", ascii((table_id, *who)))[:10]
