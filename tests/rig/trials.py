"""One fault, struck at a chosen step of whatever an account does next."""

import resource
import subprocess
import time
import warnings
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest

import mailkit
from tests.rig.dovecot import crash, dovecot
from tests.rig.gmail.user import Fault, User
from tests.rig.imap_filter import HangUp, Script, behind
from tests.rig.letters import ME, day, letter
from tests.rig.worlds.apple import AppleDiskWorld, AppleScriptWorld
from tests.rig.worlds.gmail import GmailWorld
from tests.rig.worlds.imap import BareDovecotWorld, DovecotWorld
from tests.rig.worlds.maildir import MaildirWorld

FILE = bytes(range(256)) * 8
FOLDERS = ("Work", "Old", "New", "Archive", "Trash", "Drafts", "Sent")
MAIL = {
    "one": ("Work", letter("one", "Text of one.", message_id="<1@trial.test>", files=[("a.bin", "x/y", FILE)])),
    "two": ("Work", letter("two", "Text of two.", in_reply_to="<1@trial.test>", references="<1@trial.test>")),
    "three": ("Work", letter("three", "Text of three.", sender="Bo <bo@example.net>")),
    "kept": ("Old", letter("kept", "Text of kept.", sender=ME, to="cy@example.net")),
    "draft": ("Drafts", letter("draft", "Text of draft.", sender=ME, to="cy@example.net")),
}
# These strike both before a request is carried out and in the middle of its answer. The rest strike between requests.
BREAKS = ("cut", "stall", "restart")
_STALL_TIMEOUT = 0.4


class Trial:
    """`work` is the account under test. `gone` holds what another client has expunged."""

    def __init__(self, world, fault, step):
        self.world, self.kind, self._steps_left, self._armed = world, fault, step, False
        self.struck, self.error, self.gone = False, None, set()
        self._healing = ExitStack()
        for name in ("Work", "Old", "Empty"):
            world.create_folder(name)
        for number, (subject, (folder, raw)) in enumerate(MAIL.items()):
            world.deliver(raw, folder, day(number), ["\\Draft"] * (subject == "draft"))

    @contextmanager
    def fault(self):
        """The block may end in a `MailError`, and must end soon. Afterwards all is well again."""
        started, self._armed = time.monotonic(), True
        try:
            with self._healing, warnings.catch_warnings(action="ignore"):
                self._arm()
                try:
                    yield
                finally:
                    took = time.monotonic() - started  # without the time that it takes to start a server again
        except mailkit.MailError as error:
            assert self.struck or self.kind == "stall", error  # a busy machine can outlast the short time-out
            assert "Text of" not in str(error) and len(str(error).split()) > 4
            self.error = error
        finally:
            self._armed = False
        assert took < 20

    def _arm(self):
        raise NotImplementedError

    def strikes(self, answering=False):
        """Count a step. Faults of the mailbox and the disk are carried out here, and the others by the caller."""
        if not self._armed or self.struck or (answering and self.kind not in BREAKS):
            return False
        self._steps_left -= 1
        self.struck = self._steps_left < 0
        if self.struck and self.kind == "expunge":
            self._expunge()
        elif self.struck and self.kind == "disk":
            self._healing.enter_context(full_disk())
        return self.struck

    def _expunge(self):
        self.gone = {"one", "draft"}
        for folder in self.folders():
            for subject in self.gone.intersection(self.world.subjects(folder)):
                self.world.remove(folder, subject)

    def folders(self):
        raise NotImplementedError

    def stored(self):
        """The folder, subject and read state of every message, as another client sees them."""
        everything = ((folder, it) for folder in self.folders() for it in self.world.contents(folder))
        return sorted((folder, it.subject, "\\Seen" in it.flags) for folder, it in everything)


@contextmanager
def full_disk(full=True):
    """No file of this process can be written to."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0 if full else usual[1], usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


class _Restartable(ExitStack):
    def __init__(self, root, options):
        super().__init__()
        self._root, self._options = root, options
        self.start()

    def start(self):
        """On new ports, since another process may have taken the old ones."""
        try:
            self.imap = self.enter_context(dovecot(self._root, **self._options))
        except RuntimeError:  # or even these, just now
            self.imap = self.enter_context(dovecot(self._root, **self._options))

    def crash(self):
        crash(self.imap)
        self.close()


class ImapTrial(Trial, Script):
    FAULTS = (*BREAKS, "renumber", "expunge", "token", "disk")
    kind_of_world = DovecotWorld

    def __init__(self, servers, home, fault, step):
        world, self._expired = self.kind_of_world(servers, home), None
        if fault == "restart":
            options = dict(world.server_options)
            self._server = servers.get(f"restartable {options}", lambda: _Restartable(servers.root, options))
            world.imap = self._server.imap
        Script.__init__(self)
        Trial.__init__(self, world, fault, step)
        self.work = behind(world, self, index=True)

    def _arm(self):
        if self.kind == "stall":
            patch = self._healing.enter_context(pytest.MonkeyPatch.context())
            patch.setattr("mailkit.backends.sockets.patience", _impatient)

    def answer(self, session, command):
        if self.strikes():
            self._break(session)
        return [b"NO AccessTokenExpired\r\n"] if session is self._expired else session.forward(command)

    def send(self, session, command, data):
        if self.strikes(answering=True):
            session.client.sendall(data[: len(data) // 2])
            self._break(session)
        session.client.sendall(data)

    def _break(self, session):
        if self.kind == "restart":
            session.server.target = None
            self._server.crash()
            self.world._client = None
            self._healing.callback(self._start_again, session.server)
        if self.kind in BREAKS:
            raise session.stall() if self.kind == "stall" else HangUp
        if self.kind == "token":
            self._expired = session
        if self.kind == "renumber":
            for folder in self.folders():
                self.world.renumber(folder)
            self.world._client = None  # Dovecot may refuse the replaced folders to this session

    def _start_again(self, front):
        self._server.start()
        self.world.imap, front.target = self._server.imap, self._server.imap.tls_port

    def folders(self):
        paths = {path for *_, path in self.world.client.list_folders()}
        return [folder for folder in FOLDERS if self.world.path(folder) in paths]


def _impatient(timeout):
    return mailkit.deadline.patience(min(timeout, _STALL_TIMEOUT))


class BareImapTrial(ImapTrial):
    kind_of_world = BareDovecotWorld


class GmailTrial(Trial):
    FAULTS = ("cut", "stall", "expunge", "token", "disk")

    def __init__(self, servers, home, fault, step):
        trial = self

        class Faulty(User):
            def handle(self, *request):
                trial._break(trial.strikes())
                reply = super().handle(*request)
                trial._break(trial.strikes(answering=True))
                return reply

        super().__init__(GmailWorld(servers, home, kind=Faulty), fault, step)
        self.work = self.world.account(index=True)

    def _arm(self):
        if self.kind == "stall":
            patch = self._healing.enter_context(pytest.MonkeyPatch.context())
            patch.setattr("mailkit.backends.gmail.wire.patience", lambda timeout=60: _impatient(timeout))

    def _break(self, now):
        if now and self.kind in BREAKS:
            raise Fault(self.kind)
        if now and self.kind == "token":
            self.world.gmail.oauth.access.clear()

    def folders(self):
        labels = {label["name"] for label in self.world.box.labels.values()}
        return [folder for folder in FOLDERS if folder in labels or folder not in ("Old", "New")]


class MaildirTrial(Trial):
    """It has no requests, so its only step is the start."""

    FAULTS = ("expunge", "disk")

    def __init__(self, servers, home, fault, step):
        super().__init__(MaildirWorld(servers, home), fault, step)
        self.work = self.world.account(index=True)

    def _arm(self):
        self.strikes()

    def folders(self):
        return [folder for folder in FOLDERS if (self.world.root / folder).exists()]


class AppleScriptTrial(Trial):
    """A step is a call of osascript. It is cut when osascript dies, and restarted when Mail quits."""

    FAULTS = (*BREAKS, "expunge", "disk")
    kind_of_world = AppleScriptWorld

    def __init__(self, servers, home, fault, step):
        super().__init__(self.kind_of_world(servers, home), fault, step)
        self.work, self.heard = self.world.account(index=True), []

    def _arm(self):
        patch = self._healing.enter_context(pytest.MonkeyPatch.context())
        runner = SimpleNamespace(run=self._run, TimeoutExpired=subprocess.TimeoutExpired)
        patch.setattr("mailkit.backends.apple.script.subprocess", runner)

    def _run(self, command, **options):
        self.heard.append((options["input"], True))
        before = self.strikes()
        after = self.strikes(answering=True)
        if self.kind == "restart" and (before or after):
            self.world.mac.set_faults(**{"not_running" if before else "quits_after_a_write": True})
            self._healing.callback(self.world.mac.set_faults, not_running=False, quits_after_a_write=False)
        if not before or self.kind not in ("cut", "stall"):
            with full_disk(False):  # the simulated Mail keeps its state in files
                done = subprocess.run(command, **options)
        if self.kind == "restart" and after:
            self.world.mac.set_faults(not_running=True)
        if self.kind == "stall" and (before or after):
            raise subprocess.TimeoutExpired(command, options["timeout"])
        return subprocess.CompletedProcess(command, -9, b"", b"") if self.kind == "cut" and (before or after) else done

    def folders(self):
        state = self.world.mac.state
        return [folder for folder in FOLDERS if self.world.mac.box(state, folder)]


class AppleDiskTrial(AppleScriptTrial):
    """Reading the index calls no script, so the start is a step too."""

    kind_of_world = AppleDiskWorld

    def _arm(self):
        super()._arm()
        if self.strikes() and self.kind in BREAKS:  # all that can be wrong with Mail while it is not called
            self.world.mac.set_faults(not_running=True)
            self._healing.callback(self.world.mac.set_faults, not_running=False)


TRIALS = {
    "dovecot": ImapTrial,
    "bare": BareImapTrial,
    "gmail": GmailTrial,
    "maildir": MaildirTrial,
    "apple-disk": AppleDiskTrial,
    "apple-script": AppleScriptTrial,
}
