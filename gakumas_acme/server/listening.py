"""Runs the app on a socket until Ctrl-C or SIGTERM."""

import asyncio
import socket

import fastapi
import uvicorn

_SECONDS_TO_FINISH = 2.0


class _Server(uvicorn.Server):
    """Uvicorn would wait for ever on a client that has stopped sending or reading.

    Its own time limit cancels the request, which logs a traceback. A dropped connection ends it quietly.
    """

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().call_later(_SECONDS_TO_FINISH, self._drop_connections)
        await super().shutdown(sockets)

    def _drop_connections(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def serve(app: fastapi.FastAPI, listener: socket.socket) -> None:
    _Server(uvicorn.Config(app, log_level="warning")).run([listener])
