import os
import socket

import urllib3

from chabudai.playground.stack import forget_real_accounts
from tests.playground.process import RunProcess


def test_the_bot_greets_the_group_and_ctrl_c_ends_cleanly_whatever_profile_is_set():
    with RunProcess(environment={"AWS_PROFILE": "no-such-profile"}) as process:
        page = urllib3.request("POST", f"{process.address()}api", json={"do": "look"}, timeout=60).json()
        assert page["problems"] == []
        assert page["chats"][-1]["entries"][-1]["via"] == "reply"
        assert process.press_ctrl_c() == (0, "")


def test_a_port_that_is_taken_is_named_with_a_way_out():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with RunProcess(port=port) as process:
            status, errors = process.finish()
    assert status == 1
    assert errors.startswith(f"Port {port} is already in use")
    assert "--port 0" in errors


def test_the_users_own_aws_and_line_values_are_dropped(monkeypatch):
    theirs = ("AWS_PROFILE", "AWS_ACCESS_KEY_ID", "AWS_SESSION_TOKEN", "LINE_CHANNEL_SECRET", "LANG")
    monkeypatch.setattr(os, "environ", dict.fromkeys(theirs, "theirs"))
    forget_real_accounts()
    assert [name for name, value in os.environ.items() if value == "theirs"] == ["LANG"]
