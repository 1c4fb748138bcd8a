// A bot's way from the workbench to the arena. Its code travels in the address, which anyone can
// write, so the tab remembers which code its visitor has asked to run.
import * as v from "valibot";
import { given } from "../../shared/given.js";

const KEY = "entered";

/** @param {string} link */
export const allow = (link) => given.store.keepInTab(KEY, link);

/** @param {string} link */
export const isAllowed = (link) => given.store.recallInTab(KEY, v.string()) === link;
