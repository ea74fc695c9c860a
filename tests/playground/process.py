"""A real `chabudai run` process."""

import os
import re
import signal
import subprocess
import sysconfig
import tempfile
from pathlib import Path

CHABUDAI = Path(sysconfig.get_path("scripts"), "chabudai")


class RunProcess:
    def __init__(self, *, port=0, environment=None):
        self._command = [CHABUDAI, "run", "--port", str(port)]
        self._environment = {**os.environ, **(environment or {})}

    def __enter__(self):
        # A file, since a pipe that nobody reads would fill up and stall the server.
        self._errors = tempfile.TemporaryFile("w+", encoding="utf-8")
        self._process = subprocess.Popen(
            self._command,
            env=self._environment,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
        )
        return self

    def __exit__(self, *exc_info):
        with self._process, self._errors:
            self._process.kill()

    def address(self):
        """Wait for the process to print where it is."""
        for line in self._process.stdout:
            if address := re.search(r"http://127\.0\.0\.1:\d+/", line):
                return address[0]
        raise AssertionError(f"chabudai run ended without an address: {self.finish()}")

    def press_ctrl_c(self):
        self._process.send_signal(signal.SIGINT)
        return self.finish()

    def finish(self):
        """The exit status, and everything written to stderr."""
        self._process.communicate(timeout=60)
        self._errors.seek(0)
        return self._process.returncode, self._errors.read()
