"""Loopback addresses, and a throwaway certificate authority."""

import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import trustme

HOST, PASSWORD = "127.0.0.1", "rig-password"


def free_port() -> int:
    with socket.create_server((HOST, 0)) as sock:
        return int(sock.getsockname()[1])


@contextmanager
def workspace() -> Iterator[Path]:
    """A temp dir with a throwaway CA. Clients trust it with SSL_CERT_FILE=<dir>/ca.pem."""
    with tempfile.TemporaryDirectory(prefix="rig-") as name:
        root, ca = Path(name), trustme.CA()
        root.chmod(0o755)
        ca.cert_pem.write_to_path(root / "ca.pem")
        ca.issue_cert(HOST, "localhost").private_key_and_cert_chain_pem.write_to_path(root / "server.pem")
        yield root
