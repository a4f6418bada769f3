"""What a message adds to its conversation: its text without the quoted history.

In doubt a line stays, since a repeated line costs less than a lost answer.
"""

import re

from mailkit.content.conversations import base_subject, is_forward, is_reply
from mailkit.values import Headers

_LONGEST_MARKER = 400
_COLONS = (":", "：")
_QUOTE = re.compile(r" {0,3}>(?!From )")
_COMPARISON = re.compile(r" {0,3}>[\d=$€£]")  # as in ">50 units"
_WROTE = re.compile(
    r"wrote|writes|schrieb|a écrit|escribió|escreveu|ha scritto|schreef|skrev|kirjoitti|napisał|napsal|írta|yazdı"
    r"|писал|пишет|έγραψε|写道|寫道|작성|書きました|のメール|^quoting |^zitat von ",
    re.IGNORECASE,
)
_TIME = re.compile(r"\d[:.h]\d\d\b")
_YEAR = re.compile(r"(?:19|20)\d\d|\d[/.]\d\d?[/.]\d\d")
_OPENING = re.compile(r"(?:On|Am|Le|El|Em|Il|Op|Den|På|W dniu|Dne) |\d{4}\D|\w{2,3}, \d")
_ORIGINAL = re.compile(
    r"[-_ ]{2,}+(?:original message|reply message|ursprüngliche nachricht|original-nachricht|message d'origine"
    r"|mensaje original|mensagem original|messaggio originale|oorspronkelijk bericht|ursprungligt meddelande"
    r"|исходное сообщение|原始邮件|元のメッセージ|original)[-_ ]{2,}$",
    re.IGNORECASE,
)
_FORWARDED = re.compile(
    r"[-> *]*+(?:(?:begin )?forwarded message|(?:anfang der )?weitergeleiteten? nachricht|message transféré"
    r"|début du message (?:réexpédié|transféré)|mensaje reenviado|messaggio inoltrato|mensagem encaminhada)[-: *]*$",
    re.IGNORECASE,
)
_FROM, _WHEN, _SUBJECT = (
    re.compile(rf"\**+(?:{names})\s?\**+[:：]", re.IGNORECASE)
    for names in (
        "from|von|de|da|van|från|fra|od|lähettäjä|от|差出人|发件人|寄件者|보낸 사람",
        "sent|date|gesendet|datum|envoyé|enviad[oa](?: el| em)?|fecha|inviato|data|verzonden|skickat|sendt|wysłano"
        "|lähetetty|отправлено|дата|送信日時|发送时间|寄件日期|日期|보낸 날짜",
        "subject|betreff|objet|asunto|assunto|oggetto|onderwerp|ämne|emne|temat|aihe|тема|件名|主题|主旨|제목",
    )
)
# Yahoo's and GroupWise's introductions, after which the earlier message is not marked.
_INTRODUCED = re.compile(r"--- On .{8,200} wrote:$|>>> .{1,200} \d\d?[/.]\d\d?[/.]\d{2,4} \d\d?:\d\d(?: [AP]M)? >>>$")
_OLD_GMAIL = re.compile(r"(?:19|20)\d\d/\d\d?/\d\d? [^<>]*+<[^<>@]++@[^<>]++>$")
_RULE = re.compile(r"[-_ ]*$")
# Outlook does not mark quoted lines, so answers typed among them show only by such a hint.
_ANSWERS_BELOW = re.compile(
    r"\bin-?line\b|\bin (?:red|blue|green|bold|caps)\b|\b(?:answers?|comments?|responses?|replies|notes|see)\b"
    r"[^.\n]{0,30}\bbelow\b|siehe unten|antworten unten|ci-dessous|en rouge|en rojo",
    re.IGNORECASE,
)


def new_text(text: str, headers: Headers) -> str:
    """A forwarded message is no history: it is what the sender came to show."""
    if is_forward(headers.subject):
        return text
    lines, replying = text.split("\n"), is_reply(headers)
    kept: list[str] = []
    quoting = introduced = False
    history = None  # the line at which an earlier message began that was kept
    for index, line in enumerate(lines):
        marker = line.strip() if len(line) < _LONGEST_MARKER else ""
        if not quoting and _FORWARDED.match(marker):
            kept += lines[index:]
            break
        if _QUOTE.match(line) and not _INTRODUCED.match(marker):
            if not quoting:
                attributed = _drop_attribution(kept) or _is_attribution(marker)
                introduced = introduced or attributed
                # Without an introduction, it may be a prompt or a quotation from elsewhere.
                quoting = introduced or (replying and not line.startswith(">>> "))
                quoting = attributed or (quoting and not _is_writers_own(line, kept))
            if quoting:
                continue
        elif quoting and not line.strip():
            continue
        elif replying and _starts_history(marker, lines, index) and not _is_other_mail(lines, index, headers):
            if history is None and _ANSWERS_BELOW.search("\n".join(kept)):
                history = index
            elif history is None or index > history + 2:  # nearer than that, it is the same message's header block
                while kept and _RULE.match(kept[-1]):
                    kept.pop()
                break
        if quoting and kept and kept[-1]:
            kept.append("")
        quoting = False
        kept.append(line)
    return "\n".join(kept).strip("\n").rstrip()


def _is_writers_own(line: str, kept: list[str]) -> bool:
    """Whether a marked line is a comparison, or follows the writer's own lead-in, such as "The contract says:"."""
    before = _last_line(kept, len(kept))
    return bool(_COMPARISON.match(line) or _QUOTE.match(before)) or before.endswith(_COLONS)


def _is_other_mail(lines: list[str], index: int, headers: Headers) -> bool:
    """Whether the header block here has a subject of its own, and so was pasted in to be read."""
    block = (line[:_LONGEST_MARKER].strip() for line in lines[index : index + 12])
    found = next(filter(None, map(_SUBJECT.match, block)), None)
    subjects = (found.string[found.end() :].strip("* ") if found else "", headers.subject[:_LONGEST_MARKER])
    shorter, longer = sorted(("".join(base_subject(subject).lower().split()) for subject in subjects), key=len)
    # Someone may have renamed the conversation, so an earlier reply also needs a lead-in.
    return shorter not in longer and (
        base_subject(subjects[0]) == subjects[0] or _last_line(lines, index).endswith(_COLONS)
    )


def _last_line(lines: list[str], end: int) -> str:
    return next((line.rstrip() for line in reversed(lines[max(end - 3, 0) : end]) if line.strip()), "")


def _is_attribution(line: str) -> bool:
    if len(line) > _LONGEST_MARKER or not line.endswith(_COLONS):
        return bool(_OLD_GMAIL.match(line))
    return bool(_WROTE.search(line) or ("@" in line and _YEAR.search(line)))


def _drop_attribution(kept: list[str]) -> bool:
    """Remove a closing "On Monday, Ana wrote:", which may be wrapped over three lines."""
    end = len(kept)
    while end and not kept[end - 1].strip():
        end -= 1
    for start in range(end - 1, max(end - 4, -1), -1):
        if not kept[start].strip():
            break
        first = kept[start][:_LONGEST_MARKER].rstrip()
        opens = (
            _OPENING.match(first)
            and _YEAR.search(first)
            and _TIME.search(first)
            and not first.endswith((".", "?", "!"))
        )
        if opens and _is_attribution(" ".join(kept[start:end]).strip()):
            del kept[start:]
            return True
    if found := bool(end) and _is_attribution(kept[end - 1].strip()):
        del kept[end - 1 :]
    return found


def _starts_history(marker: str, lines: list[str], index: int) -> bool:
    """Whether an earlier message begins here, with nothing to mark its lines."""
    if _ORIGINAL.match(marker) or _INTRODUCED.match(marker):
        return not _quote_follows(lines, index)
    if _FROM.match(marker):
        block = [line.strip() for line in lines[index + 1 : index + 12]]
        return any(map(_WHEN.match, block)) and any(map(_SUBJECT.match, block))
    if _WHEN.match(marker) and _TIME.search(marker):  # Hotmail begins with the date
        block = [line.strip() for line in lines[index + 1 : index + 4]]
        return any(map(_FROM.match, block)) and any(map(_SUBJECT.match, block))
    dated = _is_attribution(marker) and _OPENING.match(marker) and _TIME.search(marker) and _YEAR.search(marker)
    return bool(dated) and not _quote_follows(lines, index)


def _quote_follows(lines: list[str], index: int) -> bool:
    return any(map(_QUOTE.match, lines[index + 1 : index + 4]))
