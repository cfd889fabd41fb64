"""Limits on sizes and rates. docs/http-api.md lists them."""

from collections.abc import Iterator
from contextlib import contextmanager

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from polyana.classroom.roster import LARGEST_FILE
from polyana.core.record import LARGEST_RECORD
from polyana.table import errors

LARGEST_BODY = 64 * 1024
#: By the last word of the path.
LARGER_BODIES = {"replays": LARGEST_RECORD, "rosters": LARGEST_FILE, "pupils": LARGEST_FILE}
LARGEST_FRAME = 16 * 1024

# Each is far above what a whole school behind one address brings.
RATES = {
    "new tables": "1200/minute",
    "wrong codes": "120/minute",
    "replays": "1200/minute",
    "new profiles": "600/minute",
    "questions": "30000/minute",
    "teachers' sign-ins": "120/minute",
    "hints": "3000/minute",
    "reviews": "600/minute",
    "PDFs": "60/minute",
}


class Rates:
    def __init__(self, enabled: bool) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage()) if enabled else None

    @contextmanager
    def guessing(self, asker: HTTPConnection) -> Iterator[None]:
        """Only a code that leads nowhere is counted, but past the limit none is tried."""
        what = "wrong codes"
        if self._limiter and not self._limiter.test(parse(RATES[what]), what, _address(asker)):
            raise errors.too_fast(what, RATES[what])
        try:
            yield
        except errors.NotFound:
            self.spend(what, asker)
            raise

    def spend(self, what: str, asker: HTTPConnection) -> None:
        if self._limiter and not self._limiter.hit(parse(RATES[what]), what, _address(asker)):
            raise errors.too_fast(what, RATES[what])


def _address(asker: HTTPConnection) -> str:
    return asker.client.host if asker.client else ""


class BodyLimit:
    """Stops reading a body at the limit. FastAPI's own limit would refuse in plain text."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        size = 0
        limit = LARGER_BODIES.get(scope.get("path", "").rpartition("/")[2], LARGEST_BODY)

        async def counted() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > limit:
                raise HTTPException(413, f"this request's body is at most {limit} bytes")
            return message

        await self._app(scope, counted if scope["type"] == "http" else receive, send)
