"""What the page's routes are given to work with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from chabudai.deadline import Deadline
from chabudai.language import Text
from chabudai.service.page_access import Visitor
from chabudai.service.ports import Service
from chabudai.table.model import Table
from chabudai.web.game_page import AnyPage, Json


class Login(Protocol):
    def user_of(self, id_token: str, deadline: Deadline) -> str | None: ...

    def deauthorize(self, user_access_token: str, deadline: Deadline) -> None: ...


@dataclass(frozen=True)
class WebFrontEnd:
    service: Service
    pages: Mapping[str, AnyPage]
    board_word: Text
    """What the group says to be shown the board."""
    login: Login | None
    """None without LIFF."""
    adapt: Callable[[Visitor, Table, Json], Json] = lambda visitor, table, snapshot: snapshot
    """For a table that has no chat."""
