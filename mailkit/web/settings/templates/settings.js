"use strict";

// The server stops once its last page has been left.
const page = document.currentScript.dataset.page;
addEventListener("pagehide", () => navigator.sendBeacon("left", new URLSearchParams({ page })));
addEventListener("pageshow", (event) => event.persisted && location.reload());

addEventListener("submit", (event) => {
  if (event.target.ariaBusy) return event.preventDefault();
  event.target.ariaBusy = "true";
  if (event.submitter?.dataset.busy) event.submitter.textContent = event.submitter.dataset.busy;
});

// An operation's box shows only while a grant covers it.
addEventListener("input", ({ target }) => {
  const unsaved = document.getElementById("unsaved");
  if (!unsaved) return;
  unsaved.textContent = "There are unsaved changes.";
  const form = new FormData(target.form);
  for (const box of document.querySelectorAll('[data-needs]:not([data-needs=""])')) {
    const granted = form.getAll(box.dataset.grants);
    box.hidden = !box.dataset.needs.split(" ").some((grant) => granted.includes(grant));
  }
  // A list that was typed and then ignored would let mail go to anyone.
  if (target.name.endsWith(".allowed_recipients")) target.closest("section").querySelector(".recipients").value = "listed";
});

const waiting = document.querySelector("[data-poll]");
if (waiting) {
  const timer = setInterval(async () => {
    if ((await (await fetch(waiting.dataset.poll)).text()) === waiting.dataset.progress) return;
    clearInterval(timer);
    location.reload();
  }, 700);
}
