"""A real Secret Service (gnome-keyring) on a private bus.

The fixture `os_keyring` serves this process and its children. A child with a stripped environment needs its `env`.
"""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import keyring.core
import pytest
import secretstorage
from keyring.backends import SecretService

# It names no service folders, so the bus can start nothing, not even a password prompt.
_BUS = """<busconfig><type>session</type><listen>{address}</listen><auth>EXTERNAL</auth>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"""


@dataclass(frozen=True)
class Keyring:
    address: str

    @property
    def env(self) -> dict[str, str]:
        return {"DBUS_SESSION_BUS_ADDRESS": self.address}

    @contextmanager
    def collection(self) -> Iterator[secretstorage.Collection]:
        with mock.patch.dict(os.environ, self.env), closing(secretstorage.dbus_init()) as bus:
            yield secretstorage.Collection(bus)

    def entries(self, config: Path) -> dict[tuple[str, str], str]:
        """What is stored for one config file, by account and entry name, read without mailkit."""
        prefix = f"mailkit:v1:{config.resolve()}:"
        with self.collection() as collection:
            return {
                (about["service"].removeprefix(prefix), about["username"]): item.get_secret().decode()
                for item in collection.get_all_items()
                if (about := item.get_attributes()).get("service", "").startswith(prefix)
            }

    def use(self, monkeypatch: pytest.MonkeyPatch) -> None:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", self.address)
        monkeypatch.delenv("PYTHON_KEYRING_BACKEND", raising=False)
        monkeypatch.setattr(keyring.core, "_keyring_backend", SecretService.Keyring())  # it remembers its first choice


@contextmanager
def secret_service() -> Iterator[Keyring]:
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="bus-")))
        ring = Keyring(f"unix:path={home}/bus")
        env = {"PATH": os.environ["PATH"], "HOME": str(home), "XDG_RUNTIME_DIR": str(home), **ring.env}

        def start(*command: str) -> subprocess.Popen[bytes]:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
            process = stack.enter_context(subprocess.Popen(command, env=env, **pipes))
            stack.callback(process.terminate)
            return process

        (home / "bus.conf").write_text(_BUS.format(address=ring.address))
        start("dbus-daemon", f"--config-file={home}/bus.conf", "--nofork", "--print-address").stdout.readline()
        daemon = start("gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets")
        daemon.stdin.write(b"rig")
        daemon.stdin.close()
        for _ in range(1200):
            try:
                with ring.collection() as collection:
                    if not collection.is_locked():
                        break
            except secretstorage.SecretStorageException:
                pass
            time.sleep(0.05)
        else:
            raise RuntimeError(f"gnome-keyring did not start (exit code {daemon.poll()})")
        yield ring


@pytest.fixture
def os_keyring(servers, monkeypatch) -> Keyring:
    """Shared by the whole run. Secrets go by config path, so tests do not meet."""
    ring = servers.get("keyring", secret_service)
    ring.use(monkeypatch)
    return ring
