"""Starting: where it listens, where it keeps its data, and what it says when it cannot."""

import os
import signal
import stat
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

import pytest

from bench.home.computer import COMMAND, PATIENCE, Computer, OpenPage
from chabudai.home import network
from chabudai.home.folder import SECRET, STORE, Folder, patiently
from chabudai.home.network import Interface
from chabudai.playground.page_adapter import find_offer
from tests.home.wifi import ADDRESS

# It runs the command with the dictionary held back, as on a first start, and with no way to these libraries.
BARE_FIRST_START = """
import sys
sys.modules.update(dict.fromkeys(["botocore", "boto3", "moto", "linebot", "flask", "urllib3"]))
from chabudai.cli.first_start import main, making_dictionary
with making_dictionary([sys.executable, "-c", "import sys; open(sys.argv[1]).read()", sys.argv.pop(1)]):
    main()
"""


def refusal(computer, *flags):
    computer.start(*flags)
    assert computer.process.wait(PATIENCE) == 1
    assert "Traceback" not in computer.output
    return computer.output


def test_only_its_owner_can_read_the_folder_and_ctrl_c_is_a_goodbye(computer, people):
    paths = [computer.folder, *computer.folder.iterdir()]
    assert [path for path in paths if path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)] == []
    pages = [OpenPage(computer, token) for token in (computer.screen, *computer.tokens.values())]
    for page in pages:
        page.has_step(0)
    computer.process.send_signal(signal.SIGINT)
    assert (computer.process.wait(PATIENCE), computer.prints("See you")) == (0, True)


@pytest.mark.skipif(sys.platform != "linux", reason="Each system has a place of its own.")
def test_the_folder_is_in_the_usual_place(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert Folder(None).path == tmp_path / "chabudai"


def test_it_speaks_the_users_language_and_opens_the_big_screen(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.part; mv {opened}.part {opened}; echo opened\n')
    browser.chmod(0o700)
    with Computer(tmp_path / "data") as computer:
        assert computer.start(LANGUAGE="ja", BROWSER=str(browser)).prints("(?s)読み取って.*opened")
        assert opened.read_text().strip() == computer.screen_link


def test_a_second_start_and_a_port_in_use_say_what_to_do(computer, people, tmp_path):
    with Computer(computer.folder) as second:
        assert "already running" in refusal(second, "--new-code")
    with Computer(tmp_path / "other") as other:
        other.port = computer.port
        assert f"--port {computer.port + 1}" in refusal(other)
    computer.kill()
    computer.start().deal("kazuate", people)


def test_a_damaged_or_newer_file_is_named_and_left_as_it_is(computer, people):
    computer.deal("kazuate", people)
    computer.kill()
    file, item = computer.folder / STORE, computer.item()
    whole, later = file.read_bytes(), item._replace(revision=item.revision + 1)
    computer.start().store.put(later._replace(body="{"), patiently())
    assert computer.ask("/table/join", body={"code": computer.code, "name": "じいじ"}).status == 507
    assert (computer.prints("is damaged"), computer.item().body) == (True, "{")
    computer.process.terminate()
    computer.process.wait(PATIENCE)
    harms = [
        ("is damaged", lambda: file.write_bytes(b"not a database" * 99)),
        ("is damaged", lambda: file.write_bytes(whole[: len(whole) // 2])),
        ("is damaged", lambda: computer.store.put(later._replace(body=item.body[:-9]), patiently())),
        ("Update Chabudai", lambda: computer.store.put(later._replace(format=99), patiently())),
    ]
    for said, harm in harms:
        file.write_bytes(whole)
        harm()
        harmed = file.read_bytes()
        output = refusal(computer)
        assert (said in output, str(file) in output, file.read_bytes() == harmed) == (True, True, True)

    file.write_bytes(whole)
    (computer.folder / SECRET).write_text("")
    assert "--new-code" in refusal(computer)
    assert computer.start("--new-code").item() == item


def test_a_full_disk_takes_no_move_says_so_and_goes_on_when_there_is_room(wifi, tmp_path):
    disk = wifi.small_disk(tmp_path)
    only_disks = [flag for flag in wifi.inside if flag != "--net"]

    def fill():
        with suppress(OSError):
            (disk / "film").write_bytes(bytes(1_000_000))

    with Computer(tmp_path / "data", [*only_disks, *COMMAND]) as computer:
        fill()
        assert "The disk is full" in refusal(computer)
        (disk / "film").unlink()
        token = (
            computer.start().ask("/table/join", body={"code": computer.code, "name": "ママ"}).json["token"]
        )
        before = computer.ask("/table/state", token)
        act = {"key": "one move", "step": 0, "offer": find_offer(before.json["offers"], "open")}

        fill()
        assert computer.ask("/table/act", token, act).status == 507
        assert computer.prints("The disk is full")
        computer.kill()
        assert computer.start().ask("/table/state", token) == before
        (disk / "film").unlink()
        assert computer.ask("/table/act", token, act).json["stage"] == "lobby"


def test_it_listens_on_the_private_address_and_follows_it(wifi, tmp_path):
    wifi.connect("198.51.100.7")
    with Computer(tmp_path, [*wifi.inside, *COMMAND], where=()) as computer:
        assert "no home network" in computer.start().output
        assert wifi.listening() == {"127.0.0.1"}
        wifi.connect("10.1.2.3")
        wifi.connect(ADDRESS)
        assert computer.prints(rf"(?s)Chose {ADDRESS}.*because.*10\.1\.2\.3.*--host.*http://{ADDRESS}:")
        assert wifi.listening() == {"127.0.0.1", ADDRESS}
        computer.kill()
        computer.start("--host", "198.51.100.7")
        assert wifi.listening() == {"127.0.0.1", "198.51.100.7"}
        computer.kill()
        assert "must be an address of this computer" in refusal(computer, "--host", "192.168.77.99")


@pytest.mark.parametrize(
    ("found", "why"),
    [
        ({"eth0": "10.0.0.5", "docker0": "172.17.0.1", "virbr0": "192.168.122.1"}, "virtual"),
        ({"Wi-Fi": "172.20.10.2", "vEthernet (WSL)": "192.168.64.1"}, "virtual"),
        ({"en0": "10.0.1.4", "utun3": "10.8.0.2", "en5": "192.168.0.9"}, "Wi-Fi"),
        ({"eth1": "192.168.1.4", "eth0": "10.0.0.4", "eth2": "169.254.3.3"}, "router"),
    ],
)
def test_of_several_networks_it_takes_the_likeliest_and_says_why(found, why):
    choice = network.choose([Interface(*pair) for pair in reversed(found.items())])
    assert (choice.address, why in choice.remark.en) == (next(iter(found.values())), True)


def test_a_first_game_needs_no_library_of_lines_or_aws_and_outwaits_the_dictionary(tmp_path):
    os.mkfifo(ready := tmp_path / "ready")
    with Computer(tmp_path / "data", [sys.executable, "-c", BARE_FIRST_START, ready, "home"]) as computer:
        try:
            people = [computer.start().join("ママ"), computer.join("花子"), computer.join("Grandpa")]
            computer.deal("omompakaru", people)
            challenger = people[computer.page.state(people[0])["awaited"][0]]
            computer.page.takes(challenger, "challenge")
            for person, word in zip(people, ("冷蔵庫", "れいぞうこ", "レイゾウコ"), strict=True):
                computer.page.takes(person, "word", text=word)
            revealing = ThreadPoolExecutor().submit(computer.page.takes, challenger, "reveal")
            assert wait([revealing], 1).not_done
            assert computer.page.state(computer.join("じいじ"))["stage"] == "game"
        finally:
            ready.write_text("")
        assert revealing.result()["view"]["won"] == 1
