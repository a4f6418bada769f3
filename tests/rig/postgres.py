"""A private PostgreSQL on loopback."""

import os
import shutil
import signal
import subprocess
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from tests.rig.dovecot import hand_over
from tests.rig.network import HOST, PASSWORD, free_port


def _program(name):
    return shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))


@contextmanager
def postgres(root):
    """Gives the URL of its first database."""
    home, port = root / f"postgres-{uuid.uuid4().hex}", free_port()
    home.mkdir()
    (home / "password").write_text(PASSWORD)
    hand_over(home)
    options = {"user": "nobody" if os.geteuid() == 0 else None, "cwd": home, "stdout": subprocess.DEVNULL}
    create = [
        "-D",
        "data",
        "-U",
        "rig",
        "-A",
        "password",
        "--pwfile=password",
        "-E",
        "UTF8",
        "--no-locale",
        "--no-sync",
    ]
    subprocess.run([_program("initdb"), *create], check=True, **options)
    serve = ["-D", "data", "-h", HOST, "-p", str(port), "-k", "", "-F"]
    server = subprocess.Popen([_program("postgres"), *serve], stderr=subprocess.DEVNULL, **options)
    url = f"postgresql://rig:{PASSWORD}@{HOST}:{port}/postgres"
    try:
        for _ in range(1200):
            with suppress(psycopg.OperationalError), psycopg.connect(url):
                break
            time.sleep(0.05)
        else:
            raise RuntimeError(f"PostgreSQL did not start (exit code {server.poll()})")
        yield url
    finally:
        server.send_signal(signal.SIGQUIT)
        server.wait(60)


def empty_journal_url(servers):
    """A URL whose tables go into a new schema."""
    url, schema = servers.get("postgres", lambda: postgres(servers.root)), f"s{uuid.uuid4().hex}"
    with psycopg.connect(url) as connection:
        connection.execute(f"CREATE SCHEMA {schema}")
    return f"{url}?options=-csearch_path%3D{schema}"
