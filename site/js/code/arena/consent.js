// Remembers which bot the visitor has agreed to run in the arena. A bot's code travels from the
// workbench to the arena in the address. Anyone can write such an address, so the code runs
// unprompted only if this tab has approved it.
import * as v from "valibot";
import { deps } from "../../shared/dependencies.js";

const KEY = "entered";

/**
 * Approve a bot.
 * @param {string} link Its code, as encoded in the address.
 */
export const allow = (link) => deps.store.setInTab(KEY, link);

/** @param {string} link */
export const isAllowed = (link) => deps.store.getInTab(KEY, v.string()) === link;
