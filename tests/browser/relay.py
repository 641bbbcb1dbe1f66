"""A link to a test's own server that can fail as Wi-Fi does."""

import socket
import threading
from contextlib import contextmanager, suppress
from dataclasses import replace
from urllib.parse import urlsplit


class Relay:
    """`server` is the given one, reached through the relay."""

    def __init__(self, server):
        self._port, self._sockets, self._is_swallowing = urlsplit(server.url).port, [], False
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.server = replace(server, url=f"http://127.0.0.1:{self._listener.getsockname()[1]}")
        threading.Thread(target=self._accept, daemon=True).start()

    @contextmanager
    def failing(self):
        """Swallow all bytes, and then drop every socket."""
        self._is_swallowing = True
        yield
        while self._sockets:
            with suppress(OSError), self._sockets.pop() as each:
                each.shutdown(socket.SHUT_RDWR)
        self._is_swallowing = False

    def close(self):
        with self.failing():
            self._sockets.append(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = (
                    self._listener.accept()[0],
                    socket.create_connection(("127.0.0.1", self._port)),
                )
                self._sockets += ends
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self._pass_on, args=pair, daemon=True).start()

    def _pass_on(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if not self._is_swallowing:
                    target.sendall(data)
            target.shutdown(socket.SHUT_WR)
