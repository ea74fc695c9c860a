"""`chabudai home` as a process, and phones that speak plain HTTP to it."""

import json
import os
import re
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode, urlsplit

from chabudai.app.games import HOSTED, ByName
from chabudai.home.folder import STORE, patiently
from chabudai.playground.page_adapter import PageAdapter
from chabudai.service.store import Item
from chabudai.storage.sqlite import SqliteStore
from chabudai.table import stored_format
from chabudai.table.catalog import Catalog
from chabudai.table.model import Table

COMMAND = (str(Path(sys.executable).with_name("chabudai")), "home")
ON_LOOPBACK = ("--host", "127.0.0.1")
GAMES = Catalog(ByName(HOSTED, lambda game: game.rules))
PATIENCE = 60

Json = dict[str, Any]


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    body: str

    @property
    def json(self) -> Json:
        return json.loads(self.body)


class Computer:
    """A later start takes the first one's port."""

    def __init__(
        self, folder: Path, command: Sequence[str] = COMMAND, where: Sequence[str] = ON_LOOPBACK
    ) -> None:
        self.folder, self.port = folder, 0
        self._command = [*command, *where, "--data", str(folder)]
        self.process: subprocess.Popen[str] | None = None
        self.tokens: dict[str, str] = {}
        """By the person's ID."""
        self.page = PageAdapter(self._forward, self.tokens)

    def __enter__(self) -> "Computer":
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()

    def start(self, *flags: str, **variables: str) -> "Computer":
        """Until it has printed its links, or has ended."""
        self.process = process = subprocess.Popen(
            [
                *self._command,
                "--port",
                str(self.port),
                *flags,
                *["--no-browser"] * ("BROWSER" not in variables),
            ],
            # As on a family's computer, a first start leaves bytecode for the later ones.
            env=os.environ | {"LANGUAGE": "en", "PYTHONDONTWRITEBYTECODE": ""} | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self._lines: list[str] = []
        self._printed = threading.Condition()
        threading.Thread(target=self._read, args=(process, self._lines), daemon=True).start()
        if self.prints(r"/table#\w+\n"):
            self.port = urlsplit(self.join_link).port
        return self

    def kill(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()

    def prints(self, pattern: str) -> bool:
        """Waits until it does, or ends."""
        with self._printed:
            self._printed.wait_for(lambda: re.search(pattern, self.output) or "" in self._lines, PATIENCE)
        return bool(re.search(pattern, self.output))

    @property
    def output(self) -> str:
        return "".join(self._lines)

    @property
    def join_link(self) -> str:
        return re.findall(r"http://\S+#join=\w+", self.output)[-1]

    @property
    def screen_link(self) -> str:
        return re.findall(r"http://\S+#\w+(?=\n)", self.output)[-1]

    @property
    def code(self) -> str:
        return self.join_link.partition("=")[2]

    @property
    def screen(self) -> str:
        return self.screen_link.partition("#")[2]

    def ask(self, path: str, token: str = "", body: Json | str | None = None, **headers: str) -> Answer:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        try:
            connection.request(
                "GET" if body is None else "POST",
                path,
                (json.dumps(body) if isinstance(body, dict) else body or "").encode() or None,
                headers | ({"authorization": f"Bearer {token}"} if token else {}),
            )
            answer = connection.getresponse()
            named = {name.lower(): value for name, value in answer.getheaders() if name != "Date"}
            return Answer(answer.status, named, answer.read().decode())
        finally:
            connection.close()

    def join(self, name: str) -> str:
        """The new person's ID."""
        answer = self.ask("/table/join", body={"code": self.code, "name": name, "language": "ja"})
        assert answer.status == 200, answer
        user_id = self.table().nicknames[-1][0]
        self.tokens[user_id] = answer.json["token"]
        return user_id

    def deal(self, game: str, people: Sequence[str]) -> None:
        first, *others = people
        self.page.takes(first, "open", game=game)
        for person in others:
            self.page.takes(person, "join")
        self.page.takes(first, "start")

    @property
    def store(self) -> SqliteStore:
        return SqliteStore(self.folder / STORE)

    def item(self) -> Item:
        return self.store.get("table#home", patiently())

    def table(self) -> Table:
        item = self.item()
        return stored_format.read(item.body, item.format, GAMES)

    def _forward(self, event: Json) -> Json:
        path = f"{event['rawPath']}?{urlencode(event.get('queryStringParameters') or {})}"
        answer = self.ask(path, event["headers"]["authorization"].split()[1], event.get("body") or None)
        return {"statusCode": answer.status, "body": answer.body}

    def _read(self, process: subprocess.Popen[str], lines: list[str]) -> None:
        with process.stdout as stream:
            while "" not in lines:
                line = stream.readline()
                with self._printed:
                    lines.append(line)
                    self._printed.notify_all()


class OpenPage(threading.Thread):
    """Holds one request after another, or polls, and notes when each new snapshot came."""

    def __init__(self, computer: Computer, token: str, polls_every: float = 0) -> None:
        super().__init__(daemon=True)
        self._computer, self._token, self._polls_every = computer, token, polls_every
        self.snapshots: list[tuple[float, Json]] = []
        self._news = threading.Condition()
        self.start()

    def run(self) -> None:
        etag, path = "", "/table/state" if self._polls_every else "/table/state?wait=25"
        while True:
            asked_at = time.perf_counter()
            try:
                answer = self._computer.ask(path, self._token, if_none_match=etag)
            except (OSError, HTTPException):
                return
            if answer.status == 200:
                etag = answer.headers["etag"]
                with self._news:
                    self.snapshots.append((time.perf_counter(), answer.json))
                    self._news.notify_all()
            time.sleep(max(0, asked_at + self._polls_every - time.perf_counter()))

    def has_step(self, step: int) -> float:
        """When it first had this step. It waits until it has."""
        with self._news:
            assert self._news.wait_for(
                lambda: self.snapshots and self.snapshots[-1][1]["step"] >= step, PATIENCE
            )
            return next(at for at, snapshot in self.snapshots if snapshot["step"] >= step)
