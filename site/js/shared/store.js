// The page's one store, made of the browser's own parts.
import { createStore } from "idb-keyval";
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

let askedToPersist = false;

/** Ask the browser not to clear the storage when it is short of room or the site is idle. */
export function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}
