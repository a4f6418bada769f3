import json
import stat
import sys
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mailkit
from mailkit_mcp.harnesses import jsonedit
from mailkit_mcp.harnesses.table import HARNESSES
from tests.rig.letters import ME, letter
from tests.rig.mcp_client import harness
from tests.rig.network import HOST, PASSWORD, free_port

COMMAND = str(Path(sys.executable).with_name("mailkit-mcp"))
# By harness: the user's file on Linux, the project's file, and the table that holds the entry.
FILES = {
    "claude-code": (".claude.json", ".mcp.json", "mcpServers"),
    "claude-desktop": (".config/Claude/claude_desktop_config.json", None, "mcpServers"),
    "codex": (".codex/config.toml", ".codex/config.toml", "mcp_servers"),
    "cursor": (".cursor/mcp.json", ".cursor/mcp.json", "mcpServers"),
    "gemini": (".gemini/settings.json", ".gemini/settings.json", "mcpServers"),
    "opencode": (".config/opencode/opencode.json", "opencode.json", "mcp"),
    "pi": (".pi/agent/mcp.json", ".pi/mcp.json", "mcpServers"),
    "vscode": (".config/Code/User/mcp.json", ".vscode/mcp.json", "servers"),
}


@pytest.fixture
def no_trial(monkeypatch):
    """For tests of the files alone, since each start of a server takes seconds."""
    monkeypatch.setattr("mailkit_mcp.harnesses.trial.try_server", lambda launch, accounts: "not started")


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def test_a_new_user_gets_from_setup_to_a_server_that_reads(terminal, dovecot, home, run):
    dovecot.deliver(letter(subject="Welcome"))
    (home / ".cursor").mkdir()
    (home / ".gemini").mkdir()
    trust = {"SSL_CERT_FILE": dovecot.settings["ca_file"]}
    setup = terminal("mailkit-mcp", "setup", **trust)
    setup.answer("Email address", ME, "Provider", "generic", "short name", "work", "IMAP server", HOST)
    setup.answer("IMAP port", dovecot.imap.tls_port, "Login name", dovecot.user, "SMTP server", "")
    setup.answer("Password", PASSWORD, "Add another", "", "Change that", "y", "Mark mail", "y")
    setup.answer("Move mail,", "", "Trash", "", "drafts", "", "Send mail", "", "take away", "get_attachment")
    setup.answer("Where should", "", "Cursor", "", "Gemini", "n")
    assert "opens work" in setup.finish()
    assert not list((home / ".gemini").iterdir())

    written = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    assert not any(PASSWORD.encode() in content for content in written.values())
    entry = json.loads(written[home / ".cursor/mcp.json"])["mcpServers"]["mailkit"]
    config = mailkit.Accounts().config
    assert [entry["command"], *entry["args"]] == [COMMAND, "serve", "--config", str(config)]
    with harness(config, stdio=True, env=entry["env"]) as client:
        assert [row["subject"] for row in client.rows("list_messages", account="work")] == ["Welcome"]
        allowed = set(client.rows("list_accounts")[0]["tools"])
        assert allowed & {"set_message_state", "get_attachment", "prepare_send", "move_message"} == {
            "set_message_state"
        }

    again = terminal("mailkit-mcp", "setup", "--harness", "cursor", "--scope", "user", **trust)
    again.answer("Add another", "", "Change that", "")
    assert "Already in" in again.finish()
    assert {path: path.read_bytes() for path in written} == written


@pytest.mark.parametrize("scope", ["user", "project"])
def test_every_harness_gets_its_shape_and_gives_it_back(run, home, config, os_keyring, scope, no_trial):
    assert FILES.keys() == HARNESSES.keys()
    argv = [COMMAND, "serve", "--config", str(config)]
    for name, (user, project, table) in FILES.items():
        flags = ("--harness", name, "--scope", scope)
        if scope == "project" and not project:
            assert "no project scope" in run("mailkit-mcp", "install", *flags, status=1)
            continue
        path = home / user if scope == "user" else Path(project).absolute()
        assert str(path) in run("mailkit-mcp", "install", *flags, "--dry-run")
        assert not path.exists()
        run("mailkit-mcp", "install", *flags)
        load = tomllib.loads if name == "codex" else json.loads
        expected = {"command": argv[0], "args": argv[1:], "env": os_keyring.env}
        if name == "opencode":
            expected = {"type": "local", "command": argv, "environment": os_keyring.env}
        elif name in ("claude-code", "cursor", "vscode"):
            expected["type"] = "stdio"
        assert load(path.read_text()) == {table: {"mailkit": expected}}
        first = path.stat()
        assert "Already in" in run("mailkit-mcp", "install", *flags)
        run("mailkit-mcp", "uninstall", *flags, "--dry-run")
        assert (path.stat().st_ino, path.stat().st_mtime_ns) == (first.st_ino, first.st_mtime_ns)
        run("mailkit-mcp", "uninstall", "--scope", scope)
        assert not load(path.read_text()).get(table)


def test_paths_on_other_platforms_and_under_variables(home, monkeypatch):
    def place(name):
        return HARNESSES[name].path("user").relative_to(home).as_posix()

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        assert place("claude-desktop") == "Library/Application Support/Claude/claude_desktop_config.json"
        assert place("opencode") == ".config/opencode/opencode.json"
        patch.setattr(sys, "platform", "win32")
        patch.setenv("APPDATA", str(home / "Roaming"))
        assert place("vscode") == "Roaming/Code/User/mcp.json"
    for name, variable, path in [
        ("claude-code", "CLAUDE_CONFIG_DIR", "x/.claude.json"),
        ("codex", "CODEX_HOME", "x/config.toml"),
        ("gemini", "GEMINI_CLI_HOME", "x/.gemini/settings.json"),
        ("opencode", "XDG_CONFIG_HOME", "x/opencode/opencode.json"),
        ("pi", "PI_CODING_AGENT_DIR", "x/mcp.json"),
    ]:
        monkeypatch.setenv(variable, str(home / "x"))
        assert place(name) == path


@pytest.mark.parametrize(
    ("name", "file", "text"),
    [
        ("vscode", None, '\ufeff// é\r\n{\r\n\t"servers": {\r\n\t\t"a": {"url": "http://x/*"}, // mine\r\n\t},\r\n}'),
        ("gemini", None, '{\n    /* "mailkit": {} */\n    "mcpServers": {\n        "a": {} // mine\n    }\n}\n'),
        ("claude-code", None, '{\n  "big": 1e400,\n  "s": "\\u00e9\\\\",\n  "mcpServers": {}\n}'),
        ("opencode", ".config/opencode/opencode.jsonc", '{\n  "mcp": {\n    "servers": {} // 2\n  }\n}\n'),
        ("codex", None, '# mine\nmodel = "x"\n\n[mcp_servers.a]\ncommand = "a"  # why\n\n# next\n[tui]\nx = 1\n'),
    ],
)
def test_everything_else_in_the_file_survives(run, home, no_trial, name, file, text):
    path = put(home / (file or FILES[name][0]), text)
    path.chmod(0o640)
    run("mailkit-mcp", "install")  # found by its folder
    installed = iter(path.read_bytes().decode())
    assert all(character in installed for character in text)
    assert COMMAND in path.read_text()
    run("mailkit-mcp", "uninstall", "--harness", name)
    assert path.read_bytes().decode() == text
    assert stat.S_IMODE(path.stat().st_mode) == 0o640


def test_doubtful_files_are_left_untouched_and_the_rest_go_on(run, home, no_trial):
    doubtful = {
        "claude-code": '{"mcpServers": {"a": {},}}',
        "claude-desktop": '{"mcpServers": []}',
        "codex": "[mcp_servers\n",
        "cursor": '{"mcpServers": {"mailkit": {"command": "other"}}}',
        "gemini": '{"mcpServers": {}, "mcpServers": {}}',
        "opencode": "[]",
        "vscode": '{"servers": {,}}',
    }
    paths = {put(home / FILES[name][0], text): text for name, text in doubtful.items()}
    (home / ".pi/agent").mkdir(parents=True)
    assert run("mailkit-mcp", "install", status=1).count("FAIL") == len(doubtful)
    assert COMMAND in (home / FILES["pi"][0]).read_text()
    assert "runs another program" in run("mailkit-mcp", "uninstall", status=1)
    assert {path: path.read_text() for path in paths} == paths
    assert run("mailkit-mcp", "install", "--force", status=1).count("FAIL") == len(doubtful) - 1
    assert '"other"' not in (home / FILES["cursor"][0]).read_text()
    assert "Did you mean 'codex'" in run("mailkit-mcp", "install", "--harness", "codec", status=1)


def test_a_password_variable_goes_by_name_and_a_harness_that_drops_it_fails(run, home, dovecot, monkeypatch):
    monkeypatch.setenv("MAIL_PW", PASSWORD)
    config = dovecot.write_config(password_command="", password_env="MAIL_PW", allow=[])
    shown = run("mailkit-mcp", "install", "--harness", "codex,cursor,claude-desktop", "--config", config, status=1)
    assert (shown.count("opens work"), shown.count("FAIL")) == (2, 1)
    assert "Claude Desktop passes no variables on" in shown
    codex, cursor = ((home / FILES[name][0]).read_text() for name in ("codex", "cursor"))
    assert 'env_vars = ["MAIL_PW"]' in codex
    assert '"MAIL_PW": "${env:MAIL_PW}"' in cursor
    assert PASSWORD not in codex + cursor + shown


def test_a_password_that_gemini_would_garble_fails_there_only(run, maildir, monkeypatch, no_trial):
    monkeypatch.setenv("MAIL_PW", "pa$secret")
    config = maildir.write_config(password_command="", password_env="MAIL_PW", allow=[])
    shown = run("mailkit-mcp", "install", "--harness", "cursor,gemini", "--config", config, status=1)
    assert (shown.count("FAIL"), "Gemini CLI would expand" in shown, "$secret" in shown) == (1, True, False)


def test_install_tells_an_accounts_own_fault_from_the_harnesss(run, dovecot, no_trial):
    assert "Run `mailkit add`" in run("mailkit-mcp", "install", "--harness", "pi")
    config = dovecot.write_config(port=free_port())
    assert "Warning: work does not work" in run("mailkit-mcp", "install", "--harness", "cursor", "--config", config)


def test_doctor_tests_each_entry_and_runs_only_our_own(run, home, maildir, no_trial, tmp_path):
    config = maildir.write_config()
    run("mailkit-mcp", "install", "--harness", "cursor", "--config", config)
    ours = json.loads((home / FILES["cursor"][0]).read_text())["mcpServers"]["mailkit"]
    for path, changes in [
        (home / FILES["gemini"][0], {"command": str(tmp_path / "gone" / "mailkit-mcp")}),
        (Path(".mcp.json"), {"command": "touch", "args": [str(tmp_path / "ran")]}),
        (Path(".pi/mcp.json"), {"env": {"PYTHONPATH": "."}}),
    ]:
        put(path, json.dumps({"mcpServers": {"mailkit": ours | changes}}))
    section = json.loads(run("mailkit", "doctor", "--json", "--config", config, status=1))["sections"][-1]
    cursor, gemini = section["checks"]
    assert (cursor["ok"], "opens work" in cursor["detail"]) == (True, True)
    assert (gemini["ok"], "install --harness gemini --scope user --force" in gemini["detail"]) == (False, True)
    assert ["not started" in note for note in section["notes"]] == [True, True]
    assert not (tmp_path / "ran").exists()


NAMES = st.sampled_from(["a", "b", "//", '"}', "é\\"])
GAPS = st.sampled_from(["", " ", "\n  ", "\r\n", ' /*c, "}*/ ', " //c,{\n"])


@st.composite
def objects(draw, depth=2):
    """JSON text with comments anywhere, and its value."""
    members, value = [], {}
    for name in draw(st.lists(NAMES, unique=True, max_size=3)):
        inner, value[name] = draw(objects(depth - 1)) if depth else ('["/*", 1]', ["/*", 1])
        members.append(f"{draw(GAPS)}{json.dumps(name)}{draw(GAPS)}:{draw(GAPS)}{inner}{draw(GAPS)}")
    trailing = "," * (bool(members) and draw(st.booleans()))
    return f"{{{','.join(members)}{trailing}{draw(GAPS)}}}", value


@given(objects(), NAMES, NAMES, st.none() | st.just({"k": ["v"]}))
def test_a_json_edit_changes_its_member_and_nothing_else(document, outer, inner, value):
    text, expected = document
    changed = jsonedit.edited(text, (outer, inner), value)
    if inner not in expected.get(outer, {}):
        assert changed.count("c,") == text.count("c,")
    if value is None:
        expected.get(outer, {}).pop(inner, None)
    else:
        expected.setdefault(outer, {})[inner] = value
    assert jsonedit.parse(changed, "jsonc") == expected
