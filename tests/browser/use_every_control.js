// For test_waiting.py: uses each control on a page, and reports what the visitor has chosen.
/* global navigation, window, document, DataTransfer */

/** What has left the page: files, copied text, printing and navigations. */
const sent = [];
navigation.addEventListener("navigate", (event) => {
  if (event.destination.sameDocument) return;
  event.preventDefault();
  sent.push(event.downloadRequest ?? event.destination.url);
});
navigator.clipboard.write = async ([item]) => sent.push((await item.getType("text/plain")).size);
window.print = () => sent.push("print");

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const CONTROLS = "button, a[id], select, input, textarea";
/** How many controls to use from a list of similar ones, such as the cells of a table. */
const FROM_EACH_LIST = 3;

function use(control) {
  if (control.matches("select"))
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
  else if (control.type === "range") control.stepUp();
  else if (control.type === "color") control.value = "#123456";
  else if (control.type === "file") {
    const files = new DataTransfer();
    files.items.add(new File(["def move(view): ..."], "bot.py"));
    control.files = files.files;
  } else if (control.matches("textarea")) control.value = "15";
  else if (control.type !== "text") return control.click();
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

const pause = () => new Promise((later) => setTimeout(later, 10));

/** Use a control, and return whether it either acted or said why it could not. */
async function actsOrExplains(control) {
  const disabled = control.closest("[data-needs][aria-disabled]");
  const sentBefore = sent.length;
  use(control);
  if (disabled) return document.querySelector("#notice").textContent.includes(disabled.title);
  const sends = control.matches("button") && /^(Download|Save|Copy|Print)/.test(control.innerText);
  for (let tries = 0; sends && sent.length === sentBefore && tries < 500; tries++) await pause();
  return !sends || sent.length > sentBefore;
}

/** Return the names of the controls that were used, and of those that did nothing and gave no reason. */
window.useEveryControl = async () => {
  const [used, unexplained] = [new Map(), []];
  const nameOf = (it) => it.id || `in ${it.closest("[id]").id}: ${it.type} ${it.name}`;
  const timesUsed = (it) => [...used.values()].filter((name) => name === nameOf(it)).length;
  const isDue = (it) =>
    !used.has(it) &&
    !it.disabled &&
    !it.closest("#tray") &&
    it.checkVisibility() &&
    timesUsed(it) < FROM_EACH_LIST;
  for (;;) {
    await pause();
    for (const fold of all("details")) fold.open = true;
    const dialog = document.querySelector("dialog[open]");
    const control = all(CONTROLS, dialog ?? document).find(isDue);
    if (control) {
      used.set(control, nameOf(control));
      if (!(await actsOrExplains(control))) unexplained.push(used.get(control));
    } else if (dialog) dialog.close();
    else break;
  }
  // A saved-up action may check that its question still stands, so the first one is typed back.
  for (const field of all("input[data-default]:enabled").filter((it) => it.checkVisibility())) {
    field.value = field.dataset.default;
    use(field);
  }
  return { used: [...used.values()], unexplained };
};

window.chosen = () => ({
  // A colour picker only shows Python's reading of the field beside it.
  fields: all("input:not([type=color], .playback *), select, textarea")
    .filter((it) => it.checkVisibility())
    .map((it) => [it.id || it.name, it.value, it.checked]),
  code: document.querySelector(".cm-content")?.textContent,
  // A maze that is still opening has not yet shown the steps of its saved game.
  steps: document.querySelector(".toy:not([data-state=waiting]) #steps")?.textContent,
  dialogs: all("dialog[open]").map((it) => it.id),
  sent,
});
