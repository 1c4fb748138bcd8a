// Connects the `Store` class (models/store.js) to the browser's IndexedDB and session storage.
//
// The store holds all that the site remembers, such as games and saved code. A "model" class like
// `Store` uses no browser API directly, so that it can be tested. This file makes the one real
// instance, and shows the visitor a message if storage fails.
import { createStore } from "idb-keyval";
import * as v from "valibot";
import { Store } from "./models/store.js";
import { showMessage } from "./messages.js";

const FAILING =
  "Your browser’s storage is blocked or full, so nothing will be kept after this visit.";

/** Open the channel to the other tabs. Firefox throws here when cookies are blocked. */
function openChannel() {
  try {
    return new BroadcastChannel("clew-records");
  } catch {
    return undefined;
  }
}

export const store = new Store({
  connect: () => createStore("clew", "kept"),
  tab: () => sessionStorage,
  channel: openChannel(),
  unreadable: (what) =>
    showMessage(what, `Your stored ${what} could not be read, and is set aside.`),
  failing: (isFailing) => showMessage("storage", isFailing ? FAILING : ""),
});

/** Remembers the request in this page, in case session storage is blocked. */
let hasAsked = false;

/**
 * Ask the browser not to clear the storage when space is short or the site is unused. Firefox shows
 * a prompt for this, so it asks only once in each tab. Do not call it while a clock is running.
 */
export function askToPersist() {
  if (hasAsked || store.getInTab("asked-to-persist", v.boolean())) return;
  hasAsked = true;
  store.setInTab("asked-to-persist", true);
  navigator.storage?.persist?.().catch(() => {});
}
