"""Large replies, which FastAPI would check and encode on the event loop."""

from collections.abc import AsyncIterable

from fastapi import Response
from fastapi.responses import StreamingResponse
from msgspec import json

from polyana.offload.threads import in_thread

JSON = "application/json"


async def large_json(content: object) -> Response:
    """Encodes `content` in a thread. No model filters it, so it must hold no secret."""
    return Response(await in_thread(json.encode, content), media_type=JSON)


def streamed_json(head: dict[str, object], key: str, items: AsyncIterable[object]) -> Response:
    """The object `head`, with a list under `key` of which one item at a time is in memory."""

    async def parts() -> AsyncIterable[bytes]:
        yield json.encode({**head, key: []}).removesuffix(b"]}")
        separator = b""
        async for item in items:
            yield separator + await in_thread(json.encode, item)
            separator = b","
        yield b"]}"

    return StreamingResponse(parts(), media_type=JSON)
