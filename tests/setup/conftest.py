import io
import json
import os
import sys
from pathlib import Path

import pexpect
import pytest
import tomlkit

import mailkit.cli
import mailkit_mcp.cli
from tests.rig.gmail.oauth import CLIENT
from tests.rig.outlook import OutlookWorld

_PLACES = ("XDG_CONFIG_HOME", "APPDATA", "CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "PI_CODING_AGENT_DIR")
_SESSION = ("XDG_RUNTIME_DIR", "XDG_CURRENT_DESKTOP", "DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "BROWSER")


@pytest.fixture(autouse=True)
def home(away_from_the_real_config, os_keyring, tmp_path, monkeypatch):
    """A new user's: empty, with a private keyring, in an empty project, and with no harness on PATH."""
    for name in (*_PLACES, *_SESSION, "MAILKIT_CONFIG", "SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.delenv(name, raising=False)
    for folder in ("home", "project"):
        (tmp_path / folder).mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path / "project")
    monkeypatch.setattr("mailkit_mcp.harnesses.table.shutil", type("NoPrograms", (), {"which": lambda name: None}))
    return tmp_path / "home"


@pytest.fixture
def config(home):
    path = mailkit.Accounts().config
    assert path.is_relative_to(home.resolve())
    path.parent.mkdir(parents=True)
    return path


@pytest.fixture
def run(monkeypatch, capsys):
    """Run `mailkit` or `mailkit-mcp` in this process, without a terminal."""

    def run(program, *args, stdin="", status=0):
        monkeypatch.setattr(sys, "argv", [program, *map(str, args)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(stdin))
        with pytest.raises(SystemExit) as stopped:
            {"mailkit": mailkit.cli, "mailkit-mcp": mailkit_mcp.cli}[program].main()
        output = "".join(capsys.readouterr())
        assert stopped.value.code == status, output
        return output

    return run


class Terminal(pexpect.spawn):
    def answer(self, *pairs):
        for question, reply in zip(pairs[::2], pairs[1::2], strict=True):
            self.expect_exact(question)
            self.expect_exact(": ")
            self.sendline(str(reply))

    def finish(self, status=0):
        """Everything that the screen showed."""
        self.expect(pexpect.EOF)
        self.wait()
        assert self.exitstatus == status, self.logfile_read.getvalue()
        return self.logfile_read.getvalue()


@pytest.fixture
def terminal(request, tmp_path):
    """Start an installed command on a pseudo-terminal."""

    def start(program, *args, **env):
        command = str(Path(sys.executable).with_name(program))
        env = {**os.environ, "PATH": str(tmp_path / "no-programs"), **env}
        child = Terminal(command, list(map(str, args)), env=env, encoding="utf-8", timeout=120, dimensions=(50, 200))
        child.logfile_read = io.StringIO()
        request.addfinalizer(lambda: child.close(force=True))
        return child

    return start


@pytest.fixture
def server_flags(dovecot):
    """What `mailkit add` needs to reach Dovecot."""
    keys = ("email", "host", "port", "username", "smtp_host", "smtp_port", "ca_file")
    return [word for key in keys for word in (f"--{key.replace('_', '-')}", dovecot.settings[key])]


@pytest.fixture
def gmail(make_world, config, monkeypatch, tmp_path):
    """The Gmail stand-in as the provider's endpoint, with an OAuth client's file and no browser."""
    world = make_world("gmail")
    world.client_file = tmp_path / "client.json"
    urls = {"auth_uri": f"{world.gmail.url}auth", "token_uri": f"{world.gmail.url}token"}
    world.client_file.write_text(json.dumps({"installed": CLIENT | urls}))
    config.write_text(f'[providers.gmail]\napi_url = "{world.gmail.url}"\n')
    monkeypatch.setattr("webbrowser.open", lambda url: False)
    return world


@pytest.fixture
def outlook(servers, config, tmp_path):
    """The stand-ins for Microsoft as the provider's endpoints."""
    with OutlookWorld(servers, tmp_path) as world:
        keys = ("host", "port", "smtp_host", "smtp_port", "ca_file", "authority")
        config.write_text(tomlkit.dumps({"providers": {"outlook": {key: world.settings[key] for key in keys}}}))
        yield world
