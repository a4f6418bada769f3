import json
import subprocess
import sys
from pathlib import Path

from tests.rig.letters import day, letter


def mailkit(*arguments):
    return subprocess.run(
        [Path(sys.executable).with_name("mailkit"), *map(str, arguments)], capture_output=True, text=True
    )


def test_search_then_read(maildir):
    maildir.deliver(letter("Plan", "Red \x1b[31malert\x1b]0;title\x07", files=[("a.txt", "x/y", b"abc")]), when=day(2))
    maildir.deliver(letter("Other", sender="bo@example.net"), when=day(1))
    config = ("--config", maildir.write_config())
    found = json.loads(mailkit("search", "work", "-from:bo", "--json", *config).stdout)
    assert [message["subject"] for message in found["messages"]] == ["Plan"]
    ref = found["messages"][0]["ref"]
    assert mailkit("search", "*", "--limit", 1, *config).stdout.startswith(f"work  {ref}")
    shown = mailkit("read", "work", ref, *config).stdout
    assert "a.txt" in shown and "alert" in shown and "\x1b" not in shown
    assert json.loads(mailkit("read", "work", ref, "--json", *config).stdout)["messages"][0]["subject"] == "Plan"
    failed = mailkit("search", "work", "form:x", *config)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert failed.stderr.startswith("Error: 'form:' is not a search operator")


def test_folders_threads_and_files(maildir):
    maildir.deliver(letter("Plan", "First.", message_id="<1@x>", files=[("../a.txt", "x/y", b"abc")]), when=day(1))
    maildir.deliver(letter("Re: Plan", "Second.\n> First.", in_reply_to="<1@x>"), when=day(2))
    config = ("--config", maildir.write_config())
    assert mailkit(*config, "folders", "work").stdout.splitlines()[1].split() == ["2", "2", "inbox", "INBOX"]
    ref = maildir.account().inbox.search()[1].ref
    thread = json.loads(mailkit("read", "work", ref, "--thread", "--json", *config).stdout)
    assert [message["text"] for message in thread["messages"]] == ["First.", "Second."]
    saved = Path(mailkit("save", "work", ref, "--to", maildir.home / "out", *config).stdout.strip())
    assert (saved, saved.read_bytes()) == (maildir.home / "out" / "a.txt", b"abc")
    assert mailkit("--version").stdout.startswith("mailkit ")
