"""Writes the simulated Mail's state as Mail would: an Envelope Index and .emlx files.

The stand-in osascript runs this after each write, so it imports little.
"""

# ruff: noqa: PTH103, PTH110, PTH120, PTH123
import json
import os
import sqlite3
import sys

# The columns and indexes of Mail's V10 schema that bear on reading.
SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE mailboxes (ROWID INTEGER PRIMARY KEY, url TEXT UNIQUE, total_count INTEGER DEFAULT 0,
    unread_count INTEGER DEFAULT 0, deleted_count INTEGER DEFAULT 0, source INTEGER);
CREATE TABLE messages (ROWID INTEGER PRIMARY KEY, global_message_id INTEGER, sender INTEGER, subject_prefix TEXT,
    subject INTEGER, date_sent INTEGER, date_received INTEGER, mailbox INTEGER, flags INTEGER DEFAULT 0,
    read INTEGER DEFAULT 0, flagged INTEGER DEFAULT 0, deleted INTEGER DEFAULT 0, size INTEGER,
    conversation_id INTEGER, flag_color INTEGER);
CREATE TABLE message_global_data (ROWID INTEGER PRIMARY KEY, message_id_header TEXT);
CREATE TABLE subjects (ROWID INTEGER PRIMARY KEY, subject TEXT);
CREATE TABLE addresses (ROWID INTEGER PRIMARY KEY, address TEXT COLLATE NOCASE, comment TEXT);
CREATE TABLE recipients (ROWID INTEGER PRIMARY KEY, message INTEGER, address INTEGER, type INTEGER, position INTEGER);
CREATE TABLE attachments (ROWID INTEGER PRIMARY KEY, message INTEGER, attachment_id TEXT, name TEXT);
CREATE TABLE labels (message_id INTEGER, mailbox_id INTEGER, PRIMARY KEY (message_id, mailbox_id)) WITHOUT ROWID;
CREATE INDEX by_mailbox ON messages (mailbox, date_received);
CREATE INDEX by_date ON messages (date_received);
CREATE INDEX by_deleted_date ON messages (deleted, date_received);
CREATE INDEX by_deleted_mailbox ON messages (deleted, mailbox);
CREATE INDEX by_conversation ON messages (conversation_id);
CREATE INDEX by_global ON messages (global_message_id, mailbox);
CREATE INDEX by_sender ON messages (sender);
CREATE INDEX by_flagged ON messages (flagged);
CREATE INDEX by_label ON labels (mailbox_id);
CREATE INDEX by_message ON attachments (message, attachment_id);
CREATE INDEX by_recipient ON recipients (message, position, type, address);
"""
COUNTS = """
UPDATE mailboxes SET (total_count, unread_count, deleted_count) = (
    SELECT count(*), total(NOT read AND NOT deleted), total(deleted) FROM messages m
    WHERE m.mailbox = mailboxes.ROWID OR m.ROWID IN (SELECT message_id FROM labels WHERE mailbox_id = mailboxes.ROWID))
"""
PLIST = (
    b'<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" '
    b'"http://www.apple.com/DTDs/PropertyList-1.0.dtd">\n<plist version="1.0">\n<dict/>\n</plist>\n'
)


def index_path(home):
    return f"{home}/Library/Mail/V10/MailData/Envelope Index"


def open_index(home):
    is_new = not os.path.exists(index_path(home))
    os.makedirs(os.path.dirname(index_path(home)), exist_ok=True)
    db = sqlite3.connect(index_path(home), timeout=30)
    db.execute("PRAGMA synchronous = OFF")
    if is_new:
        db.executescript(SCHEMA)
    return db


def url_of(box):
    def quoted(level):
        return "".join(chr(b) if chr(b).isascii() and chr(b).isalnum() else f"%{b:02X}" for b in level.encode())

    return f"imap://{box['account']}/" + "/".join(map(quoted, box["path"]))


def folder_of(home, box):
    return f"{home}/Library/Mail/V10/{box['account']}/" + "/".join(f"{level}.mbox" for level in box["path"])


def data_folder(home, box, number):
    return "/".join([folder_of(home, box), "STORE-UUID/Data", *reversed(str(number)[:-3])])


def write(path, content):
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "wb") as file:
        file.write(content)


def emlx(raw):
    return b"%-10d\n" % len(raw) + raw + PLIST


def write_files(home, box, message):
    """`detached` maps a part's number to the file that mac.py cut out for it."""
    if message.get("absent"):
        return
    folder, number, stem = (
        data_folder(home, box, message["id"]),
        message["id"],
        f"{home}/sim/sources/{message['source']}",
    )
    detached = message.get("detached")
    with open(stem if detached is None else f"{stem}.partial", "rb") as file:
        write(f"{folder}/Messages/{number}{'' if detached is None else '.partial'}.emlx", emlx(file.read()))
    for section in detached or ():
        with open(f"{stem}.{section}", "rb") as file:
            write(f"{folder}/Attachments/{number}/{section}/Mail Attachment", file.read())


def insert(db, message):
    def add(table, *values):
        return db.execute(f"INSERT INTO {table} VALUES (NULL{', ?' * len(values)})", values).lastrowid

    number, subject = message["id"], message["subject"]
    prefix = subject[:4] if subject.startswith("Re: ") else None
    db.execute(
        "INSERT INTO messages (ROWID, global_message_id, sender, subject_prefix, subject, date_sent, date_received, "
        "size) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            number,
            add("message_global_data", f"<{message['messageId']}>" if message["messageId"] else None),
            add("addresses", *reversed(message["from"])),
            prefix,
            add("subjects", subject.removeprefix(prefix or "")),
            *(message[key] for key in ("sent", "received", "size")),
        ),
    )
    for kind, field in enumerate(("to", "cc", "bcc")):
        for position, (name, address) in enumerate(message[field]):
            add("recipients", number, add("addresses", address, name), kind, position)
    for name in message["files"]:
        add("attachments", number, "2", name)


def conversations(messages):
    """A number for each message, shared by those that their references connect."""
    parents = {}

    def root(name):
        while name in parents:
            name = parents[name]
        return name

    names = [f"<{message['messageId'] or message['id']}>" for message in messages]
    for name, message in zip(names, messages, strict=True):
        for reference in message["references"]:
            if root(reference) != root(name):
                parents[root(name)] = root(reference)
    numbers = {}
    return [numbers.setdefault(root(name), len(numbers) + 1) for name in names]


def mirror(home, state):
    boxes = {box["key"]: box for box in state["mailboxes"]}
    db = open_index(home)
    with db:
        old_urls = dict(db.execute("SELECT ROWID, url FROM mailboxes"))
        renamed = {key for key, box in boxes.items() if old_urls.get(key) != url_of(box)}
        db.execute("DELETE FROM mailboxes")
        everything = {box["account"]: key for key, box in boxes.items() if box.get("role") == "all"}
        for key, box in boxes.items():
            source = None if box.get("role") in ("all", "trash", "junk", "drafts") else everything.get(box["account"])
            db.execute("INSERT INTO mailboxes (ROWID, url, source) VALUES (?, ?, ?)", (key, url_of(box), source))
        known = {number for (number,) in db.execute("SELECT ROWID FROM messages")}
        db.execute("DELETE FROM labels")
        for message, conversation in zip(state["messages"], conversations(state["messages"]), strict=True):
            number, color = message["id"], message["flagIndex"]
            if number not in known:
                insert(db, message)
            if number not in known or message["box"] in renamed:
                write_files(home, boxes[message["box"]], message)
            known.discard(number)
            read, deleted, flagged = message["read"], message["deleted"], color >= 0
            flags = read | deleted << 1 | message["answered"] << 2 | flagged << 4
            db.execute(
                "UPDATE messages SET (mailbox, flags, read, flagged, deleted, flag_color, conversation_id) = "
                "(?, ?, ?, ?, ?, ?, ?) WHERE ROWID = ?",
                (message["box"], flags, read, flagged, deleted, color if flagged else None, conversation, number),
            )
            db.executemany("INSERT INTO labels VALUES (?, ?)", [(number, key) for key in message["labels"]])
        db.executemany("DELETE FROM messages WHERE ROWID = ?", [(number,) for number in known])
        db.execute(COUNTS)
    db.close()


if __name__ == "__main__":
    with open(f"{sys.argv[1]}/sim/state.json", "rb") as saved:
        mirror(sys.argv[1], json.load(saved))
