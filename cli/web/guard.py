"""Only the page that was opened at the printed address may use the server: no other user, and no other site.

The secret stays in the tab's address, and the page sends it with each request. A cookie would not do, since a browser
sends that to every port of the computer.
"""

from __future__ import annotations

import re
import secrets

from starlette.datastructures import Headers, QueryParams
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_BYTES = 1_000_000
_NAMES = ("127.0.0.1", "localhost")
_PUBLIC = re.compile(r"/\w+\.(css|js|svg)")
"""The page's own scripts and styles, which are the same for everyone."""
_NO_SECRET = (
    "This address is incomplete, or is from before Staffwork was started again. "
    "Copy the whole address that `staffwork serve` printed last into this tab."
)
_HEADERS = {
    "content-security-policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "strict-origin",
    "cache-control": "no-store",
}


class Guard:
    """Middleware that refuses foreign, oversized or unauthorized requests, and adds the security headers."""

    def __init__(self, app: ASGIApp, port: int, secret: str) -> None:
        self._app = app
        self._secret = secret.encode()
        self._hosts = {f"{name}:{port}" for name in _NAMES} | set(_NAMES if port == 80 else ())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *Headers(_HEADERS).raw]
            await send(message)

        refused = self._refusal(scope) if scope["type"] == "http" else None
        app = _reply(scope, *refused) if refused else self._app
        await app(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if host not in self._hosts:
            return 403, "The page answers only at the address that `staffwork serve` printed."
        from_afar = scope["path"] != "/" and headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
        if from_afar or headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return 403, "The page takes no requests from other sites."
        if not (_PUBLIC.fullmatch(scope["path"]) or self._has_secret(scope)):
            return 403, _NO_SECRET
        if scope["method"] in ("GET", "HEAD"):
            return None
        length = headers.get("content-length", "")
        if "transfer-encoding" in headers or not (length.isascii() and length.isdecimal()):
            return 411, "A request must state its length."
        if len(length) > 9 or int(length) > MOST_BYTES:
            return 413, f"A request can have up to {MOST_BYTES:,} bytes."
        if not headers.get("content-type", "").startswith("application/json"):
            return 415, "A request must be JSON."
        return None

    def _has_secret(self, scope: Scope) -> bool:
        """The page's address has it as `token`, and its requests as a header."""
        in_header = Headers(scope=scope).get("authorization", "").removeprefix("Bearer ")
        given = QueryParams(scope["query_string"]).get("token", in_header)
        return secrets.compare_digest(given.encode(), self._secret)


def _reply(scope: Scope, status: int, message: str) -> Response:
    if scope["path"] == "/":
        return PlainTextResponse(message, status)
    return JSONResponse({"errors": [{"message": message}]}, status)
