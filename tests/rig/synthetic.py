"""A large seeded inbox, written straight into a Maildir."""

import base64
import itertools
import os
import quopri
import random
from email.header import Header
from email.utils import formatdate
from pathlib import Path

NEEDLE, SENDER = "zanzibar", "person7@corp7.test"  # a rare body word; one of 200 senders


def _part(kind: str, text: str) -> bytes:
    head = f"Content-Type: text/{kind}; charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n"
    return head.encode() + quopri.encodestring(text.encode()) + b"\n"


def _multipart(kind: str, *parts: bytes) -> bytes:
    mark = f"--=_{kind}".encode()
    head = f'Content-Type: multipart/{kind}; boundary="=_{kind}"\n\n'.encode()
    return head + b"".join(mark + b"\n" + part for part in parts) + mark + b"--\n"


def fill_mailbox(root: Path, user: str, count: int, seed: int = 1) -> dict[str, list[int]]:
    """Write an INBOX before its user first logs in. Returns UIDs by kind: small, newsletter, attachment, huge."""
    rng, box = random.Random(seed), root / "mail" / user
    syllables = [c + v for c in "bcdfghklmnprstvw" for v in ("a", "e", "i", "o", "u", "an", "er")]
    vocabulary = ["".join(rng.choices(syllables, k=rng.randint(1, 2 if n < 300 else 4))) for n in range(30_000)]
    zipf = list(itertools.accumulate(1 / rank for rank in range(1, 30_001)))

    def words(n: int) -> str:
        return " ".join(rng.choices(vocabulary, cum_weights=zipf, k=n))

    def newsletter() -> str:
        style = "font-family:Helvetica,Arial,sans-serif;font-size:15px;line-height:22px;color:#333;padding:8px 24px"
        html = "<html><head><style>" + ".c{margin:0!important}\n" * 150 + "</style></head><body>"
        size = rng.randint(30, 99)
        while len(html) < size * 1000:
            url = f"https://news.test/c/{rng.randbytes(40).hex()}"
            html += (
                f'<table role="presentation" width="100%" cellpadding="0" cellspacing="0">'
                f'<tr><td style="{style}">'
                f'<img src="{url}.png" width="560" alt=""><h2 style="{style}">{words(5)}</h2></td></tr><tr>'
                f'<td style="{style}"><p>{words(30)}</p>'
                f'<a href="{url}" style="{style}">Read more</a></td></tr></table>\n'
            )
        return html + "</body></html>"

    for sub in ("cur", "new", "tmp"):
        (box / sub).mkdir(parents=True)
    uids: dict[str, list[int]] = {"small": [], "newsletter": [], "attachment": [], "huge": []}
    threads: list[tuple[str, list[str], str]] = []  # subject, references, latest text
    uidlist = [f"3 V1700000000 N{count + 1}"]
    gap = min(3000, 60_000_000 // count)  # seconds, so that no inbox reaches into the future
    for uid in range(1, count + 1):
        kind = "huge" if uid == max(1, count - 100) else rng.choices(list(uids), (75, 15, 10, 0))[0]
        who, when, msgid = rng.randrange(200), 1_700_000_000 + uid * gap, f"<{seed}.{uid}@rig.test>"
        date, sender = formatdate(when), f"Person {who} <person{who}@corp{who % 20}.test>"
        subject = words(5) + (
            rng.choice([" Größe", " réunion", " 会議", " отчёт", " 🎉"]) if rng.random() < 0.15 else ""
        )
        if kind == "newsletter":
            sender, body = f"News <news{who % 12}@news.test>", _part("html", newsletter())
            more = f"List-Unsubscribe: <https://news.test/u/{uid}>\n"
        else:
            text = "\n".join(words(12) for _ in range(rng.randint(2, 15)))
            text, more = text + (f" {NEEDLE}" if rng.random() < 0.005 else "") + f"\n\n-- \nPerson {who}\n", ""
            refs: list[str] = []
            if threads and rng.random() < 0.55:
                subject, refs, quoted = threads.pop(rng.randrange(len(threads)))
                text += "\nEarlier, someone wrote:\n" + "".join(f"> {line}\n" for line in quoted.splitlines()[:80])
                more = f"In-Reply-To: {refs[-1]}\nReferences: " + "\n ".join(refs) + "\n"
            threads = [*threads[-30:], (subject, [*refs, msgid], text)]
            subject, body = ("Re: " if refs else "") + subject, _part("plain", text)
            if rng.random() < 0.4:
                body = _multipart("alternative", body, _part("html", "<div>" + text.replace("\n", "<br>\n") + "</div>"))
            if kind != "small":
                size = 20_000_000 if kind == "huge" else int(50_000 * 20 ** rng.random())
                head = "Content-Type: application/pdf\nContent-Transfer-Encoding: base64\n"
                head += f'Content-Disposition: attachment; filename="file{uid}.pdf"\n\n'
                body = _multipart("mixed", body, head.encode() + base64.encodebytes(rng.randbytes(size)))
        raw = (
            "".join(
                f"Received: from mx{n}.rig.test by mx{n + 1}.rig.test\n with ESMTPS id {uid}; {date}\n"
                for n in range(4)
            )
            + "DKIM-Signature: v=1; a=rsa-sha256; d=rig.test; s=k1; b=\n "
            + "\n ".join(base64.encodebytes(rng.randbytes(256)).decode().split())
            + f"\nFrom: {sender}\nTo: {user}\nDate: {date}\nMessage-ID: {msgid}\n{more}MIME-Version: 1.0\n"
            + f"Subject: {subject if subject.isascii() else Header(subject, 'utf-8').encode()}\n"
        ).encode() + body
        crlf_size = len(raw) + raw.count(b"\n")
        name = f"{when}.M{uid}.rig,S={len(raw)},W={crlf_size}"
        path = box / "cur" / f"{name}:2,{'S' if rng.random() < 0.85 else ''}"
        path.write_bytes(raw)
        os.utime(path, (when, when))
        uidlist.append(f"{uid} :{name}")
        uids[kind].append(uid)
    (box / "dovecot-uidlist").write_text("\n".join(uidlist) + "\n")
    return uids
