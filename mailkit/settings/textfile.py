"""Replacing a settings file whole, and never over an edit that was made meanwhile."""

import codecs
import hashlib
import os
import stat
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from mailkit.deadline import patience, time_limit
from mailkit.errors import ConfigError

_LOCK_SECONDS = 30


class EditConflict(ConfigError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} was changed meanwhile, so nothing was saved. Look at it again, then redo the change.")


class TextFile:
    """A UTF-8 file as it was when read; a missing one is empty. Its byte-order mark and CRLFs outlast an edit."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))  # a link, as into a dotfiles folder, stays a link
        self._content = self._read()
        try:
            text = self._content.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise ConfigError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
        self._crlf = text.count("\r\n") == text.count("\n") > 0
        self.text = text.replace("\r\n", "\n") if self._crlf else text

    @property
    def revision(self) -> str:
        return hashlib.sha256(self._content).hexdigest()[:16]

    def replace(self, text: str, *, owner_only: bool = False) -> None:
        """A new file is owner-only. An existing one keeps its mode, unless `owner_only` is set."""
        mark = codecs.BOM_UTF8 if self._content.startswith(codecs.BOM_UTF8) else b""
        content = mark + (text.replace("\n", "\r\n") if self._crlf else text).encode()
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with _turn(self.path.parent):
                self._swap_in(content, owner_only)
        except OSError as error:
            raise ConfigError(f"Cannot write {self.path}: {error.strerror}. It was left as it was.") from None
        self._content, self.text = content, text

    def _swap_in(self, content: bytes, owner_only: bool) -> None:
        old = self.path.stat() if self.path.exists() else None
        if old and not old.st_mode & stat.S_IWUSR:
            raise ConfigError(f"{self.path} is read-only, so it was left as it was.")
        descriptor, name = tempfile.mkstemp(dir=self.path.parent, prefix=f".{self.path.name}.")
        new = Path(name)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(descriptor)
            if old and sys.platform != "win32":
                with suppress(PermissionError):
                    os.chown(new, old.st_uid, old.st_gid)  # under sudo, the file stays its user's
            if old and not owner_only:
                new.chmod(stat.S_IMODE(old.st_mode))
            if self._read() != self._content:  # as late as can be, since editors take no lock
                raise EditConflict(self.path)
            new.replace(self.path)
        finally:
            new.unlink(missing_ok=True)

    def _read(self) -> bytes:
        try:
            return self.path.read_bytes()
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise ConfigError(f"Cannot read {self.path}: {error.strerror}.") from None


@contextmanager
def _turn(folder: Path) -> Iterator[None]:
    """Keep two mailkit processes from both passing the last comparison."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            descriptor = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            with time_limit(_LOCK_SECONDS), suppress(OSError):  # some network file systems have no locks
                while True:
                    try:
                        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        break
                    except BlockingIOError:
                        time.sleep(patience(0.01))
        yield
