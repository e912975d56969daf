"""A table that is shared on the loopback address, and a phone with no screen."""

import asyncio
import json
from contextlib import asynccontextmanager
from itertools import count

import httpx

from zd_companion.web.sharing import LOOPBACK, Sharing


@asynccontextmanager
async def shared(table, port=0, **more):
    sharing = Sharing(table, LOOPBACK, port, **more)
    serving = asyncio.create_task(sharing.serve())
    try:
        async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
            yield sharing, http
    finally:
        sharing.stop()
        await serving


class Phone:
    def __init__(self, http, link):
        self.http, self.link, self.headers, self._ids = http, link, {}, count()

    async def join(self, name, sides, units=()):
        wish = {"name": name, "sides": sides, "units": [*units]}
        reply = await self.http.post(f"{self.link}join", json=wish)
        if reply.is_success:
            self.headers = {"X-Seat": reply.json()["secret"]}
        return self if reply.is_success else reply.text

    async def frames(self):
        async with self.http.stream("GET", f"{self.link}frames", headers=self.headers) as reply:
            reply.raise_for_status()
            async for line in reply.aiter_lines():
                if line.startswith("data: "):
                    yield json.loads(line[6:])

    async def frame(self):
        frames = self.frames()
        try:
            return await anext(frames)
        finally:
            await frames.aclose()

    def command(self, revision, *request):
        return {"id": str(next(self._ids)), "revision": revision, "request": request}

    async def post(self, command):
        return (
            await self.http.post(f"{self.link}command", json=command, headers=self.headers)
        ).json()

    async def send(self, *request):
        return await self.post(self.command((await self.frame())["revision"], *request))
