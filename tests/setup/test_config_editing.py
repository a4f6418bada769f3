import os
import stat
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from functools import reduce
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mailkit
from mailkit.objects.setup.manager import Manager
from mailkit.settings.editing import ConfigEdit
from mailkit.settings.textfile import EditConflict
from mailkit.settings.tomledit import edited, lookup
from tests.rig.letters import letter
from tests.rig.network import PASSWORD

TYPED = """\
# My mail.

# The day job.
[accounts.work]
provider = " Generic"  # as IT said
email = "me@example.com"
host = "localhost"
allow = [
    "Mark",  # harmless
    "trash",
]
disabled_tools = ["get_attachment"]  # too risky

# Mine.
[accounts.home]
provider = "maildir"
email = "me@example.org"
path = "~/Mail"

# For assistants.
[mcp]
accounts = ["work", "home"]
"""


def test_saving_keeps_comments_order_and_spelling(config):
    config.write_text(TYPED)
    manager = Manager()
    manager.change_rights("work", allow=["send"], deny=["trash"], enable=["get_attachment"])
    manager.update("work", {"allowed_recipients": [], "attach_from": [], "name": ""})
    manager.add(manager.plan("old", {"provider": "maildir", "email": "old@example.org", "path": "/old"}))
    manager.remove("home")
    assert config.read_text() == (
        "# My mail.\n\nversion = 1\n\n# The day job.\n[accounts.work]\n"
        'provider = " Generic"  # as IT said\nemail = "me@example.com"\nhost = "localhost"\n'
        'allow = [\n    "Mark",  # harmless\n    "send",\n]\nallowed_recipients = []\n# too risky\n\n'
        '# Mine.\n\n[accounts.old]\nprovider = "maildir"\nemail = "old@example.org"\npath = "/old"\n\n'
        '# For assistants.\n[mcp]\naccounts = ["work"]\n'
    )
    manager.remove("work")
    assert not mailkit.Accounts(mcp=True), "an emptied list must not come to mean all accounts"


def test_a_file_from_windows_behind_a_link_stays_so_and_becomes_owner_only(config, tmp_path):
    real = tmp_path / "dotfiles.toml"
    real.write_bytes(b"\xef\xbb\xbf" + TYPED.replace("\n", "\r\n").encode())
    real.chmod(0o644)
    config.symlink_to(real)
    Manager().change_rights("home", allow=["mark"])
    saved = real.read_bytes()
    assert config.is_symlink()
    assert saved.startswith(b"\xef\xbb\xbf# My mail.\r\n")
    assert saved.count(b"\n") == saved.count(b"\r\n")
    assert stat.S_IMODE(real.stat().st_mode) == 0o600
    assert "set_message_state" in mailkit.account("home").operations


def test_a_refused_or_failed_save_leaves_the_file_alone(config, monkeypatch):
    config.write_text(TYPED)
    with pytest.raises(mailkit.ConfigError, match=r"accounts\.work\.port"):
        Manager().update("work", {"port": 70000})

    stale, edit = ConfigEdit(config).revision, ConfigEdit(config)
    edit.update(("accounts", "work"), {"port": 143})
    config.write_text(meanwhile := f"{TYPED}# meanwhile\n")
    with pytest.raises(EditConflict):
        edit.save()
    with pytest.raises(EditConflict):
        Manager(revision=stale).remove("work")

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(mailkit.ConfigError, match="No space left"):
        Manager().update("work", {"port": 143})
    config.chmod(0o400)
    with pytest.raises(mailkit.ConfigError, match="read-only"):
        Manager().update("work", {"port": 143})
    assert config.read_text() == meanwhile
    assert list(config.parent.iterdir()) == [config]


def test_of_racing_saves_exactly_one_wins(config):
    config.write_text(TYPED)
    edits = {port: ConfigEdit(config) for port in range(1, 9)}
    for port, edit in edits.items():
        edit.update(("accounts", "work"), {"port": port})
    with ThreadPoolExecutor(8) as pool:
        saves = {port: pool.submit(edit.save) for port, edit in edits.items()}
    assert [port for port, save in saves.items() if not save.exception()] == [Manager().settings("work").port]


LAYOUTS = [
    "",
    "# only a remark",
    "# 1\n[t.a] # 2\nx = 1 # 3\ny = ['p', 'q']\n\n# 4\n[other]\nz = 1\n[t.b]\nx = 2",
    "# 1\nt.a.x = 1\nother = 2\nt.b.x = 3\nt.a.y = ['q']\n# 4\n[last]\n",
    "t = { a = { x = 1, y = ['p'] }, b = {} } # 1\n",
    "[t]\n# 1\na = { x = 1 }\nb.x = 2\n# 4\n[[many]]\nx = 1\n[[many]]\n",
    '[ t . "a" ]\n  x = """\n[t.b]\n# text"""\n  y = [\n["p"],\n]\n# 4\n',
]
VALUES = st.none() | st.integers(0, 3) | st.text('a"\\\n#é', max_size=3) | st.lists(st.sampled_from("pqr"), max_size=3)
TABLES = st.tuples(st.just("t"), st.sampled_from(["a", "b", "c d.e"]))
CHANGES = st.tuples(TABLES, st.none()) | st.tuples(
    st.builds(lambda table, key: (*table, key), TABLES, st.sampled_from("xyz")), VALUES
)


def leaves(data, above=()):
    if not isinstance(data, dict):
        return {above: data}
    return reduce(dict.__or__, (leaves(value, (*above, key)) for key, value in data.items()), {})


@settings(max_examples=250)
@given(st.sampled_from(LAYOUTS), st.lists(CHANGES, max_size=4))
def test_an_edit_changes_its_key_and_nothing_else(layout, changes):
    text = layout
    for key, value in changes:
        others = {leaf: old for leaf, old in leaves(tomllib.loads(text)).items() if leaf[: len(key)] != key}
        text = edited(text, {key: value})
        assert lookup(tomllib.loads(text), key) == value
        assert leaves(tomllib.loads(text)) == others | ({} if value is None else {key: value})
    assert "# 4" in text or "# 4" not in layout


def test_config_as_people_type_it(config, home, dovecot):
    config.write_bytes(
        b'\xef\xbb\xbf[accounts.work]\r\nprovider = " Gmail-IMAP "\r\nemail = " me@gmail.com"\r\nport = "993"\r\n'
        b'allow = ["Send ", " MARK"]\r\ndisabled_tools = " Get_Attachment"\r\nattach_from = ["~/Documents"]\r\n'
    )
    work = Manager().settings("work")
    assert (work.provider, work.email, work.port) == ("gmail-imap", "me@gmail.com", 993)
    assert (work.allow, work.disabled_tools) == ({"send", "mark"}, {"get_attachment"})
    assert work.attach_from == (home / "Documents",)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('alow = ["send"]', "'alow' is not a known key. Did you mean 'allow'"),
        ('allow = ["snd"]', "accounts.work.allow: 'snd' is not a known grant. Did you mean 'send'"),
        ('port = "imap"', "accounts.work.port"),
        ('password = "hunter2"', "passwords do not belong in this file"),
        ("password_command = hunter2", "not valid TOML"),
        ('host = "again"', "not valid TOML"),
    ],
)
def test_a_doubtful_config_names_the_key_and_no_secret(config, line, message):
    config.write_text(f'[accounts.work]\nprovider = "generic"\nemail = "me@example.com"\nhost = "localhost"\n{line}\n')
    with pytest.raises(mailkit.ConfigError) as caught:
        mailkit.account("work")
    assert message in str(caught.value)
    assert "hunter2" not in str(caught.value)


def test_a_newer_format_is_refused(config):
    config.write_text(newer := f"version = 2\n{TYPED}")
    with pytest.raises(mailkit.ConfigError, match="version"):
        Manager().change_rights("work", allow=["send"])
    assert config.read_text() == newer


def test_one_address_cannot_send_through_two_journals(config):
    table = 'provider = "generic"\nhost = "localhost"\nallow = ["send"]\n'
    both = f'[accounts.a]\n{table}email = "me@example.com"\n[accounts.b]\n{table}email = "ME@example.com"\n'
    config.write_text(f'{both}state_dir = "./state"\n')
    assert len(mailkit.accounts()) == 2
    config.write_text(f'{both}state_dir = "other"\n')
    with pytest.raises(mailkit.ConfigError, match="'a' and 'b' send from one address"):
        mailkit.accounts()


def test_the_mcp_table_narrows_assistants_only(config):
    config.write_text(f'{TYPED}tools = ["list_messages"]\n')
    assert "read_message" in mailkit.account("work").operations
    assert mailkit.Accounts(mcp=True)["work"].operations == {"list_accounts", "list_messages"}


def test_a_tilde_without_its_slash_is_explained_wherever_a_path_is_taken(maildir, run):
    maildir.deliver(letter())
    account, slip = maildir.account(), "~Documents"
    with pytest.raises(mailkit.ConfigError, match=r"attach_from.*Did you mean '~/Documents'"):
        mailkit.account("work", maildir.write_config(attach_from=[slip]))
    for use in (
        mailkit.accounts,
        account.search().to_eml,
        account.search().to_csv,
        lambda it: account.restrict(attach_from=[it]),
    ):
        with pytest.raises(mailkit.InvalidInput, match="Did you mean '~/Documents'"):
            use(slip)
    assert "Did you mean" in run("mailkit", "list", "--config", slip, status=1)


def test_a_password_file_from_windows_logs_in(dovecot, tmp_path):
    (file := tmp_path / "password.txt").write_text(f"{PASSWORD}\r\n", encoding="utf-8-sig")
    with mailkit.account("work", dovecot.write_config(password_command=["cat", str(file)])) as account:
        assert account.inbox.total == 0


def test_a_file_is_saved_where_the_locale_cannot_spell_its_name(maildir, tmp_path):
    maildir.deliver(letter(files=[("é日.txt", "text/plain", b"x")]))
    config = maildir.write_config()
    ref = maildir.account().inbox.search()[0].ref
    command = [
        Path(sys.executable).with_name("mailkit"),
        "save",
        "work",
        ref,
        "--to",
        tmp_path / "out",
        "--config",
        config,
    ]
    subprocess.run(command, env=os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}, check=True)
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["__.txt"]
