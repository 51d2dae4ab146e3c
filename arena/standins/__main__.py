"""Serves one stand-in on every address of a container: `python -m arena.standins APP PORT`."""

import os
import signal
import sys
import threading

from arena.standins.base import run_standin


def main(app: str, port: str) -> None:
    stopping = threading.Event()
    # A container's first process ignores any signal that it has no handler for.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: stopping.set())
    with run_standin(app, os.environ["ARENA_SECRET"], "0.0.0.0", {"http": int(port)}):
        print(f"A stand-in for {app}, not the real app, listens on port {port}.", flush=True)
        stopping.wait()


if __name__ == "__main__":
    main(*sys.argv[1:])
