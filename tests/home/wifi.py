"""A network and disks of a test's own, in Linux's namespaces. Nothing there reaches this machine's."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

ADDRESS = "192.168.77.10"
_UNSHARE = ("unshare", "--map-root-user", "--net", "--mount")


class Wifi:
    def __init__(self, pid):
        self._pid = pid
        self.inside = ("nsenter", f"--target={pid}", "--user", "--preserve-credentials", "--net", "--mount")
        self.run("ip", "link", "set", "lo", "up")

    def run(self, *command):
        return subprocess.run([*self.inside, *command], check=True, capture_output=True, text=True).stdout

    def connect(self, address=ADDRESS):
        self.run("ip", "address", "add", f"{address}/32", "dev", "lo")

    def disconnect(self, address=ADDRESS):
        self.run("ip", "address", "delete", f"{address}/32", "dev", "lo")

    def listening(self):
        return {line.split()[3].rpartition(":")[0] for line in self.run("ss", "-Hltn").splitlines()}

    def small_disk(self, folder):
        """The way to it from outside."""
        self.run("mount", "-t", "tmpfs", "-o", "size=512k", "tmpfs", folder)
        return Path(f"/proc/{self._pid}/root{folder}")


@contextmanager
def own_wifi():
    has_tools = all(map(shutil.which, ("unshare", "nsenter", "ip", "ss")))
    if not has_tools or subprocess.run([*_UNSHARE, "true"]).returncode:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("The tests of a home's network were skipped: they need iproute2 and user namespaces")
    pipe = subprocess.PIPE
    with subprocess.Popen([*_UNSHARE, "sh", "-c", "echo; exec cat"], stdin=pipe, stdout=pipe) as holder:
        holder.stdout.readline()
        yield Wifi(holder.pid)
