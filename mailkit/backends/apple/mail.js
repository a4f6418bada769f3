// The only script that mailkit runs. It reads one JSON request from stdin and returns one JSON reply, so no
// value is ever part of its source. Mail reports errors after writes that worked, and success after writes that
// did not, so each write is judged by looking afterwards.
ObjC.import("Foundation");

const SIGNATURE_PREFIX = "mailkit temporary ";
const MISSING = -1728;
// Denied, timed out or gone: these say nothing about the object that was asked for.
const FATAL = [-1743, -1744, -1712, -600, -609];
// In a range, a message costs about a sixth of what an event of its own does.
const LARGEST_GAP = 6;
const LARGEST_WHOLE_COLUMN = 2000;
const ROW = ["id", "messageId", "dateReceived", "dateSent", "messageSize",
  "readStatus", "flaggedStatus", "flagIndex", "wasRepliedTo", "deletedStatus"];
const RECIPIENTS = { to: "ToRecipient", cc: "CcRecipient", bcc: "BccRecipient" };

let Mail, stopAt;
let committed = false; // whether the message may have left

function run() {
  let reply;
  try {
    const input = $.NSFileHandle.fileHandleWithStandardInput.readDataToEndOfFile;
    const request = JSON.parse(ObjC.unwrap($.NSString.alloc.initWithDataEncoding(input, $.NSUTF8StringEncoding)));
    stopAt = Date.now() + request.seconds * 1000;
    Mail = Application("com.apple.mail");
    // Any other question would launch Mail.
    if (!Mail.running()) throw refusal("not-running");
    reply = { result: OPERATIONS[request.operation](request.arguments, request.account && findAccount(request.account)) };
  } catch (error) {
    reply = { error: { code: error.code || null, number: error.errorNumber || null, committed } };
  }
  return JSON.stringify(reply).replace(/[\u007f-\uffff]/g, (c) => "\\u" + c.charCodeAt(0).toString(16).padStart(4, "0"));
}

function refusal(code) {
  return Object.assign(new Error(code), { code });
}

function attempt(work, otherwise = null) {
  try {
    return work();
  } catch (error) {
    if (FATAL.includes(error.errorNumber)) throw error;
    return otherwise;
  }
}

// Mail finishes some writes after it has answered.
function eventually(look) {
  let found = look();
  for (let tries = 0; !found && tries < 12; tries++) {
    delay(0.25);
    found = look();
  }
  return found;
}

// A result for each of the first items, as many as there is time for. The caller asks again for the rest.
function whileTime(items, work) {
  const results = [];
  for (const item of items) {
    results.push(work(item));
    if (Date.now() > stopAt) break;
  }
  return results;
}

const same = (one, other) => JSON.stringify(one).normalize() === JSON.stringify(other).normalize();
const plain = (value) => (value instanceof Date ? Math.floor(value.getTime() / 1000) : value);

// Accounts and mailboxes

function owns(account, email) {
  return (account.emailAddresses() || []).some((own) => own.toLowerCase() === email.toLowerCase());
}

function findAccount({ id, email }) {
  const account = Mail.accounts.byId(id);
  if (!account.exists() || !account.enabled() || !owns(account, email)) throw refusal("no-account");
  return account;
}

// The chain of containers ends at the account, which is the only one to have an id. Null for another's mailbox.
function pathOf(box, accountId) {
  const path = [];
  for (let at = box; at && path.length < 64; at = at.container()) {
    const id = attempt(() => at.id());
    if (id) return id === accountId ? path : null;
    path.unshift(at.name());
  }
  return null;
}

// Some versions list every descendant under the account, and others only its children.
function allMailboxes(account) {
  const accountId = account.id();
  const found = new Map();
  const visit = (parent) => {
    const siblings = new Set();
    for (const box of parent === account ? parent.mailboxes() : attempt(() => parent.mailboxes(), [])) {
      const path = pathOf(box, accountId);
      const key = JSON.stringify(path);
      if (!path) continue;
      if (siblings.has(key)) found.get(key).ambiguous = true;
      siblings.add(key);
      if (found.has(key)) continue;
      found.set(key, { box, path, ambiguous: false });
      visit(box);
    }
  };
  visit(account);
  return [...found.values()];
}

function mailboxAt(account, path) {
  const named = path.reduce((parent, name) => parent.mailboxes.byName(name), account);
  // A name also finds its namesakes in another case or under another parent.
  if (attempt(() => same(pathOf(named, account.id()), path))) return named;
  const match = allMailboxes(account).find((entry) => same(entry.path, path));
  if (match && match.ambiguous) throw refusal("ambiguous");
  return match ? match.box : null;
}

function findMailbox(account, path) {
  const box = mailboxAt(account, path);
  if (!box) throw refusal("no-mailbox");
  return box;
}

// An account has no role properties that work, but its mailboxes are children of the application's.
function rolesOf(accountId) {
  const roles = {};
  const parents = { inbox: "inbox", sent: "sentMailbox", drafts: "draftsMailbox", trash: "trashMailbox", junk: "junkMailbox" };
  for (const [role, property] of Object.entries(parents)) {
    const children = attempt(() => Mail[property].mailboxes(), []);
    const own = children.find((child) => attempt(() => child.account().id()) === accountId);
    if (own) roles[role] = attempt(() => pathOf(own, accountId)) || [own.name()];
  }
  return roles;
}

// Messages

function column(box, property) {
  try {
    return box.messages[property]().map(plain);
  } catch (error) {
    if (error.errorNumber === MISSING && box.messages.length === 0) return [];
    throw error;
  }
}

// Mail that arrives between two events shifts the rows, so the ids are read before and after.
function steadily(box, work) {
  for (let tries = 0; tries < 4; tries++) {
    const ids = column(box, "id");
    const result = work(ids);
    if (same(ids, column(box, "id"))) return result;
  }
  throw refusal("restless");
}

function findMessage(box, { id, messageId }) {
  const message = box.messages.byId(id);
  return message.exists() && (message.messageId() || "") === messageId ? message : null;
}

const rowOf = (message) => ROW.map((property) => plain(message[property]()));

function headersOf(message) {
  const people = (list) => attempt(() => list.address(), []);
  // Mail fails on the headers of some messages, and still knows their parts.
  const headers = attempt(() => message.allHeaders()) || {
    subject: message.subject(), sender: message.sender(), to: people(message.toRecipients), cc: people(message.ccRecipients),
  };
  return [message.id(), headers, attempt(() => message.mailAttachments.length, 0) > 0];
}

function rangesOver(positions, total) {
  const ranges = [];
  for (const position of positions) {
    const last = ranges[ranges.length - 1];
    if (last && position - last[1] <= LARGEST_GAP) last[1] = position;
    else ranges.push([position, position]);
  }
  return ranges.length > 1 && total <= LARGEST_WHOLE_COLUMN ? [[0, total - 1]] : ranges;
}

// Where each message went: it keeps its Message-ID and arrival time, but only a Gmail label keeps its id.
function landings(box, before, messages) {
  const now = column(box, "id");
  const arrived = now.filter((id) => !before.has(id)).sort((a, b) => a - b).map((id) => {
    const message = box.messages.byId(id);
    return attempt(() => ({ id, messageId: message.messageId() || "", received: plain(message.dateReceived()) }), {});
  });
  return messages.map(({ id, messageId, received }) => {
    if (now.includes(id)) return id;
    let index = arrived.findIndex((it) => it.messageId === messageId && it.received === received);
    if (index < 0 && messageId) index = arrived.findIndex((it) => it.messageId === messageId);
    return index < 0 ? null : arrived.splice(index, 1)[0].id;
  });
}

// Deleting either erases or moves to Trash, by a setting of the account. Deleting from Trash erases.
function eraseDraft(account, { mailbox, trash, message }) {
  const box = findMailbox(account, mailbox);
  const draft = findMessage(box, message);
  if (!draft) return true;
  const bin = trash && mailboxAt(account, trash);
  const before = new Set(bin ? column(bin, "id") : []);
  attempt(() => Mail.delete(draft));
  if (!eventually(() => !box.messages.byId(message.id).exists())) return false;
  const [id] = bin && message.messageId ? landings(bin, before, [message]) : [];
  if (id) attempt(() => Mail.delete(bin.messages.byId(id)));
  return true;
}

// Composing

// Also what a call that timed out left behind. Calls are serialised, so nothing that is in use is touched.
function sweep({ close } = { close: true }) {
  const temporary = (name) => Boolean(name) && name.startsWith(SIGNATURE_PREFIX);
  for (const id of close ? attempt(() => Mail.outgoingMessages.id(), []) : []) {
    const outgoing = Mail.outgoingMessages.byId(id);
    // One with a window has been opened by its owner.
    const abandoned = attempt(() => temporary(outgoing.messageSignature().name()) && !outgoing.visible());
    if (abandoned) attempt(() => Mail.close(outgoing, { saving: "no" }));
  }
  for (const name of attempt(() => Mail.signatures.name(), []).filter(temporary)) {
    attempt(() => Mail.delete(Mail.signatures.byName(name)));
  }
}

function startMessage(account, parent) {
  if (!parent) {
    const outgoing = Mail.OutgoingMessage({ visible: false });
    Mail.outgoingMessages.push(outgoing);
    return outgoing;
  }
  // Only a reply gets threading headers.
  const original = findMessage(findMailbox(account, parent.mailbox), parent);
  if (!original) throw refusal("no-parent");
  const outgoing = Mail.reply(original, { openingWindow: false, replyToAll: false });
  // The text brings its own quotation. Versions differ in which of these clears Mail's, if any does.
  attempt(() => (outgoing.content = ""));
  attempt(() => (outgoing.properties = { content: "" }));
  return outgoing;
}

function fill(outgoing, letter) {
  outgoing.sender = letter.sender;
  // Text assigned to `content` goes out as a quotation (FB11734014). A signature's does not.
  const name = SIGNATURE_PREFIX + Date.now();
  Mail.signatures.push(Mail.Signature({ name, content: letter.text }));
  outgoing.messageSignature = Mail.signatures.byName(name);
  outgoing.subject = letter.subject;
  for (const [field, kind] of Object.entries(RECIPIENTS)) {
    const list = outgoing[field + "Recipients"];
    for (let index = list.length - 1; index >= 0; index--) Mail.delete(list[index]);
    for (const person of letter[field]) list.push(Mail[kind](person));
  }
  for (const file of letter.files) outgoing.content.attachments.push(Mail.Attachment({ fileName: Path(file) }));
  if (letter.files.length) delay(1); // Mail loads them in the background
}

function envelopeOf(outgoing) {
  const people = Object.keys(RECIPIENTS).map((field) => outgoing[field + "Recipients"]().map((person) => person.address()));
  return [outgoing.sender(), outgoing.subject(), people, attempt(() => outgoing.messageSignature().name())];
}

function compose({ letter, mailbox, parent, close }, account) {
  // The address alone picks the account that sends.
  if (Mail.accounts().filter((each) => each.enabled() && owns(each, letter.email)).length > 1) throw refusal("shared-address");
  if (!owns(account, letter.email)) throw refusal("foreign-address");
  sweep();
  const drafts = findMailbox(account, mailbox);
  const before = new Set(column(drafts, "messageId")); // their ids change as Mail uploads them
  const outgoing = startMessage(account, parent);
  try {
    fill(outgoing, letter);
    const held = { outgoing: outgoing.id(), envelope: envelopeOf(outgoing) };
    attempt(() => Mail.save(outgoing));
    if (close) attempt(() => Mail.close(outgoing, { saving: "yes" }));
    const saved = eventually(() => attempt(() => {
      const [ids, messageIds, subjects] = steadily(drafts, (ids) => [ids, column(drafts, "messageId"), column(drafts, "subject")]);
      const tidy = (subject) => (subject || "").trim().split(/\s+/);
      const ours = ids.filter((_, at) => !before.has(messageIds[at]) && same(tidy(subjects[at]), tidy(letter.subject)));
      const message = ours.length ? drafts.messages.byId(Math.max(...ours)) : null;
      const source = message && message.source();
      return source ? { row: rowOf(message), source } : null;
    }));
    if (!saved) throw refusal("not-saved");
    if (close) sweep();
    return { ...held, ...saved };
  } catch (error) {
    if (!FATAL.includes(error.errorNumber)) {
      attempt(() => Mail.close(outgoing, { saving: "no" }));
      sweep();
    }
    throw error;
  }
}

function send({ outgoing: id, envelope }) {
  const outgoing = Mail.outgoingMessages.byId(id);
  if (!outgoing.exists() || !same(envelopeOf(outgoing), envelope)) throw refusal("changed");
  committed = true;
  if (Mail.send(outgoing)) return true;
  // Mail declined, but only a message that is still open is certainly not in the Outbox.
  committed = !outgoing.exists();
  throw refusal("declined");
}

const OPERATIONS = {
  accounts: ({ mailboxes }) => Mail.accounts().filter((account) => account.enabled()).map((account) => ({
    id: account.id(),
    name: account.name(),
    emails: account.emailAddresses() || [],
    kind: attempt(() => String(account.accountType()), "unknown"),
    roles: rolesOf(account.id()),
    mailboxes: mailboxes ? allMailboxes(account).map((entry) => entry.path) : [],
  })),

  mailboxes: ({ counts }, account) => allMailboxes(account).map(({ box, path, ambiguous }) => {
    if (!counts) return [path, ambiguous, null, null];
    // `unreadCount` can be wrong.
    const [read, deleted] = steadily(box, () => [column(box, "readStatus"), column(box, "deletedStatus")]);
    const kept = read.filter((_, at) => !deleted[at]);
    return [path, ambiguous, kept.length, kept.filter((isRead) => !isRead).length];
  }),

  rows({ mailbox, more }, account) {
    const box = findMailbox(account, mailbox);
    return steadily(box, (ids) => {
      const columns = ids.length ? [...ROW.slice(1), ...more].map((property) => column(box, property)) : [];
      return ids.map((id, at) => [id, ...columns.map((values) => values[at])]);
    });
  },

  rowsById({ mailbox, ids }, account) {
    const box = findMailbox(account, mailbox);
    return ids.map((id) => box.messages.byId(id)).filter((message) => message.exists()).map(rowOf);
  },

  headers({ mailbox, ids: wanted }, account) {
    const box = findMailbox(account, mailbox);
    const isWanted = new Set(wanted);
    return steadily(box, (ids) => {
      const positions = ids.flatMap((id, at) => (isWanted.has(id) ? [at] : []));
      return rangesOver(positions, ids.length).flatMap(([first, last]) => {
        const [headers, files] = attempt(() => {
          const range = box.messages.slice(first, last); // unlike an array's, this is said to include `last`
          // A range that was counted otherwise would give each message a neighbour's headers.
          return same(range.id(), ids.slice(first, last + 1)) && [range.allHeaders(), range.mailAttachments.name()];
        }) || [[], null];
        return positions.filter((at) => first <= at && at <= last).map((at) => (headers[at - first] && files
          ? [ids[at], headers[at - first], files[at - first].length > 0]
          : headersOf(box.messages.byId(ids[at]))));
      });
    });
  },

  // Null for a message that is gone, and "" for one whose source Mail does not have.
  sources({ mailbox, messages }, account) {
    const box = findMailbox(account, mailbox);
    return whileTime(messages, (wanted) => {
      const message = findMessage(box, wanted);
      return message && (attempt(() => message.source()) || "");
    });
  },

  flag({ mailbox, messages }, account) {
    const box = findMailbox(account, mailbox);
    return whileTime(messages, (wanted) => {
      const message = findMessage(box, wanted);
      if (!message) return null;
      const changes = Object.entries(wanted.set);
      for (const [property, value] of changes) attempt(() => (message[property] = value));
      return Boolean(eventually(() => changes.every(([property, value]) => message[property]() === value)));
    });
  },

  // Null for a message that is gone, else its id in the target, if any, and whether it is still in the source.
  move({ mailbox, to, messages, stays }, account) {
    const [source, target] = [findMailbox(account, mailbox), findMailbox(account, to)];
    const before = new Set(column(target, "id"));
    const found = whileTime(messages, (wanted) => {
      const message = findMessage(source, wanted);
      // The `move` command has timed out and misfiled. Assigning has not.
      if (message) attempt(() => (message.mailbox = target));
      return message && wanted;
    });
    const moved = found.filter(Boolean);
    let outcomes;
    eventually(() => {
      const left = new Set(column(source, "id"));
      outcomes = landings(target, before, moved).map((id, at) => ({ id, remains: !stays && left.has(moved[at].id) }));
      return outcomes.every(({ id, remains }) => id && !remains);
    });
    return found.map((wanted) => wanted && outcomes.shift());
  },

  erase: (request, account) => eraseDraft(account, request),

  createMailbox({ mailbox }, account) {
    attempt(() => account.mailboxes.push(Mail.Mailbox({ name: mailbox.join("/") })));
    return Boolean(eventually(() => mailboxAt(account, mailbox)));
  },

  renameMailbox({ mailbox, to }, account) {
    const box = findMailbox(account, mailbox);
    attempt(() => (box.name = to[to.length - 1]));
    return Boolean(eventually(() => mailboxAt(account, to)));
  },

  deleteMailbox({ mailbox }, account) {
    const box = findMailbox(account, mailbox);
    const inside = ({ path }) => path.length > mailbox.length && same(path.slice(0, mailbox.length), mailbox);
    if (allMailboxes(account).some(inside) || box.messages.length) throw refusal("not-empty");
    attempt(() => Mail.delete(box));
    return Boolean(eventually(() => !mailboxAt(account, mailbox)));
  },

  compose,
  send,
  sweep: (request) => sweep(request) || null,
  ping: () => null,
};
