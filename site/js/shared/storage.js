// What is kept between visits. Each record is {version, value}.
import { createStore, del, get, set } from "idb-keyval";
import { notify } from "./notice.js";

const VERSION = 1;
const store = createStore("clew", "kept");
let warned = false;

function warn() {
  if (!warned) {
    notify("Your browser's storage is blocked or full, so nothing will be kept after this visit.", {
      lasting: true,
    });
  }
  warned = true;
}

/** @param {string} what */
export function notifyDamage(what) {
  notify(`Your stored ${what} could not be read, so this is a fresh start.`, { lasting: true });
}

/**
 * @param {string} key Up to any slash, it also names the thing to the visitor.
 * @param {(value: any) => boolean} sound Whether a stored value has the right shape.
 * @returns {Promise<any>} The value, or undefined if there is none to be had.
 */
export async function recall(key, sound) {
  let record;
  try {
    record = await get(key, store);
  } catch {
    warn();
  }
  if (record === undefined) return undefined;
  if (record?.version === VERSION && record.value != null && sound(record.value)) {
    return record.value;
  }
  notifyDamage(key.split("/")[0]);
  if (!(record?.version > VERSION)) await forget(key);
  return undefined;
}

/** @param {string} key @param {unknown} value */
export async function keep(key, value) {
  try {
    await set(key, { version: VERSION, value }, store);
  } catch {
    warn();
  }
}

/** @param {string} key */
export async function forget(key) {
  try {
    await del(key, store);
  } catch {
    warn();
  }
}
