"""Messages in the layouts of real mail programs, each with what a reader should get."""

import base64
import binascii
import itertools
from datetime import UTC, datetime
from functools import cache

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import pkcs7

from tests.rig import outlook_files as outlook
from tests.rig.documents import INVITATION

_numbers = itertools.count()


def part(kind, content, *headers):
    content = content.encode() if isinstance(content, str) else content
    return "".join(f"{line}\r\n" for line in (f"Content-Type: {kind}", *headers, "")).encode() + content


def binary(kind, content, *headers):
    encoded = base64.encodebytes(content).replace(b"\n", b"\r\n")
    return part(kind, encoded, "Content-Transfer-Encoding: base64", *headers)


def multi(kind, *parts):
    mark = f"b{next(_numbers)}".encode()
    content = b"".join(b"--%s\r\n%s\r\n" % (mark, one) for one in parts) + b"--%s--\r\n" % mark
    return part(f"multipart/{kind}; boundary={mark.decode()}", content)


def opaque(entity):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=Ana")
    start, end = (datetime(year, 1, 1, tzinfo=UTC) for year in (2026, 2036))
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, start, end).sign(key, hashes.SHA256())
    signer = pkcs7.PKCS7SignatureBuilder().set_data(entity).add_signer(certificate, key, hashes.SHA256())
    return signer.sign(serialization.Encoding.DER, [pkcs7.PKCS7Options.Binary])


def streamed(entity):
    """Signed data with open lengths and its content in pieces, as Outlook and Thunderbird write it."""
    start = bytes.fromhex("3080 06092a864886f70d010702 a080 3080 020101 3100 3080 06092a864886f70d010701 a080 2480")
    pieces = (entity[at : at + 9] for at in range(0, len(entity), 9))
    return start + b"".join(bytes([4, len(piece)]) + piece for piece in pieces) + bytes(12)


def winmail(text, packed, kind="application/ms-tnef; name=winmail.dat"):
    return b"X-MS-TNEF-Correlator: <1@x>\r\n" + multi("mixed", part("text/plain", text), binary(kind, packed))


def _encrypted(scheme):
    return f"[This message is encrypted with {scheme}. Open it in a mail program that has the key.]"


@cache
def cases():
    """By name: the MIME entity, its text, and its files' content by name."""
    text, page = part("text/plain", "Hello"), part("text/html", "<p>Hello</p>")
    file, files = binary('application/pdf; name="a b.pdf"', b"%PDF"), {"a b.pdf": b"%PDF"}
    logo = binary("image/png; name=logo.png", b"PNG", "Content-ID: <logo@x>")
    smime, enveloped = "application/pkcs7-mime; name=smime.p7m", bytes.fromhex("3080 06092a864886f70d010703")
    armour = "-----BEGIN PGP MESSAGE-----\r\n\r\nhQEM\r\n-----END PGP MESSAGE-----"
    clear = "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\n- - Hello\n-----BEGIN PGP SIGNATURE-----\n\niQ\n"
    inner = b"From: bo@example.net\r\nSubject: Inner\r\n\r\nInner text\r\n"
    status = "Reporting-MTA: dns; x.test\r\n\r\nFinal-Recipient: rfc822; bo@x.test\r\nStatus: 5.1.1"
    uu = b"begin 644 a\r\n" + binascii.b2a_uu(b"%PDF").replace(b"\n", b"\r\n") + b"`\r\nend\r\n"

    packed = outlook.tnef({outlook.TEXT: "Hello"}, [outlook.file("a b.pdf", b"%PDF")])
    shown = outlook.file("logo.png", b"PNG") | {outlook.CONTENT_ID: "logo@x"}
    photo, sizes = bytes(range(256)) * 1200, {f"{size}.bin": bytes(size) for size in (0, 1, 56, 57, 58, 1139, 1140)}
    pasted = binary("image/jpeg; name=p.jpg", photo, "Content-ID: <p>")
    uneven = base64.b64encode(photo[:3000])

    def in_lines(name, *lines):
        return part(f"a/b; name={name}", b"\r\n".join(lines), "Content-Transfer-Encoding: base64")

    def either(plain, html):
        return multi("alternative", part("text/plain; charset=utf-8", plain), part("text/html; charset=utf-8", html))

    return {
        "outlook": (
            multi("mixed", multi("related", either("Hello", '<img src="cid:logo@x">Hello'), logo), file),
            "Hello",
            files,
        ),
        "apple": (multi("alternative", text, multi("mixed", page, file, part("text/html", "<br>"))), "Hello", files),
        "apple fork": (
            multi("mixed", text, multi("appledouble", binary("application/applefile", b"x"), file)),
            "Hello",
            files,
        ),
        "amp and watch": (
            multi("alternative", text, part("text/x-amp-html", "A"), part("text/watch-html", "W"), page),
            "Hello",
            {},
        ),
        "unused picture": (multi("related", page, logo), "Hello", {"logo.png": b"PNG"}),
        "list footer": (multi("mixed", either("Hello", "Hello"), part("text/plain", "Footer")), "Hello\n\nFooter", {}),
        "digest": (multi("mixed", text, multi("digest", b"\r\n" + inner)), "Hello", {"attachment.eml": inner}),
        "forward": (multi("mixed", text, part("message/rfc822; name=f.eml", inner)), "Hello", {"f.eml": inner}),
        "blank plain": (either("\xa0\r\n\u200c", "Hello"), "Hello", {}),
        "blank html": (either("Hello", "<br>"), "Hello", {}),
        "stub": (either("Bitte im Browser öffnen: https://x.test/1", "Code 4711"), "Code 4711", {}),
        "source as plain": (either("<html><p>Hello</p>", "<p>Hello</p>"), "Hello", {}),
        "both speak": (either("Gate 4.\r\nMore in HTML", "Seat 9A"), "Gate 4.\nMore in HTML\n\nSeat 9A", {}),
        "meta charset": (binary("text/html", '<meta charset="koi8-r">Да'.encode("koi8-r")), "Да", {}),
        "padded break": (part("text/plain", "Hel= \r\nlo", "Content-Transfer-Encoding: Quoted-Printable"), "Hello", {}),
        "tag letters": (binary("text/plain", "Hello\U000e0048\U000e0069".encode()), "Hello", {}),
        "uuencode": (
            multi("mixed", text, part('a/b; name="a b.pdf"', uu, "Content-Transfer-Encoding: x-uuencode")),
            "Hello",
            files,
        ),
        "signed": (
            multi("signed", multi("mixed", text, file), binary("application/pkcs7-signature", b"x")),
            "Hello",
            files,
        ),
        "opaque": (binary(f"{smime}; smime-type=signed-data", opaque(multi("mixed", page, file))), "Hello", files),
        "opaque twice": (binary(smime, streamed(binary(smime, streamed(multi("mixed", text, file))))), "Hello", files),
        "opaque without files": (binary(smime, streamed(text)), "Hello", {}),
        "signed without files": (
            multi("signed", text, binary("application/pkcs7-signature; name=smime.p7s", b"x")),
            "Hello",
            {},
        ),
        "large opaque": (
            binary(smime, opaque(multi("mixed", text, binary("a/b; name=p.jpg", photo)))),
            "Hello",
            {"p.jpg": photo},
        ),
        "winmail": (winmail("Hello", packed), "Hello", files),
        "winmail of no type": (winmail("", packed, "application/octet-stream; name=WINMAIL.DAT"), "Hello", files),
        "winmail and footer": (winmail("Scanned for viruses", packed), "Hello\n\nScanned for viruses", files),
        "winmail in signature": (binary(smime, streamed(winmail("Hello", packed))), "Hello", files),
        "winmail without files": (
            winmail("", outlook.tnef({outlook.RTF: outlook.compressed(outlook.WRAPPED_HTML)}, [shown])),
            "Grüße {1}",
            {},
        ),
        "large winmail": (
            winmail("Hello", outlook.tnef({}, [outlook.file("Отчёт.jpg", photo)])),
            "Hello",
            {"Отчёт.jpg": photo},
        ),
        "cut winmail": (winmail("Hello", packed[:-20]), "Hello", {"winmail.dat": packed[:-20]}),
        "unused photo": (multi("related", page, pasted), "Hello", {"p.jpg": photo}),
        "pasted photo": (multi("related", part("text/html", '<img src="cid:p">Hello'), pasted), "Hello", {}),
        "sizes": (
            multi("mixed", text, *(binary(f"a/b; name={name}", content) for name, content in sizes.items())),
            "Hello",
            sizes,
        ),
        "odd lines": (
            multi(
                "mixed",
                text,
                in_lines("short", *(uneven[at : at + 60] for at in range(0, 4000, 60)), b"", b""),
                in_lines("uneven", uneven[:10], *(uneven[at : at + 76] for at in range(10, 4000, 76))),
                part("text/csv; name=q.csv", "=C3=A9,=\r\n1\r\n" * 4000, "Content-Transfer-Encoding: quoted-printable"),
            ),
            "Hello",
            {"short": photo[:3000], "uneven": photo[:3000], "q.csv": "é,1\r\n".encode() * 4000},
        ),
        "clear signed": (
            part("text/plain", f"{clear}-----END PGP SIGNATURE-----".replace("\n", "\r\n")),
            "- Hello",
            {},
        ),
        "s/mime": (
            binary(f"{smime}; smime-type=enveloped-data", enveloped),
            _encrypted("S/MIME"),
            {"smime.p7m": enveloped},
        ),
        "unlabelled s/mime": (binary(smime, enveloped), _encrypted("S/MIME"), {"smime.p7m": enveloped}),
        "pgp": (
            multi("encrypted", part("application/pgp-encrypted", "Version: 1"), part("a/b; name=m.asc", armour)),
            _encrypted("OpenPGP"),
            {"m.asc": armour.encode()},
        ),
        "old pgp": (part("application/pgp", armour), _encrypted("OpenPGP"), {}),
        "purview": (
            multi("mixed", text, binary("application/x-microsoft-rpmsg-message; name=m.rpmsg", b"x")),
            f"{_encrypted('Microsoft Purview')}\n\nHello",
            {"m.rpmsg": b"x"},
        ),
        "inline pgp": (part("text/plain", armour), _encrypted("OpenPGP"), {}),
        "bounce": (
            multi("report", text, part("message/delivery-status", status)),
            f"Hello\n\n{status}".replace("\r", ""),
            {},
        ),
        "bare invitation": (
            multi(
                "alternative",
                part("text/plain", ""),
                binary("text/calendar", INVITATION.split(b"DTSTART")[0] + b"END:VEVENT\r\nEND:VCALENDAR"),
            ),
            "Invitation: Budget, again",
            {"attachment.ics": INVITATION.split(b"DTSTART")[0] + b"END:VEVENT\r\nEND:VCALENDAR"},
        ),
    }


def sloppy():
    """The same, for mail that breaks the rules."""
    text, page, pdf = part("text/plain", "Hello"), part("text/html", "<p>Hello</p>"), {"é.pdf": b"%PDF"}
    hello, encoded = base64.b64encode(b"Hello"), "Content-Transfer-Encoding: base64"
    named = part("text/html; name=index.html", "<img src='cid:A&amp;b'>Hello", "Content-Disposition: inline")

    def attached(disposition):
        return multi("mixed", text, binary("application/pdf", b"%PDF", f"Content-Disposition: {disposition}"))

    says_hello = {
        "boundary never comes": part("multipart/alternative; boundary=q", "Hello"),
        "part without headers": part("multipart/mixed; boundary=q", "--q\r\nHello\r\n--q--\r\n"),
        "no semicolon": part("text/html charset=utf-8", "<p>Hello</p>"),
        "comma": multi("mixed", part("text/html, charset=utf-8", "<p>Hello</p>")),
        "quoted encoding": part("text/plain", hello, 'Content-Transfer-Encoding: "Base64";'),
        "named body": part("text/plain; name=message.txt", "Hello", "Content-Disposition: inline"),
        "named forms": multi("alternative", part("text/plain; name=a.txt", "Hello"), named),
        "named page": multi("related", named, binary("image/png", b"PNG", "Content-ID: <a&b>")),
        "enriched": part("text/enriched", "<bold>Hel</bold><color><param>red</param>lo</color>"),
        "open title": part("text/html", "<head><title>Hi</head>Hello"),
        "empty title": multi("alternative", part("text/plain", ""), page.replace(b"<p>", b"<title/><p>")),
    }
    return {name: (entity, "Hello", {}) for name, entity in says_hello.items()} | {
        "false base64": (part("text/plain", "Not encoded at all.", encoded), "Not encoded at all.", {}),
        "footer after base64": (part("text/plain", hello + b"\r\n-- \r\nList", encoded), "Hello\n-- \nList", {}),
        "charset and comment": (part("text/plain; charset=koi8-r (Russian)", "Да".encode("koi8-r")), "Да", {}),
        "no charset": (part("text/plain", "5 € für".encode("cp1252")), "5 € für", {}),
        "unlabelled jis": (part("text/plain", "会議".encode("iso2022_jp")), "会議", {}),
        "smiley": (part("text/html", '<font face=Wingdings>J</font>J<img alt="cid:a@b">'), "🙂J", {}),
        "latin-1 name": (attached("attachment; filename=X.pdf").replace(b"X.pdf", b'"\xe9.pdf"'), "Hello", pdf),
        "no disposition": (attached('filename="é.pdf"'), "Hello", pdf),
        "encoded disposition": (attached("=?utf-8?q?attachment=3B_filename=3D=C3=A9.pdf?="), "Hello", pdf),
        "pieces from 1": (attached('attachment; filename*1="é"; filename*2=".pdf"'), "Hello", pdf),
    }


def message(name):
    entity = (cases().get(name) or sloppy()[name])[0]
    return f"From: ana@example.com\r\nSubject: {name}\r\nMIME-Version: 1.0\r\n".encode() + entity
