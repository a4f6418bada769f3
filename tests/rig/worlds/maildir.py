import os
import uuid

from mailkit.backends.maildir.files import INFO
from tests.rig.worlds.base import ROLE_FOLDERS, Stored, World

LETTERS = {"\\Draft": "D", "\\Flagged": "F", "\\Answered": "R", "\\Seen": "S", "\\Deleted": "T"}


def info(flags):
    return INFO + "".join(sorted(LETTERS[flag] for flag in flags))


class MaildirWorld(World):
    """As mbsync leaves it: nested folders, bare line feeds, and a UID in each name."""

    def __init__(self, servers, home):
        super().__init__(servers, home)
        self.use_smtp()
        self.root = home / "mail"
        self.settings |= {"provider": "maildir", "path": str(self.root)}
        for name in ("INBOX", *ROLE_FOLDERS):
            self.create_folder(name)

    def deliver(self, raw, folder="INBOX", when=None, flags=()):
        path = self.root / folder / "tmp" / f"{uuid.uuid4().hex},U=1{info(flags)}"
        path.write_bytes(raw.replace(b"\r\n", b"\n"))
        if when:
            os.utime(path, (when.timestamp(), when.timestamp()))
        path.rename(self.root / folder / ("cur" if flags else "new") / path.name)

    def create_folder(self, name):
        for child in ("cur", "new", "tmp"):
            (self.root / name / child).mkdir(parents=True)

    def _stored(self, folder):
        return {
            path: Stored(
                path.read_bytes().replace(b"\n", b"\r\n"),
                frozenset(flag for flag, letter in LETTERS.items() if letter in path.name.partition(INFO)[2]),
            )
            for child in ("cur", "new")
            for path in (self.root / folder / child).iterdir()
        }

    def _paths(self, folder, subject):
        paths = [path for path, stored in self._stored(folder).items() if stored.subject == subject]
        assert paths, f"no {subject!r} in {folder}"
        return paths

    def contents(self, folder):
        return list(self._stored(folder).values())

    def set_flags(self, folder, subject, flags):
        for path in self._paths(folder, subject):
            path.rename(self.root / folder / "cur" / (path.name.partition(INFO)[0] + info(flags)))

    def remove(self, folder, subject):
        for path in self._paths(folder, subject):
            path.unlink()


WORLDS = {"maildir": MaildirWorld}
