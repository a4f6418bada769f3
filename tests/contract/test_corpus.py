"""Odd mail reads the same on every backend. MAILKIT_CORPUS may name a folder with further sets."""

import hashlib
import json
import os
import unicodedata
from datetime import UTC
from pathlib import Path

import pytest

from tests.rig.letters import day

SETS = [Path(__file__).with_name("awkward")]
if "MAILKIT_CORPUS" in os.environ:
    SETS.append(Path(os.environ["MAILKIT_CORPUS"]) / "public")


def tidy(text):
    return " ".join(unicodedata.normalize("NFC", text).split())


def differences(message, expected):
    found = {
        "subject": tidy(message.subject),
        "sender_name": tidy(message.sender.name),
        "sender_email": message.sender.email.lower(),
        "to": [person.email.lower() for person in message.to],
        "date_utc": message.date and message.date.astimezone(UTC).isoformat(),
    }
    wanted = {name: expected[name] for name in found if name in expected}
    wanted |= {name: tidy(wanted[name]) for name in ("subject", "sender_name") if name in wanted}
    wanted |= {name: wanted[name].lower() for name in ("sender_email",) if name in wanted}
    yield from ((name, found[name], value) for name, value in wanted.items() if found[name] != value)
    text = tidy(message.text)
    yield from (("lacks", phrase, text[:200]) for phrase in expected.get("text_has", ()) if tidy(phrase) not in text)
    yield from (("has", phrase) for phrase in expected.get("text_lacks", ()) if tidy(phrase) in text)
    if "attachments" in expected:
        names = sorted(tidy(file.filename) for file in message.attachments)
        if names != sorted(tidy(file["filename"]) for file in expected["attachments"]):
            yield "attachments", names
        digests = {hashlib.sha256(file.read()).hexdigest() for file in message.attachments}
        yield from (("content", file) for file in expected["attachments"] if {file.get("sha256")} - {None} - digests)


@pytest.mark.parametrize("folder", SETS, ids=lambda folder: folder.name)
def test_every_message_comes_out_right(world, folder):
    cases = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    for number, name in enumerate(cases):
        world.deliver((folder / f"{name}.eml").read_bytes(), when=day(-number))
    messages = world.account().inbox.search()
    wrong = {name: list(differences(message, cases[name])) for name, message in zip(cases, messages, strict=True)}
    assert {name: found for name, found in wrong.items() if found} == {}
