"""What every request passes first: where it comes from, whom it is for, and how large it is."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from namedis_plugin.service.options import Options
from namedis_plugin.service.replies import failure

LONGEST_QUERY = 32_000  # bytes
LARGEST_BODY, LARGEST_IMPORT = 4_000_000, 32_000_000

HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",  # the page's address holds the name that is being looked into
    "cache-control": "no-store",
}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def host_name(address: str) -> str:
    try:
        return urlsplit(address if "//" in address else f"//{address}").hostname or ""
    except ValueError:
        return ""


class Guard:
    def __init__(self, app: ASGIApp, options: Options) -> None:
        self._app = app
        self._options = options
        self._hosts = {host_name(address) for address in (*options.hosts, *options.origins)} - {""}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        if prefix := self._options.root_path:  # some proxies strip it, and some do not
            is_kept = f"{scope['path']}/".startswith(f"{prefix}/")
            scope.update(root_path=prefix, path=scope["path"] if is_kept else prefix + scope["path"])
        received, limit = 0, _largest_body(scope)

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            if (received := received + len(message.get("body", b""))) > limit:
                raise HTTPException(*_too_large(limit))
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = self._refusal(scope, Headers(scope=scope))
        app = failure(*refusal) if refusal else self._app
        return await app(scope, receive_within_limit, send_with_headers)

    def _refusal(self, scope: Scope, headers: Headers) -> tuple[int, str] | None:
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        host = host_name(headers.get("host", ""))
        # A site can point its own name at this machine, and would then count as the page's own origin.
        if not (self._options.is_locked or is_loopback(host) or host in self._hosts or path == "/health"):
            cure = "Start it with --allow-host for that name."
            return 403, f"This service is not known as {host[:100]!r}. {cure}"
        is_link = scope["method"] == "GET" and path in ("", "/", "/docs")
        if not is_link and self._is_foreign(headers):
            return 403, "Another site may not call this service. Start it with --allow-origin for that site."
        if len(scope["query_string"]) > LONGEST_QUERY:
            return 414, f"An address holds at most {LONGEST_QUERY:,} bytes of parameters. Send fewer."
        length = headers.get("content-length", "0")
        if length.isdecimal() and int(length[:20]) > _largest_body(scope):
            return _too_large(_largest_body(scope))
        # A form on any site can post other types, without the browser asking first.
        is_json = headers.get("content-type", "").lower().startswith("application/json")
        if scope["method"] == "POST" and not is_json:
            return 415, "The request is not marked as JSON. Send it with Content-Type: application/json."
        return None

    def _is_foreign(self, headers: Headers) -> bool:
        origin, site = headers.get("origin"), headers.get("sec-fetch-site")
        if origin in self._options.origins:
            return False
        if site:
            return site not in ("same-origin", "none")
        if origin is None:
            return False
        place = origin.partition("://")[2]
        return place != headers.get("host") and place not in self._options.hosts


def _largest_body(scope: Scope) -> int:
    return LARGEST_IMPORT if scope["path"].endswith("/api/corrections/import") else LARGEST_BODY


def _too_large(limit: int) -> tuple[int, str]:
    return 413, f"This request may hold at most {limit // 10**6} MB. Send less at a time."
