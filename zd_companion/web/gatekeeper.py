"""What every request must pass: its host, its origin, its rate and its token."""

from collections.abc import Callable
from time import monotonic

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from zd_companion.web.guests import is_token

REQUESTS_A_SECOND, BURST = 40, 120
MOST_ADDRESSES = 1_000
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
OLD_LINK = "This link is wrong, or has been replaced. Scan the code on the laptop again."


class Gatekeeper:
    def __init__(
        self, app: ASGIApp, host: str, token: Callable[[], str], rate: float = REQUESTS_A_SECOND
    ) -> None:
        """`host` is the address and port that the link gives."""
        self._app, self._host, self._token, self._rate = app, host, token, rate
        self._allowances: dict[str, tuple[float, float]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        refusal = self._refusal(scope)
        await (PlainTextResponse(*refusal) if refusal else self._app)(scope, receive, with_headers)

    def _refusal(self, scope: Scope) -> tuple[str, int] | None:
        headers = Headers(scope=scope)
        if not self._is_within_its_rate((scope.get("client") or [""])[0]):
            return "Too many requests. Wait a moment.", 429
        if headers.get("host") != self._host:
            return f"This table is at {self._host}.", 400
        if headers.get("origin", f"http://{self._host}") != f"http://{self._host}":
            return "Requests from other sites are refused.", 403
        given = scope["path"].removeprefix("/").partition("/")[0]
        return None if is_token(given, self._token()) else (OLD_LINK, 404)

    def _is_within_its_rate(self, address: str) -> bool:
        if len(self._allowances) > MOST_ADDRESSES:
            self._allowances.clear()
        left, then = self._allowances.get(address, (BURST, now := monotonic()))
        left = min(BURST, left + (now - then) * self._rate)
        self._allowances[address] = max(0, left - 1), now
        return left >= 1
