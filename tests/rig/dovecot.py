"""A private Dovecot 2.3 on loopback."""

import grp
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from tests.rig.network import HOST, PASSWORD, free_port


@dataclass(frozen=True)
class Imap:
    tls_port: int
    starttls_port: int
    pid: int


def crash(server: Imap) -> None:
    """End this server and its sessions, which would otherwise outlast it by half a minute."""
    os.kill(server.pid, signal.SIGSTOP)  # or it would replace them
    for pid in [*Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text().split(), server.pid]:
        with suppress(ProcessLookupError):
            os.kill(int(pid), signal.SIGKILL)
    for _ in range(200):  # until its port is free
        with suppress(OSError), socket.create_server((HOST, server.tls_port)):
            return
        time.sleep(0.01)


def free_ports(count: int) -> tuple[int, ...]:
    ports: set[int] = set()
    while len(ports) < count:
        ports.add(free_port())
    return tuple(ports)


def hand_over(folder: Path) -> None:
    """Give files to the user that Dovecot runs as."""
    if os.geteuid() == 0:
        owner = pwd.getpwnam("nobody")
        for path in [folder, *folder.rglob("*")]:
            with suppress(FileNotFoundError):
                os.chown(path, owner.pw_uid, owner.pw_gid)


@contextmanager
def dovecot(
    root: Path, capability: str = "", extra: str = "", prefixed: bool = False, ports: tuple[int, int] | None = None
) -> Iterator[Imap]:
    """Serve <root>/mail/<user> to any user with PASSWORD.

    `capability` replaces the advertised list, and `extra` is raw config. `prefixed` gives names like INBOX.Sent,
    without role attributes. `ports` starts it again where it ran before.
    """
    as_root = os.geteuid() == 0  # Dovecot will not serve mail as root
    owner = pwd.getpwnam("nobody") if as_root else pwd.getpwuid(os.geteuid())
    run, (tls_port, plain_port) = Path(tempfile.mkdtemp(dir=root)), ports or free_ports(2)
    run.chmod(0o755)
    (root / "mail").mkdir(exist_ok=True)
    if (root / "mail").stat().st_uid != owner.pw_uid:  # not at each restart, when there may be thousands of users
        hand_over(root / "mail")
    lines = [
        f"base_dir = {run}/base\nstate_dir = {run}/state\nlog_path = {run}/log",
        f"protocols = imap\nlisten = {HOST}\nauth_mechanisms = plain login",
        f"ssl = required\nssl_cert = <{root}/server.pem\nssl_key = <{root}/server.pem",
        "mail_location = maildir:~\nfirst_valid_uid = 1\nmail_max_userip_connections = 100",
        "mail_fsync = never\nauth_failure_delay = 0\ndefault_vsz_limit = 2G",
        f"default_internal_user = {owner.pw_name}\ndefault_internal_group = {grp.getgrgid(owner.pw_gid).gr_name}",
        f"default_login_user = {'dovenull' if as_root else owner.pw_name}",
        f"passdb {{\n driver = static\n mechanisms = plain login\n args = password={PASSWORD}\n}}",
        f"userdb {{\n driver = static\n args = uid={owner.pw_uid} gid={owner.pw_gid} home={root}/mail/%u\n}}",
        # Without the penalty socket, one wrong password does not slow every later login.
        "service anvil {\n chroot =\n unix_listener anvil-auth-penalty {\n mode = 0\n }\n}",
        "service imap-login {\n chroot =\n service_count = 0",
        f" inet_listener imap {{\n port = {plain_port}\n }}\n inet_listener imaps {{\n port = {tls_port}\n }}\n}}",
        "namespace inbox {\n inbox = yes\n" + (" separator = .\n prefix = INBOX." if prefixed else " separator = /"),
        *(f" mailbox {name} {{\n special_use = {'' if prefixed else chr(92) + name}\n auto = subscribe\n }}"
          for name in ("Sent", "Drafts", "Trash", "Junk", "Archive")),
        f"}}\nimap_capability = {capability}\n{extra}\n",
    ]  # fmt: skip
    (run / "conf").write_text("\n".join(lines))
    master = subprocess.Popen([shutil.which("dovecot") or "/usr/sbin/dovecot", "-F", "-c", run / "conf"])
    try:
        for _ in range(1000):
            with suppress(OSError), socket.create_connection((HOST, plain_port), 5) as sock:
                if sock.recv(4) == b"* OK":
                    break
            time.sleep(0.02)
        else:
            raise RuntimeError(f"Dovecot did not start (exit code {master.poll()})")
        yield Imap(tls_port, plain_port, master.pid)
    finally:
        master.terminate()
        master.wait(30)
