// Mail as its scripting dictionary describes it, with the faults that others have reported. `faults` picks between
// reports that disagree; mac.py lists them.
const state = JSON.parse(readFile("state.json"));
const faults = state.faults;
sim.emptyReadsFail = true;

function saveState() {
  const live = (list) => list.filter((it) => !it.gone);
  for (const list of ["mailboxes", "messages", "signatures", "outgoing"]) state[list] = live(state[list]);
  state.events += sim.events;
  state.misuse.push(...sim.misuse);
  writeFile("state.json", JSON.stringify(state).replace(/[\u007f-\uffff]/g, (c) => "\\u" + c.charCodeAt(0).toString(16).padStart(4, "0")));
  if (sim.changed && state.mirrored && !faults.index_lags) writeFile("changed", "1");
}

{
  const live = (list) => state[list].filter((it) => !it.gone);
  const once = (fault) => {
    const value = faults[fault];
    delete faults[fault];
    return value;
  };
  const now = () => Math.floor(Date.now() / 1000);
  const accountOf = (box) => state.accounts.find((account) => account.id === box.account);
  const boxWithKey = (key) => state.mailboxes.find((box) => box.key === key);
  const boxesOf = (account) => live("mailboxes").filter((box) => box.account === account.id);
  const roleBox = (account, role) => boxesOf(account).find((box) => box.role === role);
  // Scripting does not show Gmail's container.
  const pathOf = (box) => (box.path[0] === "[Gmail]" ? box.path.slice(1) : box.path);
  const startsWith = (path, start) => start.every((level, at) => path[at] === level);
  const childrenOf = (account, path) => boxesOf(account).filter((box) => pathOf(box).length === path.length + 1 && startsWith(pathOf(box), path));
  const holds = (box) => (message) => message.box === box.key || message.labels.includes(box.key);
  const messagesIn = (box) => {
    const held = live("messages").filter(holds(box));
    return faults.unsorted ? held : held.sort((a, b) => b.received - a.received || b.id - a.id);
  };
  const fields = (...names) => Object.fromEntries(names.map((name) => [name, (it) => it[name]]));
  const setters = (...names) => Object.fromEntries(names.map((name) => [name, (it, value) => (it[name] = value)]));
  const sourceOf = (message) => readBytes(`sources/${message.source}`);
  const headOf = (message) => sourceOf(message).split(/\n\r?\n/, 1)[0] + "\n";
  const unified = (role) => () => object("mailbox", { unified: role });

  // A moved message gets a new id. On Gmail it keeps the id while it only changes labels.
  function relocate(message, target, from = message.labels[0]) {
    const all = roleBox(accountOf(target), "all");
    const labelled = all && !["trash", "junk", "drafts"].includes(target.role);
    if (labelled && message.box === all.key) {
      if (target !== all) message.labels = [...message.labels.filter((key) => key !== from && key !== target.key), target.key];
      return message; // archiving silently does nothing
    }
    const labels = labelled && target !== all ? [target.key] : [];
    state.messages.push({ ...message, id: ++state.serial, box: labelled ? all.key : target.key, labels });
    message.gone = true;
    return state.messages.at(-1);
  }

  function file(outgoing, role, withBcc = true) {
    const [, name, address] = outgoing.sender.match(/^(?:(.*) <)?([^<>]*)>?$/);
    const account = state.accounts.find((each) => each.emailAddresses.includes(address)) || state.accounts[0];
    const id = ++state.serial;
    const people = (list) => outgoing[list].filter((person) => !person.gone);
    const letter = {
      ...outgoing, serial: id, date: now(), messageId: outgoing.messageId || `${id}-APPLE@mail.test`,
      from: { name: name ? name.replace(/^"(.*)"$/, "$1").replace(/\\(.)/g, "$1") : account.fullName, address },
      to: people("to"), cc: people("cc"), bcc: withBcc ? people("bcc") : [],
      signature: faults.signature_ignored ? "" : outgoing.signatureText,
      files: faults.attachments_lost ? [] : outgoing.files,
    };
    if (faults.bcc_myself && withBcc) letter.bcc.push({ address });
    const source = mimeOf(letter);
    writeFile(`sources/${id}`, Uint8Array.from(source, (c) => c.charCodeAt(0)));
    if (!role) return id;
    const box = roleBox(account, role);
    const all = role === "sent" && roleBox(account, "all");
    const pairs = (list) => list.map((person) => [person.name || "", person.address]);
    state.messages.push({
      id, source: id, box: (all || box).key, labels: all ? [box.key] : [], messageId: letter.messageId, subject: outgoing.subject,
      from: [letter.from.name, address], to: pairs(letter.to), cc: pairs(letter.cc), bcc: pairs(letter.bcc),
      references: outgoing.references, received: letter.date, sent: letter.date, size: source.replace(/\n/g, "\r\n").length,
      read: true, flagIndex: -1, answered: false, deleted: false, files: letter.files.map((path) => path.split("/").pop()),
    });
    return id;
  }

  function dropSaved(outgoing) {
    for (const message of state.messages) if (message.source === outgoing.saved) message.gone = true;
  }

  function save(outgoing) {
    dropSaved(outgoing);
    if (!faults.never_saves) outgoing.saved = file(outgoing, "drafts");
  }

  function newOutgoing(given) {
    const blank = { sender: state.accounts[0].emailAddresses[0], subject: "", content: "", to: [], cc: [], bcc: [], files: [], references: [] };
    state.outgoing.push({ ...blank, ...given, id: ++state.serial });
    return state.outgoing.at(-1);
  }

  function setContent(outgoing, text, throughProperties) {
    const behaviour = outgoing.parent ? faults.reply_body : "works";
    if (behaviour === "throws") fail(-10000);
    if (behaviour === "works" || (behaviour === "properties" && throughProperties)) Object.assign(outgoing, { content: text, quotation: "" });
  }

  function newMailbox(account, { name }) {
    const levels = name.split("/");
    for (let depth = 1; depth <= levels.length; depth++) {
      const path = levels.slice(0, depth);
      const exists = boxesOf(account).some((box) => box.path.join("/").toLowerCase() === path.join("/").toLowerCase());
      if (!exists) state.mailboxes.push({ key: ++state.serial, account: account.id, path });
    }
    return state.mailboxes.at(-1);
  }

  const recipientLists = (make) => Object.fromEntries(["to", "cc", "bcc"].map((list) => [`${list}Recipients`, make(list)]));
  let lastBox = null; // the mailbox through which a message was reached

  sim.classes = {
    application: {
      properties: { inbox: unified("inbox"), sentMailbox: unified("sent"), draftsMailbox: unified("drafts"), trashMailbox: unified("trash"), junkMailbox: unified("junk") },
      elements: { accounts: () => state.accounts, outgoingMessages: () => live("outgoing"), signatures: () => live("signatures") },
      makers: {
        outgoingMessages: (_, given) => newOutgoing(given),
        signatures: (_, given) => state.signatures[state.signatures.push({ ...given }) - 1],
      },
    },
    account: {
      properties: { ...fields("id", "name", "fullName", "emailAddresses", "enabled", "accountType"), draftsMailbox: () => fail(-1728) },
      // The flat list has the deepest first, so that a name finds the wrong namesake.
      elements: { mailboxes: (account) => (faults.flat ? boxesOf(account).filter((box) => pathOf(box).length).sort((a, b) => b.path.length - a.path.length) : childrenOf(account, [])) },
      makers: { mailboxes: newMailbox },
    },
    mailbox: {
      properties: {
        name: (box) => box.path.at(-1),
        unreadCount: () => 0,
        account: (box) => object("account", accountOf(box)),
        container: (box) => (pathOf(box).length === 1 ? object("account", accountOf(box))
          : object("mailbox", boxesOf(accountOf(box)).find((other) => other.path.length === box.path.length - 1 && startsWith(box.path, other.path)))),
      },
      elements: {
        mailboxes: (box) => (box.unified ? live("mailboxes").filter((each) => each.role === box.unified) : childrenOf(accountOf(box), pathOf(box))),
        messages: (box) => messagesIn((lastBox = box)),
      },
      setters: {
        name(box, name) {
          const old = [...box.path];
          for (const each of boxesOf(accountOf(box))) if (startsWith(each.path, old)) each.path[old.length - 1] = name;
        },
      },
    },
    message: {
      properties: {
        ...fields("id", "messageId", "subject", "flagIndex"),
        sender: ({ from: [name, address] }) => (name ? `${name} <${address}>` : address),
        dateReceived: (it) => new Date(it.received * 1000),
        dateSent: (it) => new Date(it.sent * 1000),
        messageSize: (it) => it.size,
        readStatus: (it) => it.read,
        flaggedStatus: (it) => it.flagIndex >= 0,
        wasRepliedTo: (it) => it.answered,
        deletedStatus: (it) => it.deleted,
        allHeaders(it) {
          if (it.broken) fail(-10000);
          const head = headOf(it);
          try {
            return decodeURIComponent(escape(head));
          } catch {
            return head;
          }
        },
        source: (it) => (it.broken ? fail(-10000) : it.absent ? headOf(it) + "\n" : sourceOf(it)),
      },
      elements: {
        mailAttachments: (it) => it.files.map((name) => ({ name })),
        ...recipientLists((list) => (it) => it[list].map(([name, address]) => ({ name, address }))),
      },
      setters: {
        readStatus: (it, value) => faults.flags_ignored || (it.read = value),
        flaggedStatus: (it, value) => (it.flagIndex = value ? Math.max(it.flagIndex, 0) : -1),
        ...setters("flagIndex"),
        mailbox(it, target) {
          if (faults.moves_ignored) return;
          relocate(it, target.it, lastBox.key);
          if (faults.errors_after_writes) fail(-1728);
        },
      },
    },
    mailAttachment: { properties: { ...fields("name"), mimeType: () => fail(-10000) } },
    recipient: { properties: fields("name", "address") },
    signature: { properties: fields("name", "content") },
    outgoing: {
      properties: {
        ...fields("id", "sender", "subject", "visible"),
        content: (it) => object("richText", it),
        messageSignature: (it) => object("signature", live("signatures").find(({ name }) => name === it.signatureName)),
      },
      elements: recipientLists((list) => (it) => it[list].filter((person) => !person.gone)),
      makers: recipientLists((list) => (it, given) => it[list][it[list].push({ ...given }) - 1]),
      setters: {
        ...setters("sender", "subject", "visible"),
        content: (it, text) => setContent(it, text, false),
        properties: (it, { content }) => setContent(it, content, true),
        messageSignature: (it, { it: { name, content } }) => Object.assign(it, { signatureName: name, signatureText: content }),
      },
    },
    richText: { makers: { attachments: (it, { fileName }) => it.files.push(fileName.path) && fileName } },
  };

  const commands = {
    reply({ it }, { openingWindow, replyToAll }) {
      if (openingWindow !== false || replyToAll === undefined) misuse("reply must say that it opens no window", -1700);
      return object("outgoing", newOutgoing({
        parent: it.id, subject: `Re: ${it.subject}`, to: [{ name: it.from[0], address: it.from[1] }],
        references: [...it.references, `<${it.messageId}>`], quotation: faults.no_quoting ? "" : `Earlier, ${it.from[1]} wrote`,
      }));
    },
    save: ({ it }) => save(it),
    close({ it }, { saving }) {
      if (saving === "yes") save(it);
      it.gone = true;
    },
    send({ kind, it }) {
      if (kind !== "outgoing") misuse("only an outgoing message can be sent", -1708);
      const fault = once("send");
      if (fault === "declined") return false;
      if (fault === "timeout-before") fail(-1712);
      state.submitted.push(file(it, null, false));
      it.messageId = `${state.serial}-APPLE@mail.test`;
      if (fault !== "timeout-outbox") file(it, "sent");
      if (!faults.draft_stays) dropSaved(it);
      it.gone = true;
      for (const message of state.messages) if (message.id === it.parent) message.answered = true;
      if (fault === "hang") writeFile("hang", "1");
      else if (fault) fail({ crash: -609, error: -10000 }[fault] || -1712);
      return true;
    },
    delete({ kind, it }) {
      if (kind === "mailbox" && faults.folder_delete === "refused") fail(-10000);
      const trash = kind === "message" && roleBox(accountOf(boxWithKey(it.box)), "trash");
      if (trash && it.box !== trash.key && !faults.delete_erases) relocate(it, trash);
      it.gone = true;
      if (kind === "mailbox") fail(-10000);
    },
  };

  const makers = {
    OutgoingMessage: ["sender", "subject", "content", "visible"], Signature: ["name", "content"], Mailbox: ["name"],
    Attachment: ["fileName"], ToRecipient: ["name", "address"], CcRecipient: ["name", "address"], BccRecipient: ["name", "address"],
  };

  sim.beforeEvent = () => {
    if (faults.not_running) misuse("an event launched Mail", -600);
    if (faults.quits_after_a_write && sim.changed) fail(-609);
    if (faults.automation_denied) fail(-1743);
    if (faults.time_out_in !== undefined && faults.time_out_in-- === 0) once("time_out_in"), fail(-1712);
    if (faults.arrival_in !== undefined && faults.arrival_in-- === 0) {
      once("arrival_in");
      state.messages.push({ ...state.messages.at(-1), id: ++state.serial, received: now() });
    }
  };

  // Mail uploads each draft soon after it is saved, which gives it a new id.
  if (faults.drafts_renumber) {
    for (const message of live("messages")) {
      if (boxWithKey(message.box).role === "drafts" && !message.uploaded) {
        Object.assign(message, { id: ++state.serial, uploaded: true });
        sim.changed = true;
      }
    }
  }

  const application = specifier(() => object("application", state));
  const mail = new Proxy(application, {
    get(target, name) {
      if (name === "running") return () => !faults.not_running;
      if (name in makers) return (given) => unmade(name, makers[name], given);
      if (!Object.hasOwn(commands, name)) return target[name];
      return (subject, options = {}) => event(() => {
        sim.changed = true;
        return toScript(commands[name](alive(fromScript(subject)), options));
      });
    },
  });
  globalThis.Application = (id) => (id === "com.apple.mail" ? mail : misuse(`no application ${id}`, -2700));
  globalThis.Path = (path) => ({ path });
  globalThis.delay = () => {};
  globalThis.ObjC = { import() {}, unwrap: (value) => value };
  globalThis.$ = {
    NSFileHandle: { fileHandleWithStandardInput: { get readDataToEndOfFile() { return readline(); } } },
    NSString: { alloc: { initWithDataEncoding: (data) => data } },
    NSUTF8StringEncoding: 4,
  };
  // A slow Mail: each event takes this many milliseconds on the script's clock.
  const clock = Date.now;
  Date.now = () => clock() + sim.events * (faults.event_ms || 0);
}
