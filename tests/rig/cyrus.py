"""A private Cyrus on loopback. Debian's package is only unpacked, because installing it removes Dovecot."""

import fcntl
import os
import pwd
import re
import shutil
import socket
import socketserver
import struct
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.rig.dovecot import Imap, free_ports, hand_over
from tests.rig.network import HOST, PASSWORD

FOLDERS = ("Sent", "Drafts", "Trash", "Junk", "Archive")


def unpacked():
    """The folder that holds Cyrus and the libraries that this machine lacks. One process fills it, once."""
    if not shutil.which("apt-get"):
        pytest.skip("Cyrus is taken from Debian's packages, and this machine has no apt-get.")
    # Not under the home folder: run by root, Cyrus becomes "nobody" before it starts its services.
    cache = Path(tempfile.gettempdir()) / f"mailkit-cyrus-{os.geteuid()}"
    cache.mkdir(exist_ok=True)
    assert cache.lstat().st_uid == os.geteuid(), f"{cache} belongs to someone else"
    cache.chmod(0o755)
    with (cache / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (cache / "root").exists():
            with tempfile.TemporaryDirectory(dir=cache) as work:
                _run(["apt-get", "download", "cyrus-imapd", "cyrus-common", *_missing_libraries()], work)
                for package in Path(work).glob("*.deb"):
                    _run(["dpkg", "-x", package, "root"], work)
                (Path(work) / "root").rename(cache / "root")
    return cache / "root"


def _missing_libraries():
    plan = _run(["apt-get", "--simulate", "--no-install-recommends", "install", "cyrus-imapd"])
    return re.findall(r"^Inst (lib(?!clamav)\S+)", plan, re.MULTILINE)


def _run(command, folder=None):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, f"{command} failed. Does `apt-get update` help?\n{done.stderr}"
    return done.stdout


class _PasswordCheck(socketserver.StreamRequestHandler):
    """saslauthd's protocol: user, password, service and realm, each after its length."""

    def handle(self):
        _, password, _, _ = (self.rfile.read(struct.unpack("!H", self.rfile.read(2))[0]) for _ in range(4))
        self.wfile.write(b"\0\2OK" if password == PASSWORD.encode() else b"\0\2NO")


@contextmanager
def cyrus(root):
    """Serve any user with PASSWORD, with folders like INBOX.Sent."""
    programs, run, (tls_port, plain_port) = unpacked(), Path(tempfile.mkdtemp(dir=root)), free_ports(2)
    user = "nobody" if os.geteuid() == 0 else pwd.getpwuid(os.geteuid()).pw_name
    for folder in ("config/db", "config/socket", "config/proc", "config/lock", "spool", "sieve"):
        (run / folder).mkdir(parents=True)
    options = {
        "configdirectory": run / "config",
        "defaultpartition": "default",
        "partition-default": run / "spool",
        "sievedir": run / "sieve",
        "cyrus_user": user,
        "servername": "rig.test",
        "altnamespace": "no",
        "unixhierarchysep": "no",
        "munge8bit": "no",
        "failedloginpause": 0,
        "imapidlepoll": 1,
        "skiplist_unsafe": "yes",  # no fsync
        "autocreate_quota": 0,
        "autocreate_inbox_folders": "|".join(FOLDERS),
        **{f"xlist-{name.lower()}": name for name in FOLDERS},
        "sasl_pwcheck_method": "saslauthd",
        "sasl_saslauthd_path": run / "mux",
        "sasl_mech_list": "PLAIN",
        "tls_server_cert": root / "server.pem",
        "tls_server_key": root / "server.pem",
        "tls_session_timeout": 0,
    }
    (run / "imapd.conf").write_text("".join(f"{key}: {value}\n" for key, value in options.items()))
    binaries = programs / "usr/lib/cyrus/bin"
    (run / "cyrus.conf").write_text(
        f'START {{\n recover cmd="{binaries}/ctl_cyrusdb -C {run}/imapd.conf -r"\n}}\nSERVICES {{\n'
        f' imap cmd="{binaries}/imapd -C {run}/imapd.conf" listen="{HOST}:{plain_port}" proto="tcp4"\n'
        f' imaps cmd="{binaries}/imapd -C {run}/imapd.conf -s" listen="{HOST}:{tls_port}" proto="tcp4"\n}}\n'
    )
    libraries = os.pathsep.join(sorted({str(library.parent) for library in programs.rglob("lib*.so.*")}))
    with socketserver.ThreadingUnixStreamServer(str(run / "mux"), _PasswordCheck) as passwords:
        threading.Thread(target=passwords.serve_forever, args=[0.1], daemon=True).start()
        hand_over(run)
        master = subprocess.Popen(
            [binaries / "master", "-C", run / "imapd.conf", "-M", run / "cyrus.conf", "-p", run / "pid"],
            env={"LD_LIBRARY_PATH": libraries, "CYRUS_USER": user},
            cwd=run,
            start_new_session=True,  # on leaving, it signals its whole process group
        )
        try:
            for _ in range(400):
                with suppress(OSError), socket.create_connection((HOST, plain_port), 5) as sock:
                    if sock.recv(4) == b"* OK":
                        break
                time.sleep(0.05)
            else:
                raise RuntimeError(f"Cyrus did not start (exit code {master.poll()})")
            yield Imap(tls_port, plain_port, master.pid)
        finally:
            master.terminate()
            master.wait(30)
            passwords.shutdown()
