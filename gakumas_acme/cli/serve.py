"""Offers scenarios, simulation and advice over HTTP, to this machine only unless --host says otherwise.

usage: gakumas-acme serve [--port=8000] [--player=search]
"""

import importlib.util
import socket
import sys
from collections.abc import Sequence

from absl import flags

from gakumas_acme.cli.flags import code_flags, shared_flags
from gakumas_acme.errors import GakumasError

_HOST = flags.DEFINE_string("host", "127.0.0.1", "The address to listen on. The API has no authentication.")
_PORT = flags.DEFINE_integer("port", 8000, "The port to listen on. 0 takes a free one.", 0, 65535)
_ALLOWED_HOSTS = flags.DEFINE_multi_string(
    "allowed_host",
    [],
    "A name by which clients call the server, beside --host and localhost. May be repeated.",
)
_PLAYER = flags.DEFINE_string("player", "search", f"Who suggests actions: {shared_flags.PLAYERS_HELP}")


def run(arguments: Sequence[str]) -> None:
    if arguments:
        raise GakumasError(f"unexpected argument {arguments[0]!r}; flags are written --name=value")
    if not all(map(importlib.util.find_spec, ("fastapi", "uvicorn"))):
        raise GakumasError('`serve` needs the extra `api`: run pip install ".[api]" in the project\'s folder')
    if not (host := _HOST.value):
        raise GakumasError("--host is empty; give an address, or 0.0.0.0 for all of them")

    from gakumas_acme.catalog.sources import load_data

    data = load_data(shared_flags.DATA.value, shared_flags.PACKS.value)

    from gakumas_acme.players.registry import make_player
    from gakumas_acme.server.api import LOOPBACK_NAMES, create_app
    from gakumas_acme.server.listening import serve

    names = [name.lower() for name in (*LOOPBACK_NAMES, host, *_ALLOWED_HOSTS.value)]
    app, is_ipv6 = (
        create_app(data, make_player(_PLAYER.value, data, code=code_flags.named()), names),
        ":" in host,
    )
    with socket.create_server(
        (host, _PORT.value), family=socket.AF_INET6 if is_ipv6 else socket.AF_INET
    ) as listener:
        # Connections inherit this. Without it, each answer on a kept connection waits 40 ms for an ACK.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        address = f"{f'[{host}]' if is_ipv6 else host}:{listener.getsockname()[1]}"
        print(f"Data: {data.description}\nListening on http://{address}", file=sys.stderr, flush=True)
        serve(app, listener)
