"""The LINE channel's set-up calls, through LINE's SDK."""

import os
import ssl
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

import certifi
from linebot.v3 import messaging
from urllib3.exceptions import HTTPError

from chabudai.cli.problem import Problem

TIMEOUT = 20


class LineRefused(Problem):
    def __init__(self, status: int, answer: str) -> None:
        super().__init__(f"LINE refused ({status}): {answer}\nWait a little, then try again.")
        self.status = status


class Channel:
    def __init__(self, access_token: str) -> None:
        host = os.environ.get("LINE_API_URL", "").rstrip("/") or None
        # python.org's Python for macOS comes with no certificates. certifi comes with the SDK.
        certificates = None if ssl.get_default_verify_paths().cafile else certifi.where()
        settings = messaging.Configuration(access_token=access_token, host=host, ssl_ca_cert=certificates)
        client = messaging.ApiClient(settings)
        self._api = messaging.MessagingApi(client)
        self._uploads = messaging.MessagingApiBlob(client)

    def bot(self) -> Any | None:
        """None if LINE does not accept the token."""
        return _unless(401, self._api.get_bot_info)

    def webhook(self) -> Any | None:
        found = _unless(404, self._api.get_webhook_endpoint)
        return found if found and found.endpoint else None

    def set_webhook(self, url: str) -> None:
        _call(self._api.set_webhook_endpoint, messaging.SetWebhookEndpointRequest(endpoint=url))

    def test_webhook(self, url: str) -> Any:
        # Named, because a URL that was just set takes up to a minute to apply.
        return _call(self._api.test_webhook_endpoint, messaging.TestWebhookEndpointRequest(endpoint=url))

    def push_allowance(self) -> int | None:
        """None on a plan without a limit."""
        quota = _call(self._api.get_message_quota)
        return int(quota.value) if quota.type == "limited" else None

    def pushes_used(self) -> int:
        return int(_call(self._api.get_message_quota_consumption).total_usage)

    def menu_names(self) -> dict[str, str]:
        return {menu.rich_menu_id: menu.name for menu in _call(self._api.get_rich_menu_list).richmenus}

    def default_menu_id(self) -> str | None:
        try:
            return str(_call(self._api.get_default_rich_menu_id).rich_menu_id)
        except LineRefused as refusal:
            # 403 is LINE's answer when the default was set in Official Account Manager.
            if refusal.status in (403, 404):
                return None
            raise

    def add_default_menu(self, menu: dict[str, Any], png: bytes) -> None:
        menu_id = _call(self._api.create_rich_menu, messaging.RichMenuRequest.from_dict(menu)).rich_menu_id
        _call(self._uploads.set_rich_menu_image, menu_id, png, _headers={"Content-Type": "image/png"})
        _call(self._api.set_default_rich_menu, menu_id)

    def delete_menu(self, menu_id: str) -> None:
        _call(self._api.delete_rich_menu, menu_id)


def add_friend_link(bot: Any) -> str:
    return f"https://line.me/R/ti/p/{quote(bot.basic_id)}"


def _call(method: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
    try:
        return method(*arguments, _request_timeout=TIMEOUT, **options)
    except messaging.ApiException as error:
        answer = error.body.decode(errors="replace") if isinstance(error.body, bytes) else error.body
        raise LineRefused(error.status, answer or error.reason) from error
    except HTTPError as error:
        raise Problem(f"LINE could not be reached: {error}\nCheck the network, then try again.") from error


def _unless(status: int, method: Callable[..., Any]) -> Any | None:
    try:
        return _call(method)
    except LineRefused as refusal:
        if refusal.status == status:
            return None
        raise
