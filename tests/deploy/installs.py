"""Install from a wheel and from a git URL, each into an empty environment, and deal a game there.

A step of CI rather than of `make test`, since it downloads every library twice.
The git URL installs the last commit, not the working files.
"""

import re
import signal
import subprocess
import tempfile
import venv
from contextlib import chdir
from pathlib import Path

import urllib3

from bench.home.computer import Computer
from chabudai.cli.checkout import Checkout

ROOT = Path(__file__).resolve().parents[2]
OPENING = ("おもんぱかる", "こども たろう", "こども はなこ", "スタート")
CARRIED = """
from chabudai.cli.cloud import rich_menu
from chabudai.words import same_word
assert rich_menu._picture()
assert same_word("冷蔵庫", "れいぞうこ"), "the dictionary is missing"
"""


def check_install(source: str, folder: Path) -> None:
    venv.create(folder, with_pip=True)
    programs = folder / "bin"
    subprocess.run([programs / "pip", "install", "--quiet", "--no-compile", source], check=True)
    subprocess.run([programs / "python", "-I", "-c", CARRIED], check=True)
    command = [programs / "chabudai", "run", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as playground:
        try:
            addresses = (re.search(r"http://\S+/", line) for line in playground.stdout)
            address = next(filter(None, addresses), None)
            assert address, "chabudai run did not start"
            check_page(address[0])
            check_deal(address[0])
        finally:
            playground.send_signal(signal.SIGINT)
            playground.communicate(timeout=60)
    assert playground.returncode == 0
    check_home(programs / "chabudai", folder)
    print(f"Installed and played: {source}")


def check_home(program: Path, folder: Path) -> None:
    with chdir(folder), Computer(folder / "data", [program, "home"]) as computer:
        computer.start()
        check_page(f"http://127.0.0.1:{computer.port}/", "table")
        computer.deal("omompakaru", [computer.join(name) for name in ("ママ", "パパ", "ばあば")])
        assert computer.ask("/table/state", computer.screen).json["stage"] == "game"


def check_page(address: str, path: str = "") -> None:
    page = urllib3.request("GET", address + path, timeout=60).data.decode()
    parts = re.findall(r'(?:src|href)="/?([^":]+)"', page)
    assert parts, page
    for part in parts:
        assert urllib3.request("GET", address + part, timeout=60).status == 200, part


def check_deal(address: str) -> None:
    def act(**command):
        seen = urllib3.request("POST", f"{address}api", json=command, timeout=60).json()
        assert seen["problems"] == [], seen["problems"]
        return seen

    seen = act(do="look")
    (group,) = (chat["id"] for chat in seen["chats"] if chat["kind"] == "group")
    for text in OPENING:
        seen = act(do="say", person=seen["people"][0]["id"], chat=group, text=text)
    assert seen["quota"]["used"] == 1, "no hand was dealt"


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        build = [Checkout(ROOT).uv, "build", "--quiet", "--wheel", "--out-dir", scratch, ROOT]
        subprocess.run(build, check=True)
        (wheel,) = Path(scratch).glob("*.whl")
        check_install(str(wheel), Path(scratch, "from-wheel"))
        check_install(f"git+{ROOT.as_uri()}", Path(scratch, "from-git"))


if __name__ == "__main__":
    main()
