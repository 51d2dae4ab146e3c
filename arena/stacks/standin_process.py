"""The stand-ins, in one subprocess that cannot outlive its parent.

They do a third of a scripted trial's work, which in the arena's own process would wait for the
same core.
"""

import json
import subprocess
import sys
from contextlib import suppress

from arena.apps.base import AppError, Server
from arena.standins.base import operator


class StandIns:
    """Starts its process on first use, and again if that has died."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None

    def start(self, name: str, secret: str) -> Server:
        """An empty stand-in on free ports, in place of any earlier one of that name."""
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "arena.standins.host"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                # Ctrl-C must leave it running while the trials wipe their tenants.
                start_new_session=True,
            )
        assert self._process.stdin and self._process.stdout
        try:
            print(json.dumps([name, secret]), file=self._process.stdin, flush=True)
            url, ports = json.loads(self._process.stdout.readline())
        except (OSError, ValueError):
            raise AppError(name, "the stand-in did not start") from None
        return Server(url, secret, operator(name, url, secret), ports)

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            with suppress(OSError), process:
                pass
