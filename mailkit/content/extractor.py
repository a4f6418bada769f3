"""A program that prints the text of the PDF, Word or spreadsheet file on its standard input, or a .msg's streams.

It runs as a process of its own, because these parsers are native code that cannot be interrupted, and the files
come from strangers. It imports nothing from mailkit, so that it starts quickly.
"""

import base64
import csv
import io
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime, time
from typing import Any

MAX_PAGES = 2000
MAX_EXPANDED_BYTES = 200 * 2**20
MAX_TEXT_CHARS = 5_000_000
MAX_MEMORY = 2**30
# Exit codes, with the reason on standard output.
TOO_LARGE, UNREADABLE = 10, 11

_NO_VALUE = re.compile(rb' t="e"|</f>(?:<v ?/>)?</c>|<c r="\w++"(?: s="\d++")?><f>[^<]*+</f><v></v>')
_LOCKED = "it is locked with a password"
_NEEDS_MEMORY = f"it needs more than {MAX_MEMORY // 2**20:,} MB of memory"


class Refusal(Exception):
    def __init__(self, code: int, reason: str) -> None:
        self.code, self.reason = code, reason


def _pdf(content: bytes) -> Iterator[str]:
    import pypdfium2

    try:
        document = pypdfium2.PdfDocument(content)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise Refusal(UNREADABLE, _LOCKED) from None
        raise
    if len(document) > MAX_PAGES:
        raise Refusal(TOO_LARGE, f"it has {len(document):,} pages, and the limit is {MAX_PAGES:,}")
    document.init_forms()
    has_text = False
    for number, page in enumerate(document, 1):
        # What is typed into a form lies above the page, until it is flattened and the page loaded again.
        if document.formenv and pypdfium2.raw.FPDFPage_Flatten(page, 0) == pypdfium2.raw.FLATTEN_SUCCESS:
            page.close()
            page = document[number - 1]
        # PDFium marks a hyphen at the end of a line with a control character.
        text = page.get_textpage().get_text_bounded().replace("\r\n", "\n").replace("\x02", "-").strip()
        page.close()
        has_text = has_text or bool(text)
        yield f"[Page {number} of {len(document)}{'' if text else ': no text; it is blank or scanned'}]\n{text}\n"
    if not has_text:
        raise Refusal(UNREADABLE, "it has no text, so it is probably scanned")


def _word(content: bytes) -> Iterator[str]:
    import docx.oxml

    document = docx.Document(_office_file(content))
    margins = [part for section in document.sections for part in (section.header, section.footer)]
    yield from _blocks(document.element.body)
    for link in document.part.rels.values():
        if link.reltype.endswith(("/footnotes", "/endnotes")):
            yield from filter(None, _blocks(docx.oxml.parse_xml(link.target_part.blob)))
    yield from dict.fromkeys(
        line for part in margins if not part.is_linked_to_previous for line in _blocks(part._element)
    )


def _blocks(parent: Any) -> Iterator[str]:
    """From the XML, since python-docx's own text leaves out tracked insertions, form fields and text boxes."""
    for element in parent:
        name = _local_name(element)
        if name == "p":
            level = (element.style or "").removeprefix("Heading")
            marker = "#" * int(level) + " " if level in tuple("123456") else ""
            yield marker + "".join(_runs(element)).strip()
        elif name == "tr":
            yield " | ".join(" ".join(_blocks(cell)) for cell in element if _local_name(cell) in ("tc", "sdt"))
        else:
            yield from _blocks(element)


def _runs(parent: Any) -> Iterator[str]:
    for element in parent:
        name = _local_name(element)
        if name == "t":
            yield element.text or ""
        elif name not in ("pPr", "del", "moveFrom", "Fallback"):
            yield {"tab": "\t", "br": "\n", "cr": "\n", "p": "\n", "noBreakHyphen": "-"}.get(name, "")
            yield from _runs(element)


def _local_name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _spreadsheet(content: bytes) -> Iterator[str]:
    import python_calamine

    try:
        workbook = python_calamine.CalamineWorkbook.from_filelike(_office_file(content))
    except python_calamine.PasswordError:
        raise Refusal(UNREADABLE, _LOCKED) from None
    for name in workbook.sheet_names:
        yield f"[Sheet {name}]"
        for row in workbook.get_sheet_by_name(name).iter_rows():
            if cells := _cells(row):
                line = io.StringIO()
                csv.writer(line).writerow(cells)
                yield line.getvalue().removesuffix("\r\n")
        yield ""
    if content.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(content))
        sheets = (archive.read(name) for name in archive.namelist() if "sheet" in name and name.endswith(".xml"))
        if count := sum(len(_NO_VALUE.findall(sheet)) for sheet in sheets):
            yield f"[Cells that are empty here, but hold an error or a formula that was never calculated: {count:,}]"


def _cells(row: Iterable[object]) -> list[str]:
    cells = []
    for value in row:
        if isinstance(value, datetime) and value.time() == time():
            value = value.date()
        cells.append(f"{value:.15g}" if isinstance(value, float) else str(value))  # the digits that Excel shows
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _streams(content: bytes) -> Iterator[str]:
    """A line for each stream of the message, its recipients and its attachments, but not for what those hold."""
    import olefile

    file = olefile.OleFileIO(io.BytesIO(content))
    for path in file.listdir():
        if len(path) <= 2 and not path[-1].startswith("__substg1.0_3701") and (name := "/".join(path)).isprintable():
            yield f"{name}:{base64.b64encode(file.openstream(path).read()).decode()}"


def _office_file(content: bytes) -> io.BytesIO:
    file = io.BytesIO(content)
    if content.startswith(b"PK"):
        if sum(member.file_size for member in zipfile.ZipFile(file).infolist()) > MAX_EXPANDED_BYTES:
            raise Refusal(TOO_LARGE, f"it expands to more than {MAX_EXPANDED_BYTES // 2**20} MB")
    elif "EncryptedPackage".encode("utf-16-le") in content:
        raise Refusal(UNREADABLE, _LOCKED)
    file.seek(0)
    return file


def _text(kind: str, content: bytes) -> str:
    lines, length = [], 0
    try:
        for line in {"pdf": _pdf, "word": _word, "spreadsheet": _spreadsheet, "streams": _streams}[kind](content):
            lines.append(line)
            if (length := length + len(line) + 1) > MAX_TEXT_CHARS:
                raise Refusal(TOO_LARGE, f"its text is longer than {MAX_TEXT_CHARS:,} characters")
    except MemoryError:
        raise Refusal(TOO_LARGE, _NEEDS_MEMORY) from None
    except (Refusal, ImportError):
        raise
    except Exception as error:  # each library has its own errors, and they may quote the file
        if str(error).startswith("Cell limit exceeded"):
            raise Refusal(TOO_LARGE, _NEEDS_MEMORY) from None
        raise Refusal(UNREADABLE, "it is damaged, or not what its name says") from None
    return "\n".join(lines).strip()


def _limit_resources(seconds: int) -> None:
    if sys.platform != "win32":
        import resource

        # The processor limit ends this process even if its parent has died. No core file may hold the document.
        for name, limit in (
            (resource.RLIMIT_CORE, 0),
            (resource.RLIMIT_CPU, seconds),
            (resource.RLIMIT_AS, MAX_MEMORY),
        ):
            with suppress(ValueError, OSError):  # already lower, or not supported
                resource.setrlimit(name, (limit, limit))


def main(kind: str, seconds: str) -> int:
    _limit_resources(int(seconds))
    try:
        code, output = 0, _text(kind, sys.stdin.buffer.read())
    except Refusal as refusal:
        code, output = refusal.code, refusal.reason
    sys.stdout.buffer.write(output.encode(errors="replace"))
    return code


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
