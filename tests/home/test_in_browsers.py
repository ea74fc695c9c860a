"""An evening in Chromium, at an address that it does not treat as secure."""

import shlex
import shutil

import pytest

from bench.home.computer import COMMAND, GAMES, Computer
from chabudai.table import album
from tests.home.conftest import NAMES
from tests.home.screens import LAPTOP, Screen
from tests.home.wifi import ADDRESS
from tests.page.taps import tile_at


@pytest.fixture
def computer(wifi, tmp_path):
    wifi.connect()
    with Computer(tmp_path / "data", [*wifi.inside, *COMMAND], where=()) as computer:
        yield computer.start()
        assert '"error"' not in computer.output
        assert "Traceback" not in computer.output


@pytest.fixture
def open_screen(browser, wifi, tmp_path):
    program, screens = tmp_path / "chromium", []
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    program.write_text(f'#!/bin/sh\nexec {shlex.join([*wifi.inside, chromium])} "$@"\n')
    program.chmod(0o700)
    inside = browser.browser_type.launch(executable_path=program, args=["--disable-gpu", "--no-proxy-server"])

    def open_screen(*args, **options):
        screens.append(Screen(inside, *args, **options))
        return screens[-1]

    yield open_screen
    inside.close()
    assert [error for screen in screens for error in screen.errors] == []


@pytest.fixture
def screen(computer, open_screen):
    return open_screen(computer.screen_link, LAPTOP)


def gather(screen, open_screen, game, names=NAMES):
    phones = []
    for name in names:
        phones.append(phone := open_screen(screen.qr_code()))
        phone.until(".joining input").fill(name)
        phone[f".joining button{'.primary' if phones[1:] else f'[data-game={game}]'}"].tap()
        phone.until(f".seats .mine:has-text('{name}')")
        screen.until(f".seats .name:text-is('{name}')")
    assert screen.unreadable() == []
    return phones


def awaited(computer):
    return GAMES.waiting(computer.table()).seats[0]


def test_omompakaru_from_the_qr_code_to_the_end_and_through_a_crash(computer, screen, open_screen):
    assert screen.qr_code() == computer.join_link
    assert computer.join_link.startswith(f"http://{ADDRESS}:")
    phones = mama, papa, grandma = gather(screen, open_screen, "omompakaru")
    assert [one.page.evaluate("isSecureContext") for one in (screen, mama)] == [False, False]
    mama.press(".toggle:has(.icon):nth-of-type(2)")
    mama.offer("start")

    for number, hint in enumerate(("まるいよ", "あかいよ", "あまいよ"), 1):
        phone = phones[awaited(computer)]
        phone.press(".calling .card")
        phone.write(hint)
        for one in (screen, *phones):
            one.until(f".clue:has-text('{hint}')")
        if number == 2:
            computer.kill()
            screen.until(".line-notice .notice")
            computer.start()
    assert (screen[".card"].count(), screen.unreadable()) == (0, [])

    for words in (("林檎", "りんご", "リンゴ"), ("葡萄", "ぶどう", "ブドウ"), ("蜜柑", "みかん", "ミカン")):
        phones[awaited(computer)].offer("challenge")
        for phone, word in zip(phones, words, strict=True):
            phone.write(word, "form[data-offer=word]")
        screen.until(".seats li:nth-child(3) .mark")
        assert words[0] not in screen.page.content()
        papa.offer("reveal")
        screen.until(f".turned:has-text('{words[0]}')")
        assert screen.unreadable() == []
    screen.until(".result")
    assert screen.unreadable() == []
    grandma.press(".result")
    assert [one.until(".won").inner_text() for one in (screen, grandma)] == ["クリア！ おめでとう！"] * 2
    assert all(url.startswith(f"http://{ADDRESS}:") for one in (screen, *phones) for url in one.requests)


def test_kazuate_to_the_end_with_a_phone_that_forgets_and_one_that_remembers(computer, screen, open_screen):
    phones = mama, papa, grandma = gather(screen, open_screen, "kazuate")
    mama.offer("start")
    for phone in phones:
        phone.offer("ready")
    screen.until(".rack")

    papa.scan(screen.qr_code())
    papa.until(".rack.own:has-text('パパ')")

    phones[2] = forgetful = open_screen(screen.qr_code(), locale="en-GB")
    forgetful.gives_name("ばあば")
    forgetful.press("button.primary[type=button]")
    mark = forgetful.until(".joining > [role=img]").inner_text()
    for one in (screen, mama):
        assert mark in one.until(".notice:has-text('ばあば')").inner_text()
    screen.press("[data-confirms=true]")
    forgetful.until(".rack.own:has-text('ばあば')")
    grandma.until("h1:has-text('QR')")

    winner = awaited(computer)
    while GAMES.is_running(table := computer.table()):
        hands = table.match.state.hands
        seat, animal = next(
            (s, animal) for s, hand in enumerate(hands) if s != winner for animal in hand.down
        )
        phones[winner].press(f"[data-step='{table.step}'] {tile_at(seat, animal)}:enabled")
        phones[winner].press(f".key[data-face='{hands[seat].faces[animal]}']")
    assert screen.until(".won").inner_text() == f"🏆 {NAMES[winner]}の かち！"
    assert screen.unreadable() == []

    mama.press("[aria-label=メニュー]")
    mama["dialog button:has-text('きろくを けす')"].dispatch_event("click")
    mama.press("dialog .primary")
    mama["dialog"].wait_for(state="detached")
    assert album.up_to_date(computer.table(), GAMES).games == {}


def test_one_phone_seats_a_family_and_only_the_way_on_speaks_of_line(computer, open_screen):
    phone = open_screen(computer.join_link, locale="en-GB")
    phone.until(".joining input").fill("Mum")
    phone.page.keyboard.press("Enter")
    phone.press("[data-offer=open][data-game=omompakaru]")
    for child in ("Ann", "Ben"):
        phone.press(".tray .buttons .button")
        phone.write(child, "dialog .entry")
    for opens in ("[data-opens=settings]", "[aria-label=Menu]", "[aria-label='How to play']"):
        phone.press(opens)
        phone.until("dialog")
    for item in ("Ann's QR code", "Forget me"):
        phone.press("[aria-label=Menu]")
        phone[f'dialog button:has-text("{item}")'].dispatch_event("click")
        phone.until("dialog :is(.qr, [data-offer=forget])")
    phone.press("[aria-label=Close]")
    phone.offer("start")
    phone.press(".calling .choice")

    phone.press("[aria-label=Menu]")
    phone["dialog button:has-text('apart')"].dispatch_event("click")
    assert "docs/deploy.md" in phone["dialog"].inner_text()
