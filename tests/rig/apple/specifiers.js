// JXA's lazy references, over any classes. Nothing is looked up until a reference is called, and each call is one
// Apple event. Misuse of the dictionary is recorded, because the script may catch the error.
const sim = { events: 0, misuse: [], classes: {}, beforeEvent() {} };

function fail(errorNumber) {
  throw Object.assign(new Error(`Apple event error ${errorNumber}`), { errorNumber });
}

function misuse(what, errorNumber) {
  sim.misuse.push(what);
  fail(errorNumber);
}

function event(work) {
  sim.events++;
  sim.beforeEvent();
  return work();
}

const deepMap = (value, work) => (Array.isArray(value) ? value.map((each) => deepMap(each, work)) : work(value));
// An object is { kind, it }, where `it` is its record.
const object = (kind, it) => (it ? { kind, it } : null);
const isObject = (value) => Boolean(value && value.kind && value.it);
const toScript = (value) => deepMap(value, (each) => (isObject(each) ? specifier(() => alive(each)) : each));
const fromScript = (value) => (typeof value === "function" ? value.__resolve() : value);

function alive(found) {
  return found && !found.it.gone ? found : fail(-1728);
}

function member(found, name) {
  const { properties = {}, elements = {} } = sim.classes[alive(found).kind];
  if (name in elements) return elements[name](found.it).map((it) => object(name in KINDS ? KINDS[name] : name, it));
  if (name in properties) return properties[name](found.it);
  return found.kind === "mailbox" && name === "id" ? fail(-1728) : misuse(`${found.kind} has no ${name}`, -1700);
}

function assign(found, name, value) {
  const setter = (sim.classes[found.kind].setters || {})[name];
  if (!setter) misuse(`${found.kind}.${name} cannot be set`, -10006);
  sim.changed = true;
  setter(found.it, fromScript(value));
}

const KINDS = {
  accounts: "account", mailboxes: "mailbox", messages: "message", outgoingMessages: "outgoing", signatures: "signature",
  mailAttachments: "mailAttachment", attachments: "attachment",
  toRecipients: "recipient", ccRecipients: "recipient", bccRecipients: "recipient",
};

function specifier(resolve, parent, key) {
  const first = (test) => specifier(() => resolve().find(test) || fail(-1728));
  const methods = {
    __resolve: resolve,
    exists: () => event(() => {
      try {
        return Boolean(resolve());
      } catch (error) {
        return error.errorNumber === -1728 ? false : fail(error.errorNumber);
      }
    }),
    byId: (id) => first((each) => member(each, "id") === id),
    byName: (name) => first((each) => member(each, "name").toLowerCase() === name.toLowerCase()),
    // A range includes its last element, and may not reach past the end.
    slice: (from, to) => specifier(() => (to < resolve().length ? resolve().slice(from, to + 1) : fail(-1719))),
    push: (made) => event(() => {
      const owner = parent();
      sim.changed = true;
      made.__bind(object(KINDS[key], sim.classes[owner.kind].makers[key](owner.it, made.__given)));
    }),
  };
  return new Proxy(() => {}, {
    apply: () => event(() => toScript(resolve())),
    get(_, name) {
      if (Object.hasOwn(methods, name)) return methods[name];
      if (name === "length") return event(() => (parent ? member(parent(), key) : resolve()).length);
      if (/^\d+$/.test(name)) return specifier(() => resolve()[name] || fail(-1719));
      return specifier(() => {
        const found = resolve();
        if (key === "messages" && !found.length && sim.emptyReadsFail) fail(-1728);
        return deepMap(found, (each) => member(each, name));
      }, resolve, name);
    },
    set(_, name, value) {
      event(() => assign(alive(resolve()), name, value));
      return true;
    },
  });
}

// What `Mail.Signature({...})` gives: it refers to nothing until it is pushed.
function unmade(kind, allowed, given = {}) {
  for (const name of Object.keys(given)) if (!allowed.includes(name)) misuse(`${kind} is not made with ${name}`, -1700);
  let made = null;
  const reference = specifier(() => alive(made));
  const own = { __given: given, __bind: (it) => (made = it) };
  return new Proxy(reference, { get: (target, name) => (Object.hasOwn(own, name) ? own[name] : target[name]) });
}
