"""The program behind `StandIns`: each line of input starts a stand-in, or replaces it."""

import json
import os
import sys
from contextlib import ExitStack

from arena.standins.base import run_standin


def main() -> None:
    running: dict[str, ExitStack] = {}
    # The system closes this pipe however the parent ends, SIGKILL included.
    for line in sys.stdin:
        name, secret = json.loads(line)
        running.pop(name, ExitStack()).close()
        running[name] = ExitStack()
        server = running[name].enter_context(run_standin(name, secret))
        print(json.dumps([server.url, server.ports]), flush=True)
    os._exit(0)


if __name__ == "__main__":
    main()
