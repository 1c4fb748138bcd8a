// The bot whose code is in the arena's address, as `#enter=...`. That is how a bot comes from the
// workbench, where it was written, to play in a tournament. A `link` is the encoded code.
//
// Anyone can write such an address, so the code runs only once the visitor has approved it.
import * as v from "valibot";
import { fragment } from "../../shared/address.js";
import { deps } from "../../shared/dependencies.js";
import { roleOf, ROLES } from "../../shared/shelf/models/documents.js";

/** The approved link is kept under this key in the tab's session storage. */
const KEY = "entered";
/** It is also kept here, in case that storage is blocked. */
let approvedLink = deps.store.getInTab(KEY, v.string());

/** Return the link in the address, or "". */
export const botLink = () => fragment("enter") ?? "";

/** Return whether the address has a bot that may run. */
export const hasApprovedBot = () => botLink() !== "" && botLink() === approvedLink;

/** @param {string} link */
export function approve(link) {
  approvedLink = link;
  deps.store.setInTab(KEY, link);
}

/**
 * Add the bot in the address, if it is approved, to a tournament's entries.
 * @param {Py.Entry[]} entries
 * @param {string} name What to call it.
 * @returns {Promise<Py.Entry[]>}
 */
export async function withLinkedBot(entries, name) {
  if (!hasApprovedBot()) return entries;
  const { kind, code } = await deps.ask("editor.from_link", { link: botLink(), kinds: [...ROLES] });
  // The same code may also be among the visitor's saved bots. It must play only once.
  const others = entries.filter((entry) => entry.role !== kind || entry.code !== code);
  return [...others, { name, role: roleOf({ kind }), code }];
}
