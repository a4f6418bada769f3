"""What Gmail's error replies mean, and what to do about each."""

import json
from dataclasses import dataclass
from typing import Literal

from mailkit.errors import AuthError, InvalidInput, MailError, NotFound, PermissionDenied, TooLarge, Unreachable

Kind = Literal["pace", "outage", "token", "scope", "final"]

_PACE = {"rateLimitExceeded", "userRateLimitExceeded"}
_SCOPE = {"insufficientPermissions", "ACCESS_TOKEN_SCOPE_INSUFFICIENT"}


@dataclass(frozen=True, slots=True)
class Refusal:
    status: int
    reason: str
    message: str

    @classmethod
    def parse(cls, status: int, content: bytes) -> "Refusal":
        try:
            error = json.loads(content)["error"]
            reasons = [it["reason"] for it in (*error.get("errors", ()), *error.get("details", ())) if "reason" in it]
            return cls(status, next(iter(reasons), ""), " ".join(error.get("message", "").split())[:300])
        except (ValueError, KeyError, TypeError, AttributeError):
            return cls(status, "", "")

    @property
    def kind(self) -> Kind:
        if self.status == 401:
            return "token"
        if self.reason in _SCOPE:
            return "scope"
        if self.status == 429 or self.reason in _PACE:
            # Sending and bandwidth limits name a time, which may be hours away.
            return "final" if "retry after" in self.message.lower() else "pace"
        return "final" if 400 <= self.status < 499 and self.status != 408 else "outage"

    def error(self, how_to_sign_in: str) -> MailError:
        said = f"{self.status} {self.message.rstrip('.')}".strip()
        if self.kind == "token":
            return AuthError(f"Gmail does not accept this account's token. {how_to_sign_in}")
        if self.kind == "scope":
            return AuthError(f"The Gmail sign-in lacks the scope that this needs. {how_to_sign_in}")
        if self.kind == "outage":
            return Unreachable(f"Gmail is having trouble ({said}). Try again later.")
        if self.status == 429 or self.reason in (*_PACE, "dailyLimitExceeded"):
            return Unreachable(f"A Gmail limit was reached ({said}). Try again later.")
        if self.reason == "accessNotConfigured":
            return AuthError("The Gmail API is off in your Google Cloud project. Enable it under APIs & Services.")
        if self.reason == "domainPolicy":
            return PermissionDenied(f"The domain's administrator does not allow this app to use Gmail ({said}).")
        kinds = {403: PermissionDenied, 404: NotFound, 413: TooLarge}
        return kinds.get(self.status, InvalidInput)(f"Gmail refused the request ({said}).")
