"""The send journal's database in PostgreSQL, for senders on several machines."""

import re
import socket
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from mailkit.deadline import patience
from mailkit.errors import Unreachable
from mailkit.state.journal_database import JournalError

_JOURNAL_LOCK = int.from_bytes(b"mailkit")
# Locks and settings last for one transaction only, so that they also work through a pooler.
_BEGIN = f"""
    BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL idle_in_transaction_session_timeout = '20s';
    SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off';
    SELECT pg_advisory_xact_lock({_JOURNAL_LOCK})
"""
# The keepalives free the lock of a machine that vanished, within about a minute.
_HOLD = """
    BEGIN;
    SET LOCAL idle_in_transaction_session_timeout = '1h';
    SET LOCAL tcp_keepalives_idle = 30; SET LOCAL tcp_keepalives_interval = 10; SET LOCAL tcp_keepalives_count = 3;
    SELECT pg_advisory_xact_lock({token:d})
"""


class Postgres:
    def __init__(self, url: str, timeout: float) -> None:
        self._url, self._timeout = url, timeout
        self._connection: psycopg.Connection[Any] | None = None

    def _connect(self) -> psycopg.Connection[Any]:
        try:
            password = conninfo_to_dict(self._url).get("password")
        except (psycopg.Error, UnicodeError):  # its message would quote the URL
            raise JournalError("'journal_url' is not a URL like postgresql://user:password@host/database.") from None
        # Part of such a password would be taken for the host: looked up in DNS, and quoted in the error.
        if re.match(r"\w+://[^:/@]*:(?:[^@?]*@[^@/?]*@|(?!\d+/)[^@]*/[^@]*@)", self._url):
            raise JournalError("The password in 'journal_url' holds @ or /. Write them as %40 and %2F.")
        wait = max(1, int(patience(self._timeout)))
        try:
            return psycopg.connect(self._url, autocommit=True, prepare_threshold=None, connect_timeout=wait)
        except (psycopg.Error, UnicodeError) as error:
            cause = _first_line(error)
            raise _unusable(cause.replace(str(password), "***") if password else cause) from None

    @contextmanager
    def _watched(self, connection: psycopg.Connection[Any]) -> Iterator[None]:
        """Cut the connection if the block takes too long: psycopg would wait for a frozen server for ever."""
        wait, expired = patience(self._timeout), threading.Event()
        with socket.socket(fileno=socket.dup(connection.fileno())) as twin:

            def cut() -> None:
                expired.set()
                with suppress(OSError):
                    twin.shutdown(socket.SHUT_RDWR)

            watchdog = threading.Timer(wait, cut)
            watchdog.daemon = True
            watchdog.start()
            try:
                yield
            except psycopg.OperationalError:
                if expired.is_set():
                    raise _unusable("it did not answer in time") from None
                raise
            finally:
                watchdog.cancel()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        try:
            self._connection = self._connection or self._connect()
            with self._watched(self._connection):
                self._connection.execute(_BEGIN)
                yield
                self._connection.execute("COMMIT")
        except BaseException as error:
            self.close()  # which rolls back
            if isinstance(error, psycopg.errors.UndefinedTable | psycopg.errors.UndefinedColumn):
                raise self.damaged(_first_line(error)) from None
            if isinstance(error, psycopg.Error | OSError | Unreachable):
                raise _unusable(_first_line(error)) from None
            raise

    def run(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        assert self._connection
        cursor = self._connection.execute(sql.replace("?", "%s"), values)
        return cursor.fetchall() if cursor.description else []

    def now(self) -> float:
        """The server's, so that the machines' clocks need not agree."""
        return float(self.run("SELECT extract(epoch FROM clock_timestamp())")[0][0])

    def is_new(self) -> bool:
        # to_regclass could answer from a cache that is older than our lock.
        return not self.run(
            "SELECT 1 FROM pg_tables WHERE schemaname = ANY (current_schemas(false))"
            " AND tablename IN ('mailkit_journal', 'mailkit_sends')"
        )

    def verify(self) -> None:
        pass  # the server looks after its own files

    def damaged(self, how: str) -> JournalError:
        return JournalError(
            f"The send journal in PostgreSQL is damaged: {how}. Restore it from a backup. Or its owner can start "
            "afresh, which forgets every earlier send, by dropping the tables mailkit_journal and mailkit_sends."
        )

    @contextmanager
    def hold(self, token: int) -> Iterator[None]:
        with closing(self._connect()) as connection:
            with self._watched(connection):
                connection.execute(_HOLD.format(token=token))
            yield

    def is_held(self, token: int) -> bool:
        self.run("SAVEPOINT probe")
        [(free,)] = self.run("SELECT pg_try_advisory_xact_lock(?)", [token])
        self.run("ROLLBACK TO probe")  # which lets go of the lock, so that `hold` can have it
        return not free

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None


def _first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0]


def _unusable(cause: str) -> JournalError:
    return JournalError(f"The send journal in PostgreSQL cannot be used ({cause}). Check 'journal_url' and the server.")
