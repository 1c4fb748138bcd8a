// A bot's way from the workbench to the arena. Its code travels in the address, which anyone can
// write, so the tab remembers which code its visitor has asked to run.
import * as v from "valibot";
import { deps } from "../../shared/dependencies.js";

const KEY = "entered";

/** @param {string} link */
export const allow = (link) => deps.store.setInTab(KEY, link);

/** @param {string} link */
export const isAllowed = (link) => deps.store.getInTab(KEY, v.string()) === link;
