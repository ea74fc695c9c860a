import struct

import pytest
from werkzeug.wrappers import Request, Response

from chabudai.playground.line import endpoint, sign
from chabudai.playground.loopback import LoopbackServer

ENDPOINT = "channel/webhook/endpoint"
URL = "https://bot.invalid/callback"
AREA = {"bounds": {"x": 0, "y": 0, "width": 800, "height": 270}, "action": {"type": "message", "text": "あ"}}
MENU = {
    "size": {"width": 800, "height": 270},
    "selected": True,
    "name": "menu",
    "chatBarText": "メニュー",
    "areas": [AREA],
}


def png(width, height):
    return b"\x89PNG\r\n\x1a\n" + struct.pack(">I4sII", 13, b"IHDR", width, height), "image/png"


def jpeg(width, height):
    return b"\xff\xd8\xff\xe0\x00\x04ab\xff\xc0" + struct.pack(">HBHH", 17, 8, height, width), "image/jpeg"


def upload(scene, menu_id, image, content_type):
    path = f"richmenu/{menu_id}/content"
    return scene.call("POST", path, body=image, headers={"Content-Type": content_type}).status


def run_webhook_test(scene, url):
    return scene.call("POST", "channel/webhook/test", {"endpoint": url}).json()


def test_setting_the_webhook_url_does_not_switch_the_webhook_on(scene):
    scene.line.webhook.active = False
    assert scene.call("GET", ENDPOINT).status == 404
    assert scene.call("PUT", ENDPOINT, {"endpoint": "http://bot.invalid/callback"}).status == 400
    assert scene.call("PUT", ENDPOINT, {"endpoint": URL}).status == 200
    assert scene.call("GET", ENDPOINT).json() == {"endpoint": URL, "active": False}


def test_the_webhook_test_posts_a_signed_empty_batch(scene):
    @Request.application
    def bot(request):
        signed = request.headers["x-line-signature"] == sign("the bot's secret", request.get_data())
        return Response(status=200 if signed and request.json["events"] == [] else 401)

    with LoopbackServer(bot) as server:
        wrong = run_webhook_test(scene, f"{server.url}/callback")
        scene.line.channel_secret = "the bot's secret"
        right = run_webhook_test(scene, f"{server.url}/callback")
    assert (wrong["success"], wrong["statusCode"], wrong["reason"]) == (False, 401, "ERROR_STATUS_CODE")
    assert (right["success"], right["statusCode"], right["reason"]) == (True, 200, "OK")


def test_the_webhook_test_opens_no_connection_beyond_loopback(scene, monkeypatch):
    monkeypatch.setattr(endpoint.urllib3, "PoolManager", lambda **_: pytest.fail("It tried to connect"))
    assert run_webhook_test(scene, URL)["reason"] == "COULD_NOT_CONNECT"


def test_the_webhook_test_reports_a_time_out(scene):
    def too_slow(url, headers, body):
        raise TimeoutError

    scene.line.webhook.sender = too_slow
    assert run_webhook_test(scene, URL)["reason"] == "REQUEST_TIMEOUT"


@pytest.mark.parametrize(
    "fault",
    [
        {"size": {"width": 799, "height": 270}},
        {"size": {"width": 800, "height": 600}},
        {"chatBarText": "あ" * 15},
        {"areas": [AREA] * 21},
    ],
    ids=["narrow", "tall", "long bar text", "too many areas"],
)
def test_a_rich_menu_keeps_to_its_limits(scene, fault):
    assert scene.call("POST", "richmenu/validate", MENU).status == 200
    assert scene.call("POST", "richmenu", MENU | fault).status == 400


@pytest.mark.parametrize("image", [png, jpeg])
def test_a_menu_needs_one_image_of_its_own_size_before_it_can_be_the_default(scene, image):
    menu_id = scene.call("POST", "richmenu", MENU).json()["richMenuId"]
    assert scene.call("POST", f"user/all/richmenu/{menu_id}").status == 400
    assert [upload(scene, menu_id, *image(800, height)) for height in (271, 270, 270)] == [400, 200, 400]
    assert scene.call("POST", f"user/all/richmenu/{menu_id}").status == 200
    assert scene.call("GET", "user/all/richmenu").json() == {"richMenuId": menu_id}

    scene.call("DELETE", f"richmenu/{menu_id}")
    assert scene.call("GET", "richmenu/list").json() == {"richmenus": []}
    assert scene.call("GET", "user/all/richmenu").status == 404
