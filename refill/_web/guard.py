"""What holds for every request and response, before any page is chosen."""

import re
from collections.abc import Callable

from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HOST = re.compile(r"(\[[0-9a-f:.]+\]|[a-z0-9._-]+)(?::\d{1,5})?")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    # With no referrer at all, a browser would also withhold a form's origin.
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"x-robots-tag", b"noindex"),
]


class Guard:
    def __init__(self, app: ASGIApp, admits_host: Callable[[str], bool]) -> None:
        self._app = app
        self._admits_host = admits_host

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                is_static = scope["path"].startswith("/static/") and message["status"] < 400
                kept = b"max-age=86400" if is_static else b"no-store"
                message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", kept)]
            await send(message)

        # Another site's name can be pointed at this address, and its pages could then read ours.
        host = _HOST.fullmatch(dict(scope["headers"]).get(b"host", b"").decode("latin-1").lower())
        if host and self._admits_host(host[1]):
            return await self._app(scope, receive, guarded)
        refusal = PlainTextResponse("Open Refill at the address that it printed.", 400)
        return await refusal(scope, receive, guarded)
