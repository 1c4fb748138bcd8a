// Words the line that identifies a version of a document (a maze or some code) in the shelf dialog.
import { pluralize } from "../models/words.js";

/** @import { Doc, Version } from "./models/documents.js" */

/** How many characters of a changed line are quoted to identify a version. */
const MAX_QUOTE = 60;
const SOURCES = {
  starter: "The starter",
  shared: "As it was shared",
  ours: "Our entry",
  best: "Your best",
};

/**
 * Format a date and time.
 * @param {number} time
 */
export const timeText = (time) =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/**
 * Return a line that identifies a version in a list.
 * @param {Doc} doc
 * @param {Version} version
 */
export function describe(doc, version, prefix = "") {
  const settings = Object.entries(version.settings).map((setting) => setting.join(" "));
  return [prefix, ...settings, describeContent(doc, version)].filter(Boolean).join(" · ");
}

/**
 * Describe what a version holds. Its `about` has the facts that were noted when it was made.
 *
 *     a maze                         20 × 20, 143 walls
 *     code from a file               bot.py
 *     code from another source       The starter
 *     stored by an older release     its `note`, which a maze may lack
 *     typed code                     312 characters: the first line that differs from its parent's
 *
 * @param {Doc} doc
 * @param {Version} version
 */
function describeContent(doc, { about, note, text, parent }) {
  if (about?.kind === "maze")
    return `${about.size} × ${about.size}, ${pluralize(about.walls, "wall")}`;
  if (about) return about.kind === "file" ? about.name : SOURCES[about.kind];
  // A maze's text is not for people to read, so it is never quoted.
  if (note || doc.kind === "maze") return note;
  const before = doc.versions.find((it) => it.number === parent)?.text.split("\n") ?? [];
  const changed = text.split("\n").find((line, at) => line !== before[at]) ?? "";
  return `${pluralize(text.length, "character")}: ${changed.trim().slice(0, MAX_QUOTE)}`;
}
