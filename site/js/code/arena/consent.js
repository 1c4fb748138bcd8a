// Remembers which bot the visitor has agreed to run in the arena, the page for bots' tournaments.
//
// A bot's code travels in the address from the workbench, where it was written, to the arena.
// Anyone can write such an address, so the code runs unprompted only if this tab has approved it.
// The approval is kept in session storage.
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
