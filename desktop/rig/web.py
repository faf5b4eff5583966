"""A loopback web server for browsers and for the gallery."""

from __future__ import annotations

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self
from urllib.parse import urlsplit

from rig.programs import wait_until


class Site:
    """`pages` maps a path to its body, a status, or a path to redirect to. A page may report back with a POST."""

    def __init__(self, pages: dict[str, bytes | int | str]) -> None:
        self.pages = pages
        self.requests: list[str] = []
        # Paths that are refused unless the referrer is on this site.
        self.guarded: set[str] = set()
        # Cleared, it holds every answer back.
        self.is_open = threading.Event()
        self.is_open.set()
        self._reports: list[dict[str, Any]] = []
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                path = urlsplit(self.path).path
                site.requests.append(path)
                site.is_open.wait()
                is_refused = path in site.guarded and not self.headers.get("Referer", "").startswith(site.url)
                page = 403 if is_refused else site.pages.get(path, 404)
                body = page if isinstance(page, bytes) else b"<html>No.</html>"
                self.send_response(302 if isinstance(page, str) else page if isinstance(page, int) else 200)
                self.send_header(
                    "Location" if isinstance(page, str) else "Server", page if isinstance(page, str) else "test"
                )
                self.send_header("Content-Type", "image/png" if path.endswith(".png") else "text/html")
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                with suppress(OSError):
                    self.wfile.write(body if self.command == "GET" else b"")

            def do_HEAD(self) -> None:
                self.do_GET()

            def do_POST(self) -> None:
                site._reports.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                self.send_response(204)
                self.end_headers()

            def log_message(self, format: str, *args: Any) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.is_open.set()
        self._server.shutdown()
        self._server.server_close()

    def next_report(self, timeout: float = 30) -> dict[str, Any]:
        wait_until(lambda: self._reports, "the page to report", timeout)
        return self._reports.pop(0)
