"""Calls to Gmail: built by Google's client library, then batched, paced and, where that is safe, retried."""

import base64
import io
import json
import random
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from mailkit.backends.gmail import quota
from mailkit.backends.gmail.refusals import Refusal
from mailkit.backends.gmail.tokens import Tokens
from mailkit.backends.gmail.wire import NoAnswer, Wire, checked_url
from mailkit.errors import AuthError, MailError, Unreachable
from mailkit.settings.schema import AccountSettings

Json = dict[str, Any]

_ROOT = "https://gmail.googleapis.com/"
_BATCH = 60  # Google allows 100 and advises about 50. This fits a page of 50 and what goes with it
_LARGEST_INLINE = 5 * 2**20
_PACE_WAITS = (1, 2, 4, 8, 16, 32)  # together they outlast a minute's quota that another program used up
_OUTAGE_WAITS = (0, 1, 2)


@dataclass(frozen=True, slots=True)
class Call:
    method: str  # below "gmail.users."
    arguments: Mapping[str, object] = field(default_factory=dict, repr=False)

    @property
    def repeatable(self) -> bool:
        """Whether doing it twice is the same as doing it once."""
        return not self.method.endswith((".send", ".create"))


def decoded(data: str) -> bytes:
    return base64.urlsafe_b64decode(data + "==")


def carrying(raw: bytes, thread_id: str = "") -> tuple[Json, Json]:
    """A Message resource, and further arguments for its call, that between them hold `raw`."""
    message = {"threadId": thread_id} if thread_id else {}
    if len(raw) <= _LARGEST_INLINE:
        return message | {"raw": base64.urlsafe_b64encode(raw).decode()}, {}
    from googleapiclient.http import MediaIoBaseUpload

    return message, {"media_body": MediaIoBaseUpload(io.BytesIO(raw), "message/rfc822")}


def _canonical(address: str) -> str:
    name, _, domain = address.lower().rpartition("@")
    return f"{name.replace('.', '')}@gmail.com" if domain in ("gmail.com", "googlemail.com") else address.lower()


@lru_cache(8)
def _service(root: str) -> Any:
    from googleapiclient.discovery import build_from_document
    from googleapiclient.discovery_cache import get_static_doc

    # The api_endpoint option would leave batches and uploads going to Google.
    document = json.loads(get_static_doc("gmail", "v1")) | {"rootUrl": root, "mtlsRootUrl": root}
    return build_from_document(document, http=object())  # each request is given its transport when it runs


@lru_cache(64)
def _resource(root: str, path: str) -> Any:
    """Kept, because the library builds all of a resource's methods each time that it is named."""
    parent, _, name = path.rpartition(".")
    return getattr(_resource(root, parent) if parent else _service(root), name)()


class _Http:
    """What the client library takes for an `httplib2.Http`. It shows no credentials, so none is put in a batch."""

    def __init__(self, wire: Wire, token: str) -> None:
        self._wire, self._token = wire, token

    def request(
        self, uri: str, method: str = "GET", body: bytes | str | None = None, headers: Mapping[str, str] = {}
    ) -> tuple[Any, bytes]:
        from httplib2 import Response

        own = {"authorization": f"Bearer {self._token}", "user-agent": "mailkit (gzip)"}  # or Google sends no gzip
        answer = self._wire.exchange(method, uri, {**headers, **own}, body)
        return Response({**answer.headers, "status": answer.status}), answer.data


class Api:
    def __init__(self, settings: AccountSettings, tokens: Tokens) -> None:
        self._settings, self._tokens = settings, tokens
        self._root = checked_url(settings.api_url or _ROOT, "'api_url'").rstrip("/") + "/"
        self._wire = Wire(settings)
        self._owner_is_known = False
        self.mailbox = f"{self._root} {_canonical(settings.email)}"

    def one(self, call: Call) -> Json:
        return self.all([call])[0]

    def all(self, calls: Sequence[Call]) -> list[Json]:
        """The replies in order. Raises the first failure."""
        replies = {}
        for index, reply in self.each(calls):
            if isinstance(reply, MailError):
                raise reply
            replies[index] = reply
        return [replies[index] for index in range(len(calls))]

    def each(self, calls: Sequence[Call]) -> Iterator[tuple[int, Json | MailError]]:
        """Each call's index and outcome, as they come. Raises when none of the rest can be made."""
        if calls:
            self.check_owner()
        for index, outcome in self._outcomes(calls):
            yield index, self.explained(outcome) if isinstance(outcome, Refusal) else outcome

    def once(self, call: Call) -> Json | Refusal:
        """One attempt, without any backing off. Only `NoAnswer` leaves it open whether Gmail acted."""
        quota.pacer_for(self.mailbox).admit([quota.units(call.method)])
        return self._exchange([call])[0]

    def explained(self, refusal: Refusal) -> MailError:
        if refusal.kind in ("token", "scope"):
            self.close()
        return refusal.error(self._tokens.how_to_sign_in)

    def check_owner(self) -> None:
        """Refuse a token for another mailbox, which would be read, changed and sent from under this one's name."""
        if self._owner_is_known:
            return
        [(_, profile)] = self._outcomes([Call("getProfile")])
        if isinstance(profile, Refusal):
            raise self.explained(profile)
        if _canonical(owner := profile.get("emailAddress", "")) not in map(_canonical, self._settings.addresses):
            self._tokens.forget()
            raise AuthError(
                f"The Google sign-in is for {owner!r}, but the account is {self._settings.email!r}. Sign in as that "
                f"address, or if both name one mailbox, list the other under 'aliases'. {self._tokens.how_to_sign_in}"
            )
        self._owner_is_known = True

    def close(self) -> None:
        self._owner_is_known = False
        self._tokens.forget()
        self._wire.close()

    def _outcomes(self, calls: Sequence[Call]) -> Iterator[tuple[int, Json | Refusal]]:
        costs = [quota.units(call.method, call.arguments.get("format")) for call in calls]
        waiting, pace_waits, outage_waits = list(range(len(calls))), iter(_PACE_WAITS), iter(_OUTAGE_WAITS)
        while waiting:
            batch = waiting[: quota.pacer_for(self.mailbox).admit([costs[index] for index in waiting[:_BATCH]])]
            try:
                outcomes = self._exchange([calls[index] for index in batch])
            except NoAnswer as error:
                repeatable = error.dropped and all(calls[index].repeatable for index in batch)
                if not (repeatable and _backed_off(outage_waits)):
                    raise
                continue
            again: dict[int, Refusal] = {}
            for index, outcome in zip(batch, outcomes, strict=True):
                kind = outcome.kind if isinstance(outcome, Refusal) else None
                if isinstance(outcome, Refusal) and (kind == "pace" or (kind == "outage" and calls[index].repeatable)):
                    again[index] = outcome
                else:
                    yield index, outcome
            if len(again) < len(batch):
                pace_waits, outage_waits = iter(_PACE_WAITS), iter(_OUTAGE_WAITS)
            if any(refusal.kind == "pace" for refusal in again.values()):
                if not _backed_off(pace_waits):
                    raise quota.OutOfQuota(60)
            elif again and not _backed_off(outage_waits):
                yield from again.items()
                again, outage_waits = {}, iter(_OUTAGE_WAITS)
            waiting[: len(batch)] = again

    def _exchange(self, calls: Sequence[Call]) -> list[Json | Refusal]:
        """One HTTP request. What is refused for its token was not acted on, and goes once more with a new one."""
        outcomes = self._request(calls, token := self._token())
        if refused := [index for index, it in enumerate(outcomes) if isinstance(it, Refusal) and it.kind == "token"]:
            repeated = self._request([calls[index] for index in refused], self._token(refused=token))
            for index, outcome in zip(refused, repeated, strict=True):
                outcomes[index] = outcome
        return outcomes

    def _token(self, refused: str | None = None) -> str:
        try:
            return self._tokens.current(self._wire, refused)
        except NoAnswer as error:  # from the sign-in service: Gmail itself was not asked
            raise Unreachable(f"{error} Try again.") from None
        except AuthError:
            self._owner_is_known = False
            raise

    def _request(self, calls: Sequence[Call], token: str) -> list[Json | Refusal]:
        from googleapiclient.errors import BatchError, HttpError

        outcomes: list[Json | Refusal] = []

        def collect(_: str, reply: object, error: Any) -> None:
            if not (error or isinstance(reply, dict)):
                raise ValueError
            outcomes.append(Refusal.parse(error.resp.status, error.content) if error else reply)  # type: ignore[arg-type]

        http, built = _Http(self._wire, token), [self._built(call) for call in calls]
        try:
            if len(built) == 1:
                collect("", built[0].execute(http=http) or {}, None)
            else:
                batch = _service(self._root).new_batch_http_request(collect)
                for request in built:
                    batch.add(request)
                batch.execute(http=http)
        except (BatchError, KeyError, ValueError, IndexError):
            raise NoAnswer("The reply was not Gmail's. Check the network's proxy, and 'api_url'.") from None
        except HttpError as error:
            return [Refusal.parse(error.resp.status, error.content)] * len(calls)
        return outcomes

    def _built(self, call: Call) -> Any:
        path, _, name = f"users.{call.method}".rpartition(".")
        return getattr(_resource(self._root, path), name)(userId="me", prettyPrint=False, **call.arguments)


def _backed_off(waits: Iterator[int]) -> bool:
    """Sleep for the next of `waits`. False if there is none, or no time for it."""
    if (wait := next(waits, None)) is None or (wait and not quota.can_wait(wait * 1.25)):
        return False
    time.sleep(wait * random.uniform(1, 1.25))
    return True
