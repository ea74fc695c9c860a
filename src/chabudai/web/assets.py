"""The page's three files: the HTML, and one stylesheet and one script that can be cached for ever."""

import base64
import gzip
import hashlib
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from chabudai.web.bundle import join_scripts, join_styles, squeezed

PAGE_PATH = "/table"
_WEB = Path(__file__).parent
_CONTENT_SECURITY_POLICY = "; ".join(
    (
        "default-src 'none'",
        "script-src 'self' 'sha256-{boot}' https://static.line-scdn.net/liff/",
        "connect-src 'self' https://api.line.me https://liffsdk.line-scdn.net",
        "style-src 'self'",
        "img-src data:",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'self'",
    )
)
_FOR_EVER = "public, max-age=31536000, immutable"


class Asset(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes


class _File(NamedTuple):
    content_type: str
    cache_control: str
    content: bytes


def serve(path: str, headers: Mapping[str, str], place: Path | None = None) -> Asset | None:
    """The answer to a GET, or None if the path is no file of the page. Header names are lower case.

    `place` is the folder of a server that has no chat, whose script and styles are added.
    """
    if path != PAGE_PATH and not path.endswith((".css", ".js")):
        return None
    file = _files(place).get(path)
    if file is None:
        return None
    etag = f'W/"{_digest(file.content)}"'
    answer = {
        "cache-control": file.cache_control,
        "content-security-policy": re.sub(r" https://[^ ;]+", "", _policy()) if place else _policy(),
        "content-type": f"{file.content_type}; charset=utf-8",
        "etag": etag,
        "referrer-policy": "no-referrer",
        "vary": "accept-encoding",
        "x-content-type-options": "nosniff",
    }
    if etag in headers.get("if-none-match", ""):
        return Asset(304, answer, b"")
    if "gzip" in headers.get("accept-encoding", ""):
        return Asset(200, answer | {"content-encoding": "gzip"}, _compressed(file.content))
    return Asset(200, answer, file.content)


@cache
def _files(place: Path | None) -> dict[str, _File]:
    """A game is found by its folder. Its script registers it, so the games come before the entry point."""
    shared = _WEB / "static"
    games = sorted(path.parent for path in _WEB.glob("*/static/game.js"))
    folders = (shared, *games, _WEB / "today/static", *([place] if place else []))
    added = [place / "place.js"] if place else []
    script = join_scripts([*(game / "game.js" for game in games), *added, shared / "main.js"]).encode()
    style = join_styles(path for folder in folders for path in sorted(folder.glob("*.css"))).encode()
    script_path, style_path = f"{PAGE_PATH}/{_digest(script)}.js", f"{PAGE_PATH}/{_digest(style)}.css"
    # Relative addresses also work where the API has a stage or a path before /table.
    page = (shared / "index.html").read_text(encoding="utf-8")
    page = page.replace("{script}", script_path[1:]).replace("{style}", style_path[1:])
    page = re.sub("<span data-chat>.*?</span>", "", page) if place else page
    page = page.replace("{boot}", _boot_script())
    return {
        PAGE_PATH: _File("text/html", "no-cache", page.encode()),
        script_path: _File("text/javascript", _FOR_EVER, script),
        style_path: _File("text/css", _FOR_EVER, style),
    }


def _boot_script() -> str:
    return squeezed(_WEB / "static/boot.js")


@cache
def _policy() -> str:
    """The one script in the HTML is allowed by its content."""
    digest = hashlib.sha256(_boot_script().encode()).digest()
    return _CONTENT_SECURITY_POLICY.format(boot=base64.b64encode(digest).decode())


@cache
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
