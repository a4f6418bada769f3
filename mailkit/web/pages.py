"""What a page is asked, and what it answers. Templates escape everything that is put into them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from http import HTTPStatus
from pathlib import Path

import jinja2

TEMPLATES = Path(__file__).parent / "templates"


@dataclass(frozen=True)
class Request:
    """A request that has passed the server's guards."""

    method: str  # "GET" or "POST"
    path: str  # below the session's own folder, without a leading slash: "" is the first page
    fields: Mapping[str, list[str]] = field(repr=False)  # the query of a GET, the form of a POST

    def get(self, name: str, default: str = "") -> str:
        return self.fields.get(name, [default])[-1]

    def all(self, name: str) -> list[str]:
        return list(self.fields.get(name, ()))


@dataclass(frozen=True)
class Response:
    body: str = ""
    status: int = HTTPStatus.OK
    content_type: str = "text/html"
    location: str | None = None  # like `Request.path`
    last: bool = False  # stop the server once the browser has had time to show this


def render(template: Path, values: Mapping[str, object], status: int = HTTPStatus.OK) -> Response:
    """Fill a template, which may extend "base.html". Its links and form actions are relative, like `Request.path`."""
    return Response(_environment(template.parent).get_template(template.name).render(values), status)


def notice(title: str, text: str, status: int = HTTPStatus.OK) -> Response:
    """A page that says one thing."""
    return render(TEMPLATES / "notice.html", {"title": title, "text": text}, status)


def redirect(path: str = "") -> Response:
    return Response(status=HTTPStatus.SEE_OTHER, location=path)


@cache
def _environment(folder: Path) -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader([folder, TEMPLATES]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
