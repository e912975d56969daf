"""The few things that the server answers. Each is under the link's token."""

from collections.abc import Awaitable, Callable
from importlib.resources import files

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from zd_companion.errors import Refusal
from zd_companion.rules.glossary import search
from zd_companion.table.frame import as_data
from zd_companion.web.guests import Guest
from zd_companion.web.messages import Command, Joining, briefing_data
from zd_companion.web.room import Room

MOST_BYTES = 4_000
MOST_STREAMS = 32
PAGE = {
    "": ("index.html", "text/html"),
    "table.css": ("table.css", "text/css"),
    **{
        f"{name}.js": (f"{name}.js", "text/javascript")
        for name in ("main", "link", "dom", "panels", "form", "map")
    },
}


def application(room: Room) -> Starlette:
    def guest_of(request: Request) -> Guest:
        if guest := room.guests.find(request.headers.get("x-seat", "")):
            return guest
        raise HTTPException(401, "Take a seat first.")

    async def seats(request: Request) -> Response:
        return JSONResponse(room.seats())

    async def join(request: Request) -> Response:
        wish = Joining.model_validate_json(await _body(request))
        earlier = room.guests.find(request.headers.get("x-seat", ""))
        return JSONResponse({"secret": room.join(wish, earlier).secret})

    async def frames(request: Request) -> Response:
        guest = guest_of(request)
        if room.streams >= MOST_STREAMS:
            raise HTTPException(503, "Too many screens are connected.")
        return StreamingResponse(room.frames(guest), media_type="text/event-stream")

    async def command(request: Request) -> Response:
        sent = Command.model_validate_json(await _body(request))
        return JSONResponse(room.obey(guest_of(request), sent))

    async def look_up(request: Request) -> Response:
        guest_of(request)
        reference, wanted = room.table.reference, request.query_params.get("q", "")[:80]
        if not wanted.strip():
            return JSONResponse([briefing_data(reference.briefing())])
        return JSONResponse(as_data(search(reference.articles(), wanted)[:20]))

    routes = [Route(f"/{{token}}/{path}", _file(*file)) for path, file in PAGE.items()]
    routes += [Route(f"/{{token}}/{each.__name__}", each) for each in (seats, frames, look_up)]
    routes += [
        Route(f"/{{token}}/{each.__name__}", each, methods=["POST"]) for each in (join, command)
    ]
    faults = (ValidationError, Refusal, ClientDisconnect)
    return Starlette(routes=routes, exception_handlers=dict.fromkeys(faults, _explain))


def _file(name: str, kind: str) -> Callable[[Request], Awaitable[Response]]:
    content = files(__package__).joinpath("page", name).read_bytes()

    async def serve(request: Request) -> Response:
        return Response(content, media_type=kind)

    return serve


async def _body(request: Request) -> bytes:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > MOST_BYTES:
            raise HTTPException(413, f"A request holds at most {MOST_BYTES:,} bytes.")
    return body


async def _explain(request: Request, error: Exception) -> Response:
    if not isinstance(error, ValidationError):
        return PlainTextResponse(str(error), 409)
    first = error.errors()[0]
    return PlainTextResponse(
        f"Malformed request, at '{next(iter(first['loc']), 'the start')}': {first['msg']}.", 400
    )
