"""Half a year of sample mail, the same on every run but for ending today."""

import base64
import os
import random
from datetime import datetime, timedelta
from email.header import Header
from email.utils import format_datetime, formataddr
from pathlib import Path

from mailkit.backends.demo import stories
from mailkit.backends.demo.pdf import text_pdf
from mailkit.backends.demo.stories import OWNER
from mailkit.values import Address

__all__ = ["OWNER", "write_samples"]

_DAYS = 180
_PLAIN = "Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: 8bit\n\n"


def write_samples(root: Path) -> None:
    for folder in ("INBOX", "Sent", "Drafts", "Archive", "Trash", "Junk", "Receipts"):
        for child in ("cur", "new", "tmp"):
            (root / folder / child).mkdir(parents=True)
    writer = _Writer(root)
    writer.conversations()
    writer.newsletters()
    writer.invoices()
    writer.odds_and_ends()


class _Writer:
    def __init__(self, root: Path) -> None:
        self._root, self._random, self._count = root, random.Random(7), 0
        self._now = datetime.now().astimezone().replace(microsecond=0)

    def _days_ago(self, days: int) -> datetime:
        hour, minute = self._random.choice((8, 9, 9, 10, 10, 11, 13, 14, 15, 16, 17, 20)), self._random.randrange(60)
        return (self._now - timedelta(days=days)).replace(hour=hour, minute=minute)

    def _write(
        self, folder: str, when: datetime, sender: Address, to: Address, subject: str, rest: str, flags: str = "S"
    ) -> str:
        self._count += 1
        message_id = f"<sample.{self._count}@{sender.domain}>"
        head = (
            f"From: {formataddr((sender.name, sender.email))}\nTo: {formataddr((to.name, to.email))}\n"
            f"Subject: {subject if subject.isascii() else Header(subject, 'utf-8').encode()}\n"
            f"Date: {format_datetime(when)}\nMessage-ID: {message_id}\nMIME-Version: 1.0\n"
        )
        path = self._root / folder / "cur" / f"{self._count}.sample{';' if os.name == 'nt' else ':'}2,{flags}"
        path.write_bytes((head + rest).encode())
        os.utime(path, (when.timestamp(), when.timestamp()))
        return message_id

    def conversations(self) -> None:
        choose = self._random.choice
        topics = [(talk, project) for talk in stories.CONVERSATIONS for project in stories.PROJECTS]
        self._random.shuffle(topics)
        for number, ((subject, *turns), project) in enumerate(topics):
            days = 4 + number * _DAYS // len(topics)
            other, when = choose((stories.ANA, *stories.PEOPLE)), self._days_ago(days)
            day = choose(("Monday", "Tuesday", "Wednesday", "Thursday", "Friday"))
            words = {"project": project, "day": day, "number": self._random.randint(4, 16)}
            thread, quote = list[str](), ""
            for turn, words_of_turn in enumerate(turns):
                sender, to = (OWNER, other) if turn % 2 else (other, OWNER)
                text = (
                    f"Hi {to.name.split()[0]},\n\n{words_of_turn.format(**words)}\n\n{sender.name.split()[0]}\n{quote}"
                )
                links = f"In-Reply-To: {thread[-1]}\nReferences: {' '.join(thread)}\n" if thread else ""
                folder = "Sent" if turn % 2 else "INBOX" if days < 45 else "Archive"
                flags = "RS" if sender != OWNER and turn + 1 < len(turns) else "S"
                title = "Re: " * bool(thread) + subject.format(**words)
                thread.append(self._write(folder, when, sender, to, title, links + _PLAIN + text, flags))
                quoted = "".join(f"> {line}".rstrip() + "\n" for line in text.splitlines())
                quote = f"\nOn {when:%a, %d %b %Y at %H:%M}, {sender} wrote:\n{quoted}"
                when += timedelta(minutes=choose((12, 25, 40, 75, 130, 240, 1100)))

    def newsletters(self) -> None:
        for sender, interval, articles in stories.NEWSLETTERS:
            site = f"https://{sender.domain}"
            for issue, days in enumerate(range(_DAYS, 0, -interval), 1):
                chosen = self._random.sample(articles, 2)
                rows = "".join(
                    f'<tr><td style="padding:8px 24px"><h2 style="color:#245">{title}</h2><p>{teaser}</p>'
                    f'<a href="{site}/{issue}?utm_source=mail">Read more</a></td></tr>\n'
                    for title, teaser in chosen
                )
                rest = (
                    f"List-Id: {sender.name} <news.{sender.domain}>\nList-Unsubscribe: <{site}/unsubscribe>\n"
                    + _PLAIN.replace("plain", "html")
                    + f'<html><body><div style="display:none">A peek at issue {issue}</div>\n<table width="560">'
                    f'<tr><td style="padding:8px 24px"><h1>{sender.name}</h1></td></tr>\n{rows}</table>'
                    f'<img src="{site}/open.gif" width="1" height="1"></body></html>\n'
                )
                flags = "S" if self._random.random() < 0.55 else ""
                self._write("INBOX", self._days_ago(days), sender, OWNER, f"{chosen[0][0]} (no. {issue})", rest, flags)

    def invoices(self) -> None:
        for month in range(6):
            number, when, storage = 1046 - month, self._days_ago(2 + 30 * month), 28.5 - 2 * month
            lines = [stories.BILLING.name, f"Invoice {number}", f"Date: {when:%Y-%m-%d}", f"Billed to: {OWNER.name}"]
            lines += ["Web hosting: EUR 120.00", f"Storage: EUR {storage:.2f}", f"Total due: EUR {120 + storage:.2f}"]
            rest = (
                f'Content-Type: multipart/mixed; boundary="part"\n\n--part\n{_PLAIN}'
                f"Dear {OWNER.name},\n\nInvoice {number} is attached. It is due in 14 days.\n\n--part\n"
                "Content-Type: application/pdf\nContent-Transfer-Encoding: base64\n"
                f'Content-Disposition: attachment; filename="invoice-{number}.pdf"\n\n'
                f"{base64.encodebytes(text_pdf(lines)).decode()}--part--\n"
            )
            folder, flags = ("Receipts", "S") if month else ("INBOX", "F")
            self._write(folder, when, stories.BILLING, OWNER, f"Invoice {number}", rest, flags)

    def odds_and_ends(self) -> None:
        for hours, (sender, subject, text) in enumerate(stories.LATEST):
            when = self._now - timedelta(minutes=20, hours=3 * hours)
            self._write("INBOX", when, sender, OWNER, subject, f"{_PLAIN}{text}\n\n{sender.name}\n", "")
        for days in range(1, _DAYS, 7):
            text = f"Your weekly backup finished. {self._random.randint(200, 900)} files were copied.\n"
            rest = f"Auto-Submitted: auto-generated\n{_PLAIN}{text}"
            self._write("INBOX", self._days_ago(days).replace(hour=3), stories.ROBOT, OWNER, "Backup finished", rest)
        prize = Address("Prize Desk", "winner@prizes.example")
        self._write("Junk", self._days_ago(3), prize, OWNER, "You have won", f"{_PLAIN}Claim your prize today.\n", "")
