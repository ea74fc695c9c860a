"""A real `chabudai run` process."""

import os
import re
import signal
import subprocess
import sysconfig
import tempfile
import time
from pathlib import Path

CHABUDAI = Path(sysconfig.get_path("scripts"), "chabudai")
PATIENCE = 90


class RunProcess:
    def __init__(self, *, port=0, environment=None):
        self._command = [CHABUDAI, "run", "--port", str(port), "--seed", "1"]
        self._environment = {**os.environ, **(environment or {})}

    def __enter__(self):
        # Files, since the bot's log would fill a pipe that nobody reads, and stall it.
        self._folder = tempfile.TemporaryDirectory()
        self._output, self._errors = Path(self._folder.name, "out"), Path(self._folder.name, "err")
        with self._output.open("wb") as out, self._errors.open("wb") as err:
            self._process = subprocess.Popen(self._command, env=self._environment, stdout=out, stderr=err)
        return self

    def __exit__(self, *exc_info):
        with self._folder, self._process:
            self._process.kill()

    def address(self):
        """Wait for the process to print where it is."""
        give_up_at = time.monotonic() + PATIENCE
        while self._process.poll() is None and time.monotonic() < give_up_at:
            if address := re.search(rb"http://127\.0\.0\.1:\d+/", self._output.read_bytes()):
                return address[0].decode()
            time.sleep(0.05)
        raise AssertionError(f"chabudai run printed no address: {self._errors.read_text()}")

    def press_ctrl_c(self):
        self._process.send_signal(signal.SIGINT)
        return self.finish()

    def finish(self):
        """The exit status, and everything written to stderr."""
        return self._process.wait(PATIENCE), self._errors.read_text()
