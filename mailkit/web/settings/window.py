"""Which handler answers which page, and when the window counts as closed."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from mailkit.deadline import time_limit
from mailkit.errors import MailError
from mailkit.objects.setup.manager import Manager
from mailkit.settings.textfile import EditConflict, TextFile
from mailkit.web.pages import Request, Response, notice, redirect, render
from mailkit.web.server import LocalServer
from mailkit.web.settings import accounts, activity, permissions, providers
from mailkit.web.settings.signin import SignIns
from mailkit.web.settings.views import Done, Page, Visit

IDLE_SECONDS = 900
_PAGE_SECONDS = 180
_TEMPLATES = Path(__file__).parent / "templates"
_FILES = {"settings.css": "text/css", "settings.js": "text/javascript"}
_TABS = {
    "": "Accounts",
    "permissions": "Permissions",
    "providers": "Providers",
    "doctor": "Doctor",
    "activity": "Activity",
}

Handler = Callable[[Visit], Page | Done | Response]


class _Route(NamedTuple):
    tab: str
    get: Handler
    post: Handler | None = None
    fallback: Handler | None = None  # shown with the error when `get` fails
    edits: bool = True  # whether `post` changes the config, and so must come from a page of its present revision


def open_window(config: Path, *, port: int = 0, idle_seconds: float = IDLE_SECONDS) -> LocalServer:
    return LocalServer(Window(config).answer, port=port, idle_seconds=idle_seconds, scripts=True)


class Window:
    def __init__(self, config: Path) -> None:
        self._config, sign_ins = config, SignIns()
        self._open_pages: set[str] = set()
        self._news = Done("")
        self._routes = {
            "": _Route("", accounts.overview),
            "start": _Route("", accounts.choose_provider),
            "add": _Route("", accounts.new_form, accounts.add, accounts.choose_provider),
            "account": _Route("", accounts.edit_form, accounts.save, accounts.overview),
            "remove": _Route("", accounts.confirm_removal, accounts.remove, accounts.overview),
            "signin": _Route("", sign_ins.show, sign_ins.start, accounts.overview, edits=False),
            "signin-progress": _Route("", sign_ins.progress),
            "permissions": _Route("permissions", permissions.grid, permissions.save),
            "providers": _Route("providers", providers.form, providers.save),
            "doctor": _Route("doctor", activity.doctor, activity.doctor, edits=False),
            "activity": _Route("activity", activity.history, activity.undo, edits=False),
            "release": _Route("activity", activity.confirm_release, activity.release, activity.history, edits=False),
        }

    def answer(self, request: Request) -> Response:
        if request.path in _FILES:
            return Response((_TEMPLATES / request.path).read_text("utf-8"), content_type=_FILES[request.path])
        if (request.method, request.path) == ("POST", "left"):
            # A browser leaves a page only after it has got the next, so none is open only once the last tab is closed.
            self._open_pages.discard(request.get("page"))
            return Response(last=not self._open_pages)
        if (request.method, request.path) == ("POST", "close"):
            self._open_pages.clear()
            return replace(notice("Closed", "The settings window has stopped. You can close this tab."), last=True)
        if not (route := self._routes.get(request.path)):
            return self._finish("", Page("frame.html"), "", MailError("There is no such page."), HTTPStatus.NOT_FOUND)
        with time_limit(_PAGE_SECONDS):
            return self._follow(route, request)

    def _follow(self, route: _Route, request: Request) -> Response:
        """When a handler fails, the next shows its error: the form again, then the page before it."""
        posted = route.post is not None and request.method == "POST"
        error: MailError | None = None
        revision = ""
        for handler in filter(None, (route.post if posted else None, route.get, route.fallback)):
            acting = posted and error is None
            refill = posted and not acting and not isinstance(error, EditConflict)
            try:
                # Read before the page's values, so that an edit in between makes the page stale and not the reverse.
                revision = request.get("revision") if acting or refill else TextFile(self._config).revision
                manager = Manager(self._config, revision if acting and route.edits else None)
                result = handler(Visit(request, manager, refill))
            except MailError as failure:
                error = error or failure
            else:
                return self._finish(route.tab, result, revision, error)
        return self._finish(route.tab, Page("frame.html"), revision, error)

    def _finish(
        self,
        tab: str,
        result: Page | Done | Response,
        revision: str,
        error: MailError | None,
        status: int | None = None,
    ) -> Response:
        if isinstance(result, Response):
            return result
        if isinstance(result, Done):
            self._news = result
            return redirect(result.location)
        news, self._news = self._news, Done("")
        self._open_pages.add(page := secrets.token_hex(8))
        frame = {"tabs": _TABS, "tab": tab, "page": page, "revision": revision, "news": news, "error": error}
        values = {**frame, "config": self._config, **result.values}
        return render(
            _TEMPLATES / result.template, values, status or (HTTPStatus.BAD_REQUEST if error else HTTPStatus.OK)
        )
