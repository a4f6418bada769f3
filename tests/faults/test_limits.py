"""The limits and reliability pages tell the truth. Hostile mail, documents and servers have their own files."""

import importlib
import re
import time
import tracemalloc
from pathlib import Path

import pytest

import mailkit
from mailkit.content import smime
from mailkit.content.body import read_whole
from mailkit.content.invitations import calendar_text
from mailkit.content.mime import Mime
from tests.rig import odd_mail
from tests.rig.letters import letter
from tests.rig.mcp_client import harness

ROOT = Path(__file__).parents[2]


def test_the_page_gives_every_limit_as_the_code_has_it():
    figures = re.findall(r"([\d,]+)( MB)? <!-- ([\w.]+)\.(\w+) -->", (ROOT / "docs/limits.md").read_text())
    for figure, unit, module, name in figures:
        home = importlib.import_module(module if module.startswith("mailkit") else f"mailkit.{module}")
        assert getattr(home, name) == int(figure.replace(",", "")) * (2**20 if unit else 1), name
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("mailkit*/**/*.py"))
    in_words = {"MAX_HTML_WORK"}
    assert set(re.findall(r"(?m)^MAX_\w+", source)) <= {name for *_, name in figures} | in_words


def signed(levels):
    raw = b"\nText"
    for _ in range(levels):
        raw = b"Content-Type: application/pkcs7-mime\nContent-Transfer-Encoding: binary\n\n" + odd_mail.streamed(raw)
    return raw


def sparse(folder, size):
    with (folder / "large.bin").open("wb") as file:
        file.truncate(size)
    return folder / "large.bin"


def file_of(world, kind, size):
    """One that is as large as this by the server's word."""
    world.deliver(letter(files=[(f"a.{kind[1]}", "/".join(kind), b"x")]))
    [file] = world.account().inbox.search()[0].attachments
    object.__setattr__(file._part, "file_size", size * 2)
    return file


def note(world, **fields):
    return world.account().draft(**{"to": "ana@example.com", "subject": "x", "text": "x", **fields})


def in_pieces(count):
    whole = odd_mail.streamed(b"x")
    assert whole.count(b"\x04\x01x") == 1
    return whole.replace(b"\x04\x01x", b"\x04\x01x" * count)


# Each gives the function to call, and its argument.
BEYOND = {
    "256 MB": lambda world: (Mime, bytes(2**28 + 1)),
    "3 signatures": lambda world: (read_whole, Mime(signed(4))),
    "200,000 pieces": lambda world: (smime.signed_content, in_pieces(200_002)),
    "1,048,576 characters": lambda world: (calendar_text, "x" * (2**20 + 1)),
    "52,428,800 bytes": lambda world: (mailkit.Attachment.text, file_of(world, ("application", "pdf"), 50 * 2**20)),
    "3,750,000 bytes": lambda world: (mailkit.Attachment.picture, file_of(world, ("image", "png"), 3_750_000)),
    "limit is 10,000": lambda world: (world.account().search, "a " * 5_000_000),
    "32 levels": lambda world: (world.account().search, "(" * 33 + "a" + ")" * 33),
    "36,?500": lambda world: (lambda days: world.account().unanswered(days=days), 36_501),
    "200 characters": lambda world: (world.account().create_folder, "x" * 201),
    "500 recipients": lambda world: (mailkit.Draft.prepare, note(world, to=[f"{n}@example.com" for n in range(501)])),
    "address": lambda world: (lambda to: note(world, to=to).prepare(), "x" * 250 + "@example.com"),
    "500 files": lambda world: (lambda files: note(world, attachments=files), [("a", b"x")] * 501),
    "150 MB": lambda world: (note(world).attach, sparse(world.home, 2**33)),
    "1,?000": lambda world: (lambda key: note(world).send(key=key), "k" * 1001),
}


@pytest.mark.parametrize("limit", BEYOND)
def test_beyond_a_limit_the_refusal_is_quick_and_names_it(maildir, limit):
    use, argument = BEYOND[limit](maildir)
    started = time.process_time()
    tracemalloc.start()
    try:
        with pytest.raises((mailkit.TooLarge, mailkit.InvalidInput), match=limit):
            use(argument)
        assert tracemalloc.get_traced_memory()[1] < 50 * 2**20 and time.process_time() - started < 10
    finally:
        tracemalloc.stop()
    assert maildir.submitted == []


def test_a_tool_takes_only_so_many_at_once(maildir):
    with harness(maildir.write_config()) as client:
        assert "500" in client.error("list_messages", account="work", limit=501)
        assert "500" in client.error("trash_message", account="work", refs=["x"] * 501)
        assert "50" in client.error("read_message", account="work", refs=["x"] * 51)


def test_the_reliability_page_names_tests_that_exist():
    named = re.findall(r"`(\w+)/(\w+): (\w+)`", (ROOT / "docs/reliability.md").read_text())
    sources = {(folder, file): ROOT / "tests" / folder / f"test_{file}.py" for folder, file, _ in named}
    assert named and [it for it in named if f"def test_{it[2]}(" not in sources[it[:2]].read_text("utf-8")] == []
