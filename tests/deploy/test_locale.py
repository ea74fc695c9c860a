"""The command, where the locale is ASCII."""

import os
import subprocess
import sys

import pytest

from chabudai.cli.local.emulator import can_emulate
from tests.deploy.cloud import SECRET, TOKEN

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}
MAIN = "import sys; from chabudai.cli.main import main; sys.exit(main())"


def in_ascii(*arguments, typed=(), folder=None):
    done = subprocess.run(
        [sys.executable, "-c", MAIN, *arguments],
        input="".join(f"{line}\n" for line in typed),
        cwd=folder,
        env=os.environ | ASCII,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.skipif(not can_emulate(), reason="The package runs only on Linux on x86-64.")
def test_invoke_prints_what_line_received(built):
    assert "reply to かぞく" in in_ascii(
        "invoke", "--runner", "emulator", built.samples[0], folder=built.root
    )


def test_an_event_holds_the_japanese_that_was_typed():
    assert "さんか" in in_ascii("event", "ママ says さんか in the group")


def test_a_deploy_takes_a_japanese_passphrase_and_draws_its_code(cloud):
    assert "▀" in in_ascii("deploy", "--stack", cloud.stack.name, typed=(SECRET, TOKEN, "ひらけごま"))
    assert cloud.stored()["passphrase"] == "ひらけごま"
