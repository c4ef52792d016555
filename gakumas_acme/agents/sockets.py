"""Closes servers to other hosts.

Reverb and Courier have no authentication, listen on every interface, and take only a port number. So
their sockets are tied to one interface as soon as they exist, which Linux allows any user to do.
"""

import contextlib
import os
import socket
from collections.abc import Iterator

from gakumas_acme.errors import GakumasError, choose

LOOPBACK = "lo"


def check_interface(interface: str) -> str:
    return choose("network interface", interface, (name for _, name in socket.if_nameindex()))


def confine(port: int, interface: str = LOOPBACK) -> None:
    """Makes this process's server on `port` accept connections through `interface` alone."""
    listeners = 0
    for candidate in _open_sockets():
        if (
            candidate.getsockopt(socket.SOL_SOCKET, socket.SO_ACCEPTCONN)
            and candidate.getsockname()[1] == port
        ):
            candidate.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, interface.encode())
            listeners += 1
    if not listeners:
        raise GakumasError(f"found no server on port {port} to close to other hosts")


def _open_sockets() -> Iterator[socket.socket]:
    for descriptor in os.listdir("/proc/self/fd"):
        candidate = None
        with contextlib.suppress(FileNotFoundError):  # Closed since it was listed, as the listing's own is.
            if os.readlink(f"/proc/self/fd/{descriptor}").startswith("socket:"):
                candidate = socket.socket(fileno=int(descriptor))
        if candidate is not None:
            try:
                if candidate.family in (socket.AF_INET, socket.AF_INET6):
                    yield candidate
            finally:
                candidate.detach()
