"""A game of each kind in WebKit, as on an iPhone: one shared phone, on plain HTTP, in real time."""

import os
import shutil
import subprocess
import threading
import time

import pytest
from werkzeug import Request, Response
from werkzeug.serving import make_server

from chabudai.playground.gateway import body_of, page_request
from tests.page.conftest import require
from tests.page.phone import PHONE, READING_FAULTS
from tests.page.taps import tile_at
from tests.support import kazuate
from tests.support.page import Page

# A window cannot be as narrow as a phone, but a frame can.
FRAME = f"<body style='margin:0'><iframe width={PHONE[0]} height={PHONE[1]} style='border:0' src='/table#%s'>"
WATCH = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
addEventListener("click", (event) => { window.lastTap = event; }, true);"""
COLOUR_IN = """const [png, element, done] = arguments;
const { left, top, width, height } = element.getBoundingClientRect();
const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
image.decode().then(() => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.drawImage(image, -(left + width / 2), -(top + height * 0.84));
  done([...pen.getImageData(0, 0, 1, 1).data].slice(0, 3));
});"""


class IPhone:
    def __init__(self, driver):
        from selenium.common import WebDriverException
        from selenium.webdriver.support.wait import WebDriverWait

        self.driver = driver
        self.until = WebDriverWait(driver, 60, 0.2, [WebDriverException]).until

    def find(self, selector):
        return self.until(lambda driver: driver.find_element("css selector", selector))

    def tap(self, selector):
        def is_taken(driver):
            driver.execute_script("window.lastTap = null")
            driver.find_element("css selector", selector).click()
            return driver.execute_script("return lastTap && !lastTap.defaultPrevented")

        self.find(selector)
        # Slower than a double tap, which the page would go on dropping.
        time.sleep(0.5)
        self.until(lambda driver: is_taken(driver) or time.sleep(0.5), selector)
        self.until(lambda driver: not driver.find_elements("css selector", "[aria-busy]"))

    def reading_faults(self):
        return self.driver.execute_script(f"return ({READING_FAULTS})()")

    def colour_of(self, selector):
        """Near its foot, as it is drawn on the screen."""
        screen = self.driver.get_screenshot_as_base64()
        return self.driver.execute_async_script(COLOUR_IN, screen, self.find(selector))


@pytest.fixture(scope="module")
def webkit():
    programs = [shutil.which(name) for name in ("WebKitWebDriver", "Xvfb")]
    require(all(programs), "The WebKit tests were skipped: Debian has webkit2gtk-driver and xvfb")
    from selenium.webdriver import WebKitGTK, WebKitGTKService  # Only these tests need it.

    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                # Without compositing, both sides of a tile are drawn.
                "WEBKIT_FORCE_COMPOSITING_MODE": "1",
                # Painting through Mesa's stand-in for a GPU now and then crashes the page's process.
                "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
            }
            with WebKitGTK(service=WebKitGTKService(programs[0], env=os.environ | display)) as driver:
                driver.set_window_size(800, 850)
                yield driver
        finally:
            screen.terminate()


@pytest.fixture
def open_iphone(webkit, family):
    @Request.application
    def gateway(request):
        if request.path == "/":
            return Response(FRAME % request.args["token"], mimetype="text/html")
        body = request.get_data(as_text=True)
        answer = family.home.webhook(
            page_request(request.method, request.path, dict(request.headers), body, request.args), None
        )
        return Response(body_of(answer), answer["statusCode"], answer["headers"])

    server = make_server("127.0.0.1", 0, gateway, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()

    def open_iphone(member):
        webkit.get(f"http://127.0.0.1:{server.port}/?token={Page.of(member).token}")
        webkit.switch_to.frame(0)
        webkit.execute_script(WATCH)
        return IPhone(webkit)

    yield open_iphone
    errors = webkit.execute_script("return errors")
    webkit.get("about:blank")
    server.shutdown()
    assert errors == []


def test_omompakaru(family, open_iphone):
    family.start("おもんぱかる", "こども たろう", "みじかく", members=[family.mama])
    phone = open_iphone(family.mama)
    for _ in range(3):
        for control in (".take-phone", ".choice", ".card", ".choice", ".take-phone"):
            phone.tap(control)
        phone.find("input").send_keys("cantaloupe")
        for control in (
            ".entry button",
            "[data-offer=challenge]",
            "[data-offer=reveal]",
            "[data-offer=same]",
        ):
            phone.tap(control)
        assert phone.reading_faults() == []
        phone.tap("[data-next]")
    assert phone.find(".won").get_property("textContent") == "クリア！ おめでとう！"


def test_kazuate(family, open_iphone):
    family.start("かずあて", "こども たろう", "こども はな", members=[family.mama])
    phone = open_iphone(family.mama)
    for control in (".take-phone", "[data-offer=ready]") * 3:
        phone.tap(control)
    phone.tap(".take-phone")
    winner = family.table.players[family.awaited()[0]].name
    for count, (seat, tile) in enumerate(kazuate.hidden_tiles(family)):
        place = tile_at(seat, tile.animal)
        if count == 0:
            phone.until(lambda _, place=place: (rgb := phone.colour_of(place))[0] < 80 < rgb[1])  # Teal.
        phone.tap(f"{place}:enabled")
        phone.tap(f".key[data-face='{tile.face}']")
        if count == 0:
            phone.until(lambda _, place=place: min(phone.colour_of(place)) > 230)  # Its face is ivory.
            assert phone.reading_faults() == []
    assert phone.find(".won").get_property("textContent") == f"🏆 {winner}の かち！"
