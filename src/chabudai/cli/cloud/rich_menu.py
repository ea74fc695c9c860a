"""The buttons at the foot of the 1:1 chat. The picture is `rich_menu.svg`, saved as a PNG."""

import hashlib
import json
from importlib.resources import files
from typing import Any

from chabudai.cli.cloud.channel import Channel

WORDS = ("てふだ", "ようす", "きょうの おだい", "ルール", "ヘルプ")
WIDTH, HEIGHT = 2500, 674
_OURS = "chabudai-"


def install_menu(channel: Channel) -> None:
    """Leaves alone a menu that is up to date, and any that someone else made."""
    if not is_installed(channel):
        channel.add_default_menu(_menu(), _picture())
    default_id = channel.default_menu_id()
    for menu_id, name in channel.menu_names().items():
        if name.startswith(_OURS) and default_id not in (menu_id, None):
            channel.delete_menu(menu_id)


def is_installed(channel: Channel) -> bool:
    return bool(channel.menu_names().get(channel.default_menu_id() or "") == _menu()["name"])


def _menu() -> dict[str, Any]:
    width = WIDTH // len(WORDS)
    menu = {
        "size": {"width": WIDTH, "height": HEIGHT},
        "selected": True,
        "chatBarText": "メニュー",
        "areas": [
            {
                "bounds": {"x": place * width, "y": 0, "width": width, "height": HEIGHT},
                "action": {"type": "message", "label": word, "text": word},
            }
            for place, word in enumerate(WORDS)
        ],
    }
    # LINE cannot change a menu or its picture, so the name says which version this is.
    version = hashlib.sha256(json.dumps(menu).encode() + _picture()).hexdigest()[:12]
    return {**menu, "name": _OURS + version}


def _picture() -> bytes:
    return files(__package__).joinpath("rich_menu.png").read_bytes()
