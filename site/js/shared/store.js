// The page's one store, made of the browser's own parts.
import { createStore } from "idb-keyval";
import * as v from "valibot";
import { Store } from "../models/store.js";
import { warn } from "./messages.js";

let withdrawWarning = () => {};

export const store = new Store({
  database: createStore("clew", "kept"),
  tab: () => sessionStorage,
  channel: new BroadcastChannel("clew-records"),
  unreadable: (what) => warn(`Your stored ${what} could not be read, and is set aside.`),
  failing(isFailing) {
    if (!isFailing) return withdrawWarning();
    withdrawWarning = warn(
      "Your browser's storage is blocked or full, so nothing will be kept after this visit.",
    );
  },
});

/** For when the tab's own storage is blocked. */
let askedHere = false;

/**
 * Ask the browser not to clear the storage when it is short of room or the site is idle. Firefox puts
 * that to the visitor, so it is asked once in a tab, and must not be asked while a clock runs.
 */
export function askToPersist() {
  if (askedHere || store.recallInTab("asked-to-persist", v.boolean())) return;
  askedHere = true;
  store.keepInTab("asked-to-persist", true);
  navigator.storage?.persist?.().catch(() => {});
}
