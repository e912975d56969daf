"""Starting and stopping the server."""

import asyncio
import errno
import os
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address

import ifaddr
import uvicorn

from zd_companion.errors import Refusal
from zd_companion.table.door import Table
from zd_companion.web.gatekeeper import REQUESTS_A_SECOND, Gatekeeper
from zd_companion.web.guests import Guest, GuestList
from zd_companion.web.room import Room
from zd_companion.web.routes import application

USUAL_PORT = 8640
MOST_CONNECTIONS = 96
LOOPBACK = "127.0.0.1"
HOST = "Host"


def addresses() -> list[tuple[str, str]]:
    """This machine's on home networks, each with its adapter. Nothing is sent to find them."""
    found = [
        (ip.ip, each.nice_name)
        for each in ifaddr.get_adapters()
        for ip in each.ips
        if isinstance(ip.ip, str)
    ]
    private = [
        (ip, name)
        for ip, name in found
        if ip_address(ip).is_private and not ip_address(ip).is_link_local
    ]
    near = [pair for pair in private if not ip_address(pair[0]).is_loopback]
    return sorted(near, key=lambda pair: not pair[0].startswith("192.168.")) or [
        (LOOPBACK, "this machine alone")
    ]


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl+C belongs to whatever started the server."""
        yield


class Sharing:
    def __init__(
        self,
        table: Table,
        address: str,
        port: int | None,
        on_change: Callable[[str], object] = str,
        rate: float = REQUESTS_A_SECOND,
    ) -> None:
        """With no port, it takes the one that this game last had, or else any that is free."""
        guests = GuestList.of(table.path)
        self._socket = _listening(address, port, guests.port or USUAL_PORT)
        guests.port = self._socket.getsockname()[1]
        guests.keep()
        self.room, self._host = Room(table, guests, on_change), f"{address}:{guests.port}"
        config = uvicorn.Config(
            Gatekeeper(application(self.room), self._host, lambda: guests.token, rate),
            lifespan="off",
            ws="none",
            log_config=None,
            log_level="critical",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            limit_concurrency=MOST_CONNECTIONS,
            timeout_graceful_shutdown=1,
        )
        self._server = _Server(config)

    @property
    def link(self) -> str:
        return f"http://{self._host}/{self.room.guests.token}/"

    def host_link(self) -> str:
        """It sits down at the whole table. What follows the # never leaves the browser in a URL."""
        guests = self.room.guests
        host = next(
            (each for each in guests.guests if each.name == HOST and each.sides is None), None
        )
        return f"{self.link}#{(host or guests.admit(Guest(name=HOST))).secret}"

    async def serve(self) -> None:
        try:
            await self._server.serve([self._socket])
        except asyncio.CancelledError:
            self.stop()
            with suppress(AttributeError):
                await self._server.shutdown([self._socket])
            raise
        finally:
            self._socket.close()

    def stop(self) -> None:
        self.room.close()
        self._server.should_exit = True


def _listening(address: str, port: int | None, usual: int) -> socket.socket:
    try:
        is_usable = ip_address(address).version == 4 and not ip_address(address).is_unspecified
    except ValueError:
        is_usable = address == "localhost"
    if not is_usable:
        raise Refusal(
            f"'{address}' cannot go in a link. Give an address such as {addresses()[0][0]}."
        )
    try:
        listener = socket.create_server((address, usual if port is None else port))
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return _listening(address, 0, 0)
        cause = (
            "That port is in use. Choose another"
            if error.errno == errno.EADDRINUSE
            else os.strerror(error.errno or 0)
        )
        raise Refusal(f"Cannot share at {address}:{port or usual}: {cause}.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
