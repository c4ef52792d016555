"""Closes servers to other hosts, on Linux.

Reverb and Courier have no authentication, listen on every interface, and take only a port number. So
their sockets are tied to one interface as soon as they exist, which Linux allows any user to do.
"""

import contextlib
import ipaddress
import os
import select
import socket
import time
from collections.abc import Iterator

from gakumas_acme.errors import GakumasError, choose

LOOPBACK = "lo"
_HANDSHAKE_SECONDS = 2.0


def check_interface(interface: str) -> str:
    return choose("network interface", interface, (name for _, name in socket.if_nameindex()))


def confine(port: int, interface: str = LOOPBACK) -> None:
    """Makes this process's server on `port` accept connections through `interface` alone.

    Any connection that another host has made or begun by then is cut.
    """
    tied = 0
    for listener in filter(_is_listening, _sockets_on(port)):
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, interface.encode())
        tied += 1
    if not tied:
        raise GakumasError(f"found no server on port {port} to close to other hosts")
    _cut_early_connections(port)

    # A handshake that has begun can still finish, and it has no socket to cut until it does.
    unfinished, deadline = _half_connected_peers(port), time.monotonic() + _HANDSHAKE_SECONDS
    while unfinished := unfinished & _half_connected_peers(port):
        _cut_early_connections(port)
        if time.monotonic() > deadline:
            host, _ = unfinished.pop()
            raise GakumasError(f"{host} began to connect to port {port} before it was closed to other hosts")
    _cut_early_connections(port)


def _cut_early_connections(port: int) -> None:
    for listener in filter(_is_listening, _sockets_on(port)):
        _drop_waiting_connections(listener)
    for connection in _sockets_on(port):
        with contextlib.suppress(OSError):  # It is a listener, or has just ended.
            # A connection inherits the interface that its listener had when the handshake began.
            is_early = not connection.getsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, 16)
            if is_early and not _is_loopback(connection.getpeername()[0]):
                connection.shutdown(socket.SHUT_RDWR)


def _half_connected_peers(port: int) -> set[tuple[str, int]]:
    import psutil  # Here, because `--help` imports this module.

    return {
        entry.raddr
        for entry in psutil.net_connections("tcp")
        if entry.status == psutil.CONN_SYN_RECV
        and entry.laddr.port == port
        and not _is_loopback(entry.raddr.ip)
    }


def _is_listening(candidate: socket.socket) -> bool:
    with contextlib.suppress(OSError):  # It has just been closed.
        return bool(candidate.getsockopt(socket.SOL_SOCKET, socket.SO_ACCEPTCONN))
    return False


def _drop_waiting_connections(listener: socket.socket) -> None:
    waiting = select.poll()
    waiting.register(listener, select.POLLIN)
    while waiting.poll(0):
        with contextlib.suppress(BlockingIOError):  # The server took it first.
            listener.accept()[0].close()


def _is_tcp(candidate: socket.socket) -> bool:
    return candidate.family in (socket.AF_INET, socket.AF_INET6) and candidate.type == socket.SOCK_STREAM


def _is_loopback(host: str) -> bool:
    return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback


def _sockets_on(port: int) -> Iterator[socket.socket]:
    """This process's TCP sockets, on loan: they stay open afterwards."""
    for descriptor in os.listdir("/proc/self/fd"):
        with contextlib.suppress(OSError):  # It is no socket, or has been closed since it was listed.
            candidate = socket.socket(fileno=int(descriptor))
            try:
                if _is_tcp(candidate) and candidate.getsockname()[1] == port:
                    yield candidate
            finally:
                candidate.detach()
