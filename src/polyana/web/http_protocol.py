"""A limit on the size of a request's headers, which httptools would keep however long they grow."""

from uvicorn.protocols.http.auto import AutoHTTPProtocol

LARGEST_HEAD = 64 * 1024


class HttpProtocol(AutoHTTPProtocol):  # type: ignore[valid-type,misc]
    """httptools calls the two `on_` methods. Where it is missing, h11 has a limit of its own."""

    _head_bytes: int | None = None

    def on_message_begin(self) -> None:
        self._head_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def data_received(self, data: bytes) -> None:
        is_in_head = self._head_bytes is not None
        super().data_received(data)
        if is_in_head and self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > LARGEST_HEAD and not self.transport.is_closing():
                self.send_400_response(f"A request's headers are at most {LARGEST_HEAD} bytes.")
