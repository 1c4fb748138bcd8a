// What a page gives to its models.
import { migrate } from "./models/migration.js";
import { pythonLoaded, ask } from "./python/client.js";
import { report } from "./messages.js";
import { store } from "./store.js";

/** @type {import("./models/model.js").Dependencies} */
export const deps = {
  ask,
  pythonLoaded,
  store,
  report,
  clock: {
    now: () => Date.now(),
    zone: () => -new Date().getTimezoneOffset(),
    after(wait, act) {
      const timer = setTimeout(act, wait);
      return () => clearTimeout(timer);
    },
  },
};

// This is the store's first transaction, so no model ever sees the old keys.
store.transact((records) => migrate(records, Date.now())).catch(report);
