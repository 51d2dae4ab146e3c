"""The program behind `run_radicale`: it serves an inherited socket until its input closes."""

import os
import socket
import sys
import threading
from pathlib import Path
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIServer

from radicale import config
from radicale.app import Application
from radicale.server import RequestHandler

# Without authentication, Radicale's `owner_only` lets every account list and read all the others.
_RIGHTS = """
[root]
user = .+
collection =
permissions = R

[own]
user = .+
collection = {user}(/.*)?
permissions = RWrw
"""


class _Server(ThreadingMixIn, WSGIServer):
    """Radicale's own server binds its own port, and queues only five connections."""

    daemon_threads = True

    def __init__(self, listener: socket.socket) -> None:
        super().__init__(listener.getsockname(), RequestHandler, bind_and_activate=False)
        self.socket.close()
        self.socket = listener
        self.server_name, self.server_port = listener.getsockname()
        self.setup_environ()


def _application(storage: str) -> Application:
    Path(storage).mkdir()
    rights = Path(storage, "rights")
    rights.write_text(_RIGHTS)
    # Given no paths, `load` reads neither the system's settings nor the user's.
    settings = config.load()
    settings.update(
        {
            "server": {"delay_on_error": "0"},
            "auth": {"type": "none", "delay": "0"},
            "rights": {"type": "from_file", "file": str(rights)},
            "storage": {
                "type": "multifilesystem_nolock",
                "filesystem_folder": storage,
                "filesystem_fsync": "False",
            },
        },
        "the arena",
    )
    return Application(settings)


def main(descriptor: str, storage: str) -> None:
    server = _Server(socket.socket(fileno=int(descriptor)))
    server.set_app(_application(storage))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    # The system closes this pipe however the parent ends, SIGKILL included.
    sys.stdin.buffer.read()
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
