"""Small documents to attach."""

import io
import zipfile

import docx

INVITATION = b"""BEGIN:VCALENDAR
METHOD:REQUEST
BEGIN:VEVENT
SUMMARY:Budget\\, again
DTSTART;TZID=W. Europe Standard Time:20260312T140000
DURATION:PT90M
RRULE:FREQ=WEEKLY;COUNT=3
LOCATION:Room 5
ORGANIZER;CN=Ana:mailto:ana@example.com
ATTENDEE;PARTSTAT=DECLINED:MAILTO:robin@example.org
END:VEVENT
END:VCALENDAR
""".replace(b"\n", b"\r\n")
PICTURE = bytes.fromhex("47494638396101000100800000000000ffffff21f90401000000002c00000000010001000002024401003b")


def pdf(*pages, trailer=""):
    """One line of text on each page. An empty one has only a drawing, like a scan."""
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    objects.append("<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>")
    for text in pages:
        stream = f"BT /F 12 Tf 72 700 Td ({text}) Tj ET" if text else "0 0 99 99 re f"
        resources = "/Resources<</Font<</F 3 0 R>>>>"
        objects.append(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]{resources}/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream")
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF\n".encode()


def form(value):
    """A page that says "Total:", beside a field that has been filled in."""
    field = f"<</Type/Annot/Subtype/Widget/FT/Tx/T(t)/V({value})/F 4/Rect[120 695 250 715]/DA(/F 12 Tf)>>"
    filled = pdf("Total:").replace(b"trailer", f"9 0 obj\n{field}\nendobj\ntrailer".encode())
    filled = filled.replace(b"/Catalog", b"/Catalog/AcroForm<</Fields[9 0 R]/DR<</Font<</F 3 0 R>>>>>>")
    return filled.replace(b"/MediaBox", b"/Annots[9 0 R]/MediaBox")


def locked_pdf():
    return pdf("Secret", trailer=f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'1' * 64}>/U<{'2' * 64}>>>")


def word():
    document = docx.Document()
    document.add_heading("Offer", 1)
    paragraph = document.add_paragraph("Valid until ")
    namespace = docx.oxml.ns.nsdecls("w")
    paragraph._p.append(docx.oxml.parse_xml(f"<w:del {namespace}><w:r><w:delText>May</w:delText></w:r></w:del>"))
    paragraph._p.append(docx.oxml.parse_xml(f"<w:ins {namespace}><w:r><w:t>June</w:t></w:r></w:ins>"))
    cells = document.add_table(1, 2).rows[0].cells
    cells[0].text, cells[1].text = "Total", "90 €"
    note = f"<w:footnotes {namespace}><w:footnote><w:p><w:r><w:t>Plus tax</w:t></w:r></w:p></w:footnote></w:footnotes>"
    notes = docx.opc.part.Part(docx.opc.packuri.PackURI("/word/footnotes.xml"), "application/xml", note.encode())
    document.part.relate_to(notes, docx.opc.constants.RELATIONSHIP_TYPE.FOOTNOTES)
    document.sections[0].footer.paragraphs[0].text = "Studio Ltd"
    document.save(file := io.BytesIO())
    return file.getvalue()


def workbook(cells, padding=0):
    """`cells` maps names such as "B2" to text, numbers or XML bytes. `padding` is megabytes of spaces."""
    main, links = "http://schemas.openxmlformats.org/spreadsheetml/2006/main", "http://schemas.openxmlformats.org"

    def cell(name, value):
        if isinstance(value, str):
            return f'<c r="{name}" t="inlineStr"><is><t>{value}</t></is></c>'
        return (
            f'<c r="{name}">{value.decode()}</c>' if isinstance(value, bytes) else f'<c r="{name}"><v>{value}</v></c>'
        )

    rows = "".join(f"<row>{cell(*it)}</row>" for it in cells.items())
    kinds = f"{links}/officeDocument/2006/relationships"
    link = f'<Relationship Id="r1" Type="{kinds}/%s" Target="%s"/>'
    link = f'<Relationships xmlns="{links}/package/2006/relationships">{link}</Relationships>'
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        sheets = '<sheets><sheet name="Costs" sheetId="1" r:id="r1"/></sheets>'
        archive.writestr("_rels/.rels", link % ("officeDocument", "xl/workbook.xml"))
        archive.writestr("xl/workbook.xml", f'<workbook xmlns="{main}" xmlns:r="{kinds}">{sheets}</workbook>')
        archive.writestr("xl/_rels/workbook.xml.rels", link % ("worksheet", "sheet.xml"))
        with archive.open("xl/sheet.xml", "w") as sheet:
            sheet.write(f'<worksheet xmlns="{main}"><sheetData>{rows}</sheetData></worksheet>'.encode())
            for _ in range(padding):
                sheet.write(b" " * 2**20)
    return file.getvalue()
