"""What a tab's handler is given, and what it may return."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mailkit.objects.setup.manager import Manager
from mailkit.web.pages import Request


@dataclass(frozen=True)
class Visit:
    request: Request
    manager: Manager  # for a POST, bound to the revision that the form showed
    refill: bool = False  # the form was refused, so it is shown again with what was typed

    @property
    def name(self) -> str:
        return self.request.get("name")


@dataclass(frozen=True)
class Page:
    template: str
    values: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Done:
    """Go to `location`, and say there what happened."""

    location: str
    message: str = ""
    notes: list[str] = field(default_factory=list)
