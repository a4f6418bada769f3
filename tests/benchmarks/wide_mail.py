"""The mailboxes that the wide benchmark needs beside the stage's own."""

import os
from email.utils import formatdate

from tests.rig import documents
from tests.rig.letters import letter


def fill_plain(folder, count, first=0):
    """Short messages, an hour apart, in conversations of four. They are quick to write by the 100,000."""
    for part in ("cur", "new", "tmp"):
        (folder / part).mkdir(parents=True)
    for number in range(first, first + count):
        when, who, root = 1_400_000_000 + number * 3600, number % 200, number - number % 4
        parent = f"References: <{root}@rig.test>\n" * (root != number)
        raw = (
            f"From: Person {who} <person{who}@corp{who % 20}.test>\nTo: bench@rig.test\nDate: {formatdate(when)}\n"
            f"Message-ID: <{number}@rig.test>\n{parent}Subject: {'Re: ' * bool(parent)}Matter {root} of the quarter\n"
            f"\nThe figures for item {number} follow.\n"
        ).encode()
        wire_size = len(raw) + raw.count(b"\n")
        path = folder / "cur" / f"{when}.M{number}.rig,S={len(raw)},W={wire_size}:2,S"
        path.write_bytes(raw)
        os.utime(path, (when, when))


def fill_folders(box, folders, each):
    fill_plain(box, each)
    for number in range(1, folders):
        fill_plain(box / f".Project {number}", each, first=number * each)


def fill_documents(box):
    """One message for each file, with the file's name as its subject. Returns the names."""
    sentence = "The figures for the quarter follow, with the notes of the auditors."
    files = {
        "1-page.pdf": documents.pdf(sentence),
        "300-pages.pdf": documents.pdf(*[sentence] * 300),
        "short.docx": documents.word(),
        "50000-rows.csv": "".join(f"{row},{sentence}\n" for row in range(50_000)).encode(),
    }
    fill_plain(box, 0)
    for name, content in files.items():
        (box / "cur" / f"{name}:2,").write_bytes(letter(name, files=[(name, "application/octet-stream", content)]))
    return list(files)
