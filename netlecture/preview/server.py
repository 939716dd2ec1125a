"""Serves a session to the browser, on this machine only."""

import asyncio
import re
import sys
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import NamedTuple

import msgspec

from netlecture.core.catalog import Source
from netlecture.course import Course
from netlecture.errors import InputError
from netlecture.pipeline.pool import Pool
from netlecture.preview.session import Session

_LOOPBACK = "127.0.0.1"
_PAGE = Path(__file__).with_name("page.html")
_WORKERS = 2
"""One films while the other checks."""


class _Reply(NamedTuple):
    content: bytes
    kind: str


async def serve(
    load: Callable[[], tuple[Course, Source]], port: int, tell: Callable[[str], None]
) -> None:
    """Runs until it is cancelled."""
    with Pool(_WORKERS) as pool:
        session = Session(load, pool, tell)
        with _server(session, port) as server:
            Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
            tell(f"Open http://{_LOOPBACK}:{server.server_port}/ and edit. Ctrl-C stops.")
            try:
                await session.follow_edits()
            finally:
                server.shutdown()


async def _reply_to(request: str, session: Session) -> _Reply | None:
    numbers = [int(digits) for digits in re.findall(r"\b\d{1,9}\b", request)]
    match re.sub(r"\b\d{1,9}\b", "N", request):
        case "GET /":
            return _Reply(_PAGE.read_bytes(), "text/html; charset=utf-8")
        case "GET /view":
            return _Reply(msgspec.json.encode(session.view), "application/json")
        case "GET /view?after=N":
            view = await session.view_after(*numbers)
            return _Reply(msgspec.json.encode(view), "application/json")
        case "GET /clips/N/N" if clip := await session.clip(*numbers):
            return _Reply(clip, "video/mp4")
        case "PUT /shown/N":
            session.select(*numbers)
            return _Reply(b"", "text/plain")
    return None


def _server(session: Session, port: int) -> ThreadingHTTPServer:
    loop = asyncio.get_running_loop()

    class Handler(BaseHTTPRequestHandler):
        def answer(self) -> None:
            # Another site could have its own name resolve to this machine, and read the lesson.
            if self.headers.get("Host", "").partition(":")[0] not in (_LOOPBACK, "localhost"):
                self.send_error(HTTPStatus.FORBIDDEN)
                return
            with suppress(ConnectionError, CancelledError):
                request = _reply_to(f"{self.command} {self.path}", session)
                if reply := asyncio.run_coroutine_threadsafe(request, loop).result():
                    self.send_response(HTTPStatus.OK)
                    self.send_header("Content-Type", reply.kind)
                    self.send_header("Cache-Control", "no-store")
                    self.end_headers()
                    self.wfile.write(reply.content)
                else:
                    self.send_error(HTTPStatus.NOT_FOUND)

        do_GET = do_PUT = answer

        def log_message(self, format: str, *arguments: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        # On Windows, this would let it share a port that another program is serving.
        allow_reuse_address = sys.platform != "win32"

    try:
        return Server((_LOOPBACK, port), Handler)
    except OSError as error:
        raise InputError(f"--port {port}: {error.strerror}") from None
