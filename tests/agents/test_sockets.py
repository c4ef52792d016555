"""Another host that tries to connect while a server starts."""

import sys

import pytest
from two_hosts import HERE, THERE, reaches, started, two_hosts

from gakumas_acme.agents import acme_compat

PORT = 7000
# Each server tells the test where it has got to, and waits for a line before it goes on.
PRELUDE = f"""
import contextlib, socket, sys
from gakumas_acme.agents import sockets
def pause():
    print("paused", file=sys.stderr, flush=True)
    input()
PORT = {PORT}
"""
REVERB_AND_COURIER = """
from gakumas_acme.agents.acme_compat import reverb
import courier
servers = reverb.Server([reverb.Table.queue("queue", 1)], PORT), courier.Server(port=PORT + 1)
servers[1].Bind("echo", lambda number: number)
servers[1].Start()
clients = reverb.Client(f"localhost:{PORT}"), courier.Client(f"localhost:{PORT + 1}")
assert clients[0].server_info() and clients[1].echo(1) == 1
pause()
sockets.confine(PORT), sockets.confine(PORT + 1)
assert clients[0].server_info() and clients[1].echo(2) == 2
pause()
"""
SLOW_TO_ACCEPT = """
listener = socket.create_server(("", PORT))
pause()
accepted = listener.accept()
sockets.confine(PORT)
pause()
"""
# With this option the kernel leaves a handshake unfinished until data comes.
SLOW_HANDSHAKE = """
listener = socket.create_server(("", PORT))
listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, 60)
sockets._HANDSHAKE_SECONDS = 0.1
pause()
sockets.confine(PORT)
"""


def stranger(ports):
    """Connects early, and later waits for each connection to end."""
    return f"""
connections = [socket.create_connection(({HERE!r}, port), 10) for port in {ports}]
pause()
for connection in connections:
    with contextlib.suppress(ConnectionResetError):
        while connection.recv(99):
            pass
"""


@pytest.fixture
def hosts():
    with two_hosts() as pair:
        yield pair


def python(host, program):
    return started([*host, sys.executable, "-c", PRELUDE + program])


def wait_for_pause(process):
    assert "paused\n" in process.stderr


def go_on(process):
    print(file=process.stdin, flush=True)


NEEDS_ACME = pytest.mark.skipif(not acme_compat.INSTALLED, reason=acme_compat.WHY_MISSING)


@pytest.mark.parametrize(
    ("program", "ports"),
    [
        pytest.param(REVERB_AND_COURIER, [PORT, PORT + 1], marks=NEEDS_ACME, id="reverb and courier"),
        pytest.param(SLOW_TO_ACCEPT, [PORT, PORT], id="one accepted and one waiting"),
    ],
)
def test_early_connections_from_another_host_are_cut(hosts, program, ports):
    here, there = hosts
    with python(here, program) as server:
        wait_for_pause(server)
        with python(there, stranger(ports)) as early:
            wait_for_pause(early)
            go_on(server)
            wait_for_pause(server)
            go_on(early)
            assert early.wait(60) == 0, early.stderr.read()
        assert all(reaches(here, "127.0.0.1", port) and not reaches(there, HERE, port) for port in ports)


def test_a_handshake_that_is_held_open_stops_the_server(hosts):
    here, there = hosts
    with python(here, SLOW_HANDSHAKE) as server:
        wait_for_pause(server)
        with python(there, stranger([PORT])) as early:
            wait_for_pause(early)
            go_on(server)
            assert f"GakumasError: {THERE} began to connect" in server.stderr.read()
