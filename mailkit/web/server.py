"""A web server on loopback that answers one browser: the first to bring its single-use secret.

That browser is moved to a random folder and given a cookie for it, and needs both from then on. The folder is
there because browsers share cookies among all ports of a host.
"""

import hmac
import logging
import secrets
import socketserver
import threading
import time
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Self
from urllib.parse import parse_qs, quote, unquote

from mailkit.errors import MailError
from mailkit.web.browser import open_browser
from mailkit.web.pages import TEMPLATES, Request, Response, notice, redirect

MAX_FORM_BYTES = 1_000_000
_LINGER_SECONDS = 2  # for the last page's stylesheet
_POLICY = "default-src 'none'; style-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # with "no-referrer", browsers blank the Origin of our own forms
    "Cache-Control": "no-store",
}


class LocalServer:
    """Serves `handle` in the background, one request at a time, until stopped or unused for `idle_seconds`.

    Pages load nothing but the stylesheet, and with `scripts` their own script files. Only a POST may change anything.
    """

    def __init__(
        self, handle: Callable[[Request], Response], *, idle_seconds: float = 900, port: int = 0, scripts: bool = False
    ) -> None:
        self._policy = _POLICY + "; script-src 'self'; connect-src 'self'" * scripts
        self._handle, self._idle_seconds = handle, idle_seconds
        self._secret, self._folder, self._cookie = (secrets.token_urlsafe(32) for _ in range(3))
        self._lock = threading.Lock()
        self._stopping, self._stopped = threading.Event(), threading.Event()
        self._stop_at = time.monotonic() + idle_seconds
        self.visited = threading.Event()
        """Set once the secret has been used."""
        try:
            self._listener = _Listener(("127.0.0.1", port), _Handler)
        except (OSError, OverflowError) as error:
            raise MailError(f"Cannot serve a page on this machine's port {port}: {error}.") from error
        self._listener.site = self
        self._host = f"127.0.0.1:{self._listener.server_address[1]}"
        threading.Thread(target=self._serve, name="mailkit-web", daemon=True).start()

    @property
    def url(self) -> str:
        """The address to open. It works once, and is for the person's eyes only."""
        return f"http://{self._host}/{self._secret}"

    def open_browser(self) -> bool:
        """False when this machine has no browser to open."""
        return open_browser(self.url, self.visited)

    def wait(self, timeout: float | None = None) -> bool:
        """Block until it has stopped. False if `timeout` passed first."""
        return self._stopped.wait(timeout)

    def stop(self) -> None:
        self._stopping.set()
        self._stopped.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def _serve(self) -> None:
        with self._listener:
            # A page that is slow to make is not idleness.
            while not self._stopping.is_set() and (self._lock.locked() or time.monotonic() < self._stop_at):
                self._listener.handle_request()
        self._stopping.set()
        self._stopped.set()

    def _answer(self, asked: "_Handler") -> tuple[Response, dict[str, str]]:
        target, _, query = asked.path.partition("?")
        folder, _, path = target.removeprefix("/").partition("/")
        origin, posted = asked.headers["Origin"], asked.command == "POST"
        # Another Host is a name rebound to loopback, and another Origin is a form on some other site.
        if asked.headers.get_all("Host") != [self._host] or ((posted or origin) and origin != f"http://{self._host}"):
            return _refusal("This request did not come from mailkit's own page."), {}
        if target == "/style.css":
            return Response((TEMPLATES / "style.css").read_text("utf-8"), content_type="text/css"), {}
        if not posted and _same(folder, self._secret):
            return self._admit()
        cookies = (cookie.strip() for cookie in asked.headers.get("Cookie", "").split(";"))
        if not (_same(folder, self._folder) and any(_same(cookie, f"mailkit={self._cookie}") for cookie in cookies)):
            return _refusal("This page belongs to the browser window that mailkit opened."), {}
        if posted:
            length = asked.headers.get("Content-Length", "")
            if not (length.isdecimal() and len(length) < 10 and int(length) <= MAX_FORM_BYTES):
                text = f"A form takes at most {MAX_FORM_BYTES:,} bytes. Nothing was changed."
                return notice("Too large", text, HTTPStatus.REQUEST_ENTITY_TOO_LARGE), {}
            if len(form := asked.rfile.read(int(length))) < int(length):
                return notice("Cut short", "The form did not arrive whole.", HTTPStatus.BAD_REQUEST), {}
            query = form.decode(errors="replace")
        return self._run(Request(asked.command, unquote(path), parse_qs(query, keep_blank_values=True))), {}

    def _admit(self) -> tuple[Response, dict[str, str]]:
        with self._lock:
            if self.visited.is_set():
                return _refusal("This link works once, and it has been used. Go back to the tab that it opened."), {}
            self.visited.set()
        return redirect(), {"Set-Cookie": f"mailkit={self._cookie}; Path=/{self._folder}/; HttpOnly; SameSite=Lax"}

    def _run(self, request: Request) -> Response:
        with self._lock:
            if self._stopping.is_set():
                return notice("Closed", "This page has been closed.", HTTPStatus.GONE)
            try:
                response = self._handle(request)
            except MailError as error:
                response = notice("That did not work", str(error), HTTPStatus.BAD_REQUEST)
            except Exception as error:
                logging.getLogger(__name__).error("A page failed with %s", type(error).__name__)
                text = f"mailkit hit a fault ({type(error).__name__})."
                response = notice("That did not work", text, HTTPStatus.INTERNAL_SERVER_ERROR)
            self._stop_at = time.monotonic() + (_LINGER_SECONDS if response.last else self._idle_seconds)
            return response


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())


def _refusal(text: str) -> Response:
    return notice("Not allowed", text, HTTPStatus.FORBIDDEN)


class _Listener(socketserver.ThreadingTCPServer):
    site: LocalServer
    daemon_threads = True
    timeout = 0.1

    def handle_error(self, request: object, client_address: object) -> None:
        """Browsers hang up all the time."""


class _Handler(BaseHTTPRequestHandler):
    server: _Listener
    timeout = 30

    def do_GET(self) -> None:
        site = self.server.site
        response, headers = site._answer(self)
        body = response.body.encode(errors="replace")
        headers |= {"Content-Type": f"{response.content_type}; charset=utf-8", "Content-Length": str(len(body))}
        headers["Content-Security-Policy"] = site._policy
        if response.location is not None:
            headers["Location"] = f"/{site._folder}/{quote(response.location, safe='/?=&%#+')}"
        self.send_response_only(response.status)
        for name, value in (_HEADERS | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
        # Hanging up on a form that is still arriving would reset the connection, and lose the refusal.
        while response.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE and self.rfile.read(2**16):
            pass

    do_POST = do_GET

    def log_message(self, format: str, *args: object) -> None:
        """Addresses hold secrets."""
