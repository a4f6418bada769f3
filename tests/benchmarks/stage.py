"""One mailbox on Dovecot behind the slow link, and the figures measured against it."""

import hashlib
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

import tomlkit

from tests.benchmarks.process import Failed
from tests.rig import synthetic
from tests.rig.dovecot import dovecot
from tests.rig.network import HOST, PASSWORD, workspace
from tests.rig.proxy import proxy
from tests.rig.smtp import smtp_sink

BUILD = Path(__file__).parents[2] / "build"
HIDDEN = "IMAP4rev1 UIDPLUS MOVE IDLE"  # about what Outlook and Bridge offer


def stock(root, user, size):
    """Give `root` the synthetic inbox. It is kept in build/, since 200,000 messages take minutes to write."""
    kept = BUILD / "mailboxes" / f"{size}-{hashlib.sha256(Path(synthetic.__file__).read_bytes()).hexdigest()[:8]}"
    if not (kept / "ready").exists():
        shutil.rmtree(kept, ignore_errors=True)
        synthetic.fill_mailbox(kept, user, size)
        (kept / "ready").touch()
    can_link = kept.stat().st_dev == root.stat().st_dev

    def copy(source, target):  # Dovecot renames messages, but writes into its own list
        return (os.link if can_link and not source.endswith("uidlist") else shutil.copy2)(source, target)

    shutil.copytree(kept / "mail", root / "mail", copy_function=copy)


class Stage(ExitStack):
    user = "bench@rig.test"

    def __init__(self, size, hidden):
        super().__init__()
        self.size, self.root = size, self.enter_context(workspace())
        stock(self.root, self.user, size)
        self.server = self.enter_context(dovecot(self.root, capability=HIDDEN if hidden else ""))
        self.sink = self.enter_context(smtp_sink(self.root))
        self.imap = self.enter_context(proxy(self.server.tls_port))
        self.smtp = self.enter_context(proxy(self.sink.port))
        self.samples = defaultdict(lambda: defaultdict(list))  # by work, then by contestant
        self.answers = defaultdict(dict)
        self.recording = False

    def new_home(self):
        return Path(tempfile.mkdtemp(dir=self.root))

    def env(self, home):
        return {"HOME": str(home), "SSL_CERT_FILE": str(self.root / "ca.pem"), "BENCH_PASSWORD": PASSWORD}

    def write_config(self, home, **settings):
        account = {"provider": "generic", "email": self.user, "password_env": "BENCH_PASSWORD", "timeout": 600}
        account |= {"host": HOST, "port": self.imap.port, "smtp_host": HOST, "smtp_port": self.smtp.port}
        account |= {"allow": ["mark", "organize", "trash", "draft", "send"], "confirm_sends": False, **settings}
        (home / "config.toml").write_text(tomlkit.dumps({"download_dir": "files", "accounts": {"work": account}}))
        return home / "config.toml"

    def installed(self, package):
        """The folder with the commands of a peer's own environment."""
        folder = BUILD / "peers" / package
        if not (folder / "ready").exists():
            uv = Path(sys.executable).with_name("uv")
            subprocess.run([uv, "venv", "-q", "--clear", "--python", sys.executable, folder], check=True)
            subprocess.run([uv, "pip", "install", "-q", "--compile-bytecode", "--python", folder, package], check=True)
            (folder / "ready").touch()
        return folder / "bin"

    def note(self, work, contestant, value):
        if self.recording:
            self.samples[work][contestant].append(value)

    def measure(self, work, contestant, action, compare=None):
        """Time `action`. `compare` turns its result into what every contestant must agree on."""
        self.imap.take(), self.smtp.take()
        start = time.perf_counter()
        try:
            result = action()
        except Failed:
            self.note(work, contestant, None)
            return None
        milliseconds = (time.perf_counter() - start) * 1000
        links = self.imap.take(), self.smtp.take()
        trips, kilobytes = sum(link.round_trips for link in links), sum(link.bytes_down for link in links) / 1000
        self.note(work, contestant, (milliseconds, trips, kilobytes))
        if compare:
            self.answers[work][contestant] = compare(result)
        return result

    def report(self):
        """A Markdown table, and the rows on which the contestants' answers differ."""
        lines = ["| Work | mailkit | Best peer | Ratio |", "|---|---|---|---|"]
        for work, by_contestant in self.samples.items():
            medians = {
                name: [statistics.median(column) for column in zip(*samples, strict=True)]
                for name, samples in by_contestant.items()
                if None not in samples
            }
            own = medians.pop("mailkit", None)
            best = min(medians, key=medians.get, default=None)
            peer = f"{_cell(medians[best])} ({best})" if best else ""
            ratio = f"{medians[best][0] / own[0]:.1f}x" if best and own else ""
            lines.append(f"| {work} | {_cell(own) if own else 'failed'} | {peer} | {ratio} |")
        differing = [
            work for work, said in self.answers.items() if any(a != said.get("mailkit") for a in said.values())
        ]
        return "\n".join(lines), differing


def _cell(values):
    return " / ".join(f"{value:,.0f}" for value in values)
