// The bytes that Mail makes of an outgoing message: rich text with a plain twin, and files inline above the text.
const utf8 = (text) => unescape(encodeURIComponent(text));

function readBytes(path) {
  const bytes = readFile(path, "binary");
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return text;
}

function mimeOf(letter) {
  const base64 = (bytes) => btoa(bytes).replace(/.{1,76}/g, "$&\n");
  const word = (text) => `=?utf-8?B?${btoa(utf8(text))}?=`;
  const words = (text) => (/^[ -~]*$/.test(text) && !text.includes("=?") ? text : text.match(/.{1,10}/gsu).map(word).join("\n "));
  const person = ({ name, address }) => (name ? `${/^[\w ]+$/.test(name) ? name : word(name)} <${address}>` : address);
  const escaped = (text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;");
  const divs = (text) => text.split("\n").map((line) => `<div>${escaped(line).replace(/ {2}/g, " &nbsp;") || "<br>"}</div>`).join("");
  const leaf = (type, bytes, more = "") => `Content-Transfer-Encoding: base64\nContent-Type: ${type}\n${more}\n${base64(bytes)}`;
  const multipart = (kind, parts) => `Content-Type: multipart/${kind};\n\tboundary="Apple-Mail=_${kind}${letter.serial}"\n\n`
    + parts.map((part) => `--Apple-Mail=_${kind}${letter.serial}\n${part}\n`).join("") + `--Apple-Mail=_${kind}${letter.serial}--\n`;
  const quoted = (text) => text.split("\n").map((line) => `> ${line}`).join("\n");
  const cited = (text) => `<blockquote type="cite">${divs(text)}</blockquote>`;

  // FB11734014: what a script assigns to `content` becomes a quotation.
  const pieces = [[letter.content, quoted, cited], [letter.signature, (text) => text, divs], [letter.quotation, quoted, cited]]
    .filter(([text]) => text);
  const plain = "\n" + pieces.map(([text, asPlain]) => asPlain(text)).join("\n\n") + "\n\n";
  const html = `<html><head><meta http-equiv="content-type" content="text/html; charset=utf-8"></head>`
    + `<body style="overflow-wrap: break-word; -webkit-nbsp-mode: space;">${pieces.map(([text, , asHtml]) => asHtml(text)).join("")}</body></html>`;
  const text = multipart("alternative", [leaf("text/plain; charset=utf-8", utf8(plain)), leaf("text/html; charset=utf-8", utf8(html))]);

  const types = { pdf: "application/pdf", txt: "text/plain", csv: "text/csv", png: "image/png", jpg: "image/jpeg", eml: "message/rfc822" };
  const files = letter.files.map((path) => {
    const name = path.split("/").pop();
    const type = types[name.split(".").pop()] || "application/octet-stream";
    const spelled = encodeURIComponent(name.normalize("NFD")).replace(/['()*]/g, (c) => "%" + c.charCodeAt(0).toString(16));
    const disposition = `Content-Disposition: inline;\n\tfilename*=utf-8''${spelled}\n`;
    if (type !== "message/rfc822") return leaf(type, readBytes(path), disposition);
    return `Content-Type: ${type}\n${disposition}\n${readBytes(path).replace(/\r\n/g, "\n")}`;
  });
  const head = Object.entries({
    From: person(letter.from),
    "Mime-Version": "1.0 (Mac OS X Mail 16.0)",
    Subject: words(letter.subject),
    "Message-Id": `<${letter.messageId}>`,
    Date: new Date(letter.date * 1000).toUTCString().replace("GMT", "+0000"),
    To: letter.to.map(person).join(",\n "),
    Cc: letter.cc.map(person).join(",\n "),
    Bcc: letter.bcc.map(person).join(",\n "),
    "In-Reply-To": letter.references.at(-1),
    References: letter.references.join("\n "),
  }).filter(([, value]) => value).map(([name, value]) => `${name}: ${value}\n`).join("");
  return head + (files.length ? multipart("mixed", [...files, text]) : text);
}
