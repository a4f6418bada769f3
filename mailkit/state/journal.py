"""The send journal: salted hashes, times and states, and never a subject, body or address."""

import hashlib
import hmac
import secrets
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Literal, Self

from mailkit.state.journal_database import Database, JournalError

State = Literal["sending", "sent", "failed", "unknown", "released"]
SentCopy = Literal["saved", "by provider", "off", "failed", "unknown"]
Reason = Literal["same id", "same key", "key reused", "same content", "dropped repeat", "daily limit"]

DAY = 24 * 3600
# Each is a version. The SQL here is what SQLite and PostgreSQL have in common.
_MIGRATIONS = [
    [
        # Keys and indexes hold second copies of what matters, which lets SQLite notice a changed byte.
        "CREATE TABLE mailkit_journal (salt TEXT PRIMARY KEY, version INTEGER NOT NULL, sends BIGINT NOT NULL)",
        """CREATE TABLE mailkit_sends (
            id TEXT PRIMARY KEY, number BIGINT NOT NULL UNIQUE, at DOUBLE PRECISION NOT NULL,
            account TEXT NOT NULL, sender TEXT NOT NULL, route TEXT NOT NULL,
            content TEXT NOT NULL, gist TEXT, key TEXT,
            state TEXT NOT NULL CHECK (state IN ('sending', 'sent', 'failed', 'unknown', 'released')),
            copy TEXT NOT NULL)""",
        "CREATE INDEX mailkit_sends_by_time ON mailkit_sends (account, at)",
        "CREATE INDEX mailkit_sends_by_content ON mailkit_sends (content)",
        "CREATE INDEX mailkit_sends_by_key ON mailkit_sends (key)",
    ],
    # What a retry needs to file the Sent copy that a crash has left out.
    ["ALTER TABLE mailkit_sends ADD COLUMN heading TEXT", "ALTER TABLE mailkit_sends ADD COLUMN dated BIGINT"],
]


@dataclass(frozen=True)
class Intent:
    """A send that is about to be tried. Only its id and date are stored as they are."""

    id: str
    sender: str
    content: str
    key: str | None = None
    daily_limit: int = 100
    gist: str | None = None  # what a provider that drops repeats compares
    repeat_window: float = 0  # and for how many seconds
    heading: str | None = None  # stands for what a copy shows beyond `content`, such as who was in Bcc
    dated: int | None = None  # its Date header


@dataclass(frozen=True)
class Entry:
    id: str
    at: float
    state: State
    copy: SentCopy = "unknown"
    keyed: bool = False
    dated: int | None = None

    @property
    def may_lack_copy(self) -> bool:
        return self.state == "sent" and self.copy in ("unknown", "failed")


@dataclass(frozen=True)
class Obstacle:
    """Why an intent may not go ahead, and the earlier send that is the cause."""

    reason: Reason
    entry: Entry


class Journal:
    """One address's part of the journal, for one thread. Its methods raise `JournalError`.

    `route` stands for the servers that this account uses. `aliases` are its other addresses.
    """

    def __init__(self, database: Database, address: str, aliases: Collection[str] = (), route: str = "") -> None:
        self._database, self._address, self._aliases, self._route = database, address.lower(), aliases, route
        self._salt = b""
        self._held = ExitStack()
        self._claims: set[str] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        """From here on, a claim that was not settled counts as unknown."""
        self._held.close()
        self._database.close()

    def obstacle(self, intent: Intent) -> Obstacle | None:
        """What would stop a claim at this moment."""
        with self._transaction():
            return self._obstacle(intent, self._database.now())

    def claim(self, intent: Intent) -> Entry | Obstacle:
        """Record the attempt durably, unless something stands in its way."""
        database = self._database
        with self._transaction(verify=True) as count:
            if database.run("SELECT COUNT(*) FROM mailkit_sends")[0][0] != count:
                raise database.damaged("entries are missing")
            now = database.now()
            if obstacle := self._obstacle(intent, now):
                return obstacle
            self._held.enter_context(database.hold(_token(intent.id)))
            self._claims.add(intent.id)
            private = (self._address, intent.sender.lower(), self._route, intent.content, intent.gist, intent.key)
            database.run(
                "INSERT INTO mailkit_sends VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 'sending', 'unknown', ?, ?)",
                (intent.id, count + 1, now, *map(self._hash, private), self._hash(intent.heading), intent.dated),
            )
            database.run("UPDATE mailkit_journal SET sends = ?", [count + 1])
        return Entry(intent.id, now, "sending", keyed=intent.key is not None)

    def take_over(self, id: str, retry: Intent | None = None) -> Entry | None:
        """Become the only one who sees to the Sent copy of an accepted send, if it may lack one.

        None if it has one, went by another route, or is still in its sender's hands, or if `retry` would not give
        the same copy.
        """
        condition, values = "id = ? AND route = ?", [id, self._hash(self._route)]
        if retry:
            condition += " AND content = ? AND heading = ?"
            values += [self._hash(retry.content), self._hash(retry.heading)]
        with self._transaction():
            found = [entry for entry in self._select(condition, values, 1) if entry.may_lack_copy]
            if not found or self._database.is_held(_token(id)):
                return None
            self._held.enter_context(self._database.hold(_token(id)))
            return found[0]

    def has_claimed(self, id: str) -> bool:
        """Whether this object made the claim, or was about to commit it."""
        return id in self._claims

    def settle(self, id: str, state: State, copy: SentCopy = "unknown") -> None:
        """Record an outcome. Proof that a message was sent outranks all else, and is never taken back."""
        with self._transaction():
            self._database.run(
                "UPDATE mailkit_sends SET state = ?, copy = ? WHERE id = ? AND (state = 'sending' OR ? = 'sent')",
                (state, copy, id, state),
            )

    def release(self, id: str) -> bool:
        """Free the claim of a send whose outcome is unknown. False for any other."""
        with self._transaction():
            if released := any(entry.state == "unknown" for entry in self._own("id = ?", [id], 1)):
                self._database.run("UPDATE mailkit_sends SET state = 'released' WHERE id = ?", [id])
            return released

    def entry(self, id: str) -> Entry | None:
        with self._transaction():
            return next(iter(self._own("id = ?", [id], 1)), None)

    def entries(self, limit: int, *, unsettled: bool = False) -> list[Entry]:
        """Newest first."""
        with self._transaction():
            return self._own("state IN ('sending', 'unknown')" if unsettled else "1 = 1", [], limit)

    def filed(self, limit: int) -> list[Entry]:
        """The newest sends by this route that have a copy in Sent."""
        with self._transaction():
            return self._own("route = ? AND copy IN ('saved', 'by provider')", [self._hash(self._route)], limit)

    def _obstacle(self, intent: Intent, now: float) -> Obstacle | None:
        account, content, key = self._hash(self._address), self._hash(intent.content), self._hash(intent.key)
        # An entry from the future counts as recent: setting the clock back frees nothing.
        since = now - DAY
        claimed = "state NOT IN ('failed', 'released')"
        rules: list[tuple[Reason, str, Sequence[object]]] = []
        if key is None:
            rules.append(
                ("same content", f"{claimed} AND content = ? AND (state != 'sent' OR at > ?)", (content, since))
            )
        else:
            rules += [
                ("same key", f"{claimed} AND key = ? AND content = ?", (key, content)),
                ("key reused", f"{claimed} AND key = ?", (key,)),
                # Soon after an unknown outcome, a new key is more likely a retry than a repeat on purpose.
                ("same content", "state IN ('sending', 'unknown') AND content = ? AND at > ?", (content, since)),
            ]
        if intent.gist is not None:
            repeat = self._hash(intent.gist), now - intent.repeat_window
            rules.append(("dropped repeat", "state != 'failed' AND gist = ? AND at > ?", repeat))
        ours = account, self._hash(intent.sender.lower())
        for reason, condition, values in rules:
            if found := self._select(f"(account = ? OR sender = ?) AND {condition}", (*ours, *values), 1):
                return Obstacle(reason, found[0])
        if found := self._select("id = ?", [intent.id], 1):
            return Obstacle("same id", found[0])
        counted = self._database.run(
            "SELECT id, at FROM mailkit_sends WHERE account = ? AND at > ? AND state != 'failed'"
            " ORDER BY at DESC LIMIT 1 OFFSET ?",
            (account, since, min(intent.daily_limit, 2**62) - 1),
        )
        return Obstacle("daily limit", Entry(counted[0][0], counted[0][1], "sent")) if counted else None

    def _own(self, condition: str, values: Sequence[object], limit: int) -> list[Entry]:
        own = [self._hash(address.lower()) for address in (self._address, *self._aliases)]
        scope = f"(account = ? OR sender IN ({', '.join('?' * len(own))}))"
        return self._select(f"{scope} AND {condition}", (own[0], *own, *values), limit)

    def _select(self, condition: str, values: Sequence[object], limit: int) -> list[Entry]:
        rows = self._database.run(
            f"SELECT id, at, state, copy, key, dated FROM mailkit_sends WHERE {condition} ORDER BY number DESC LIMIT ?",
            (*values, min(limit, 2**62)),
        )
        entries = []
        for id, at, state, copy, key, dated in rows:
            if not (isinstance(id, str) and isinstance(at, float) and 0 <= at < 2**37):
                raise self._database.damaged("an entry is malformed")
            abandoned = state == "sending" and not self._database.is_held(_token(id))
            entries.append(Entry(id, at, "unknown" if abandoned else state, copy, key is not None, dated))
        return entries

    def _hash(self, value: str | None) -> str | None:
        if value is None:
            return None
        return hmac.digest(self._salt, value.encode("utf-8", "surrogatepass"), "sha256")[:16].hex()

    @contextmanager
    def _transaction(self, verify: bool = False) -> Iterator[int]:
        """Gives the number of entries that the journal should have."""
        database = self._database
        with database.transaction():
            if database.is_new():
                self._migrate(0)
                database.run("INSERT INTO mailkit_journal VALUES (?, ?, 0)", (secrets.token_hex(16), len(_MIGRATIONS)))
            elif verify:
                database.verify()
            match database.run("SELECT salt, version, sends FROM mailkit_journal"):
                case [(str(salt), int(version), int(count))] if version > 0:
                    self._salt = salt.encode()
                case _:
                    raise database.damaged("its salt or version is missing")
            if version > len(_MIGRATIONS):
                raise JournalError("The send journal was written by a newer mailkit. Upgrade mailkit to use it.")
            if version < len(_MIGRATIONS):
                self._migrate(version)
            yield count

    def _migrate(self, version: int) -> None:
        for statements in _MIGRATIONS[version:]:
            for statement in statements:
                self._database.run(statement)
        self._database.run("UPDATE mailkit_journal SET version = ?", [len(_MIGRATIONS)])


def _token(id: str) -> int:
    return int.from_bytes(hashlib.sha256(id.encode()).digest()[:7])
