// The real browser services that a page passes to its models: Python, storage and the clock. Tests
// pass fake ones instead. See models/model.js.
//
// A "model" holds a page's state and logic, and never touches the DOM. Importing this file also
// converts any data that an earlier release stored to the present format.
import { migrate } from "./models/migration.js";
import { pythonLoaded, ask } from "./python/client.js";
import { report } from "./messages.js";
import { store } from "./store.js";
import { clock } from "./system-clock.js";

/** @import { Dependencies } from "./models/model.js" */

/** @type {Dependencies} */
export const deps = { ask, pythonLoaded, store, report, clock };

// This is the store's first transaction, so no model ever sees the old keys.
store.transact((records) => migrate(records, Date.now())).catch(report);
