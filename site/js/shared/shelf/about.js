// A few words by which to know a version in a list.
import { pluralize } from "../models/words.js";

/** @typedef {import("./models/documents.js").Version} Version */

/** Enough of a line to know a version by. */
const LONGEST_LINE = 60;
const SOURCES = {
  starter: "The starter",
  shared: "As it was shared",
  ours: "Our entry",
  best: "Your best",
};

/** @param {import("./models/documents.js").Doc} doc @param {Version} version */
export function aboutOf(doc, version) {
  const settings = Object.entries(version.settings).map((setting) => setting.join(" "));
  return [...settings, describe(doc, version)].filter(Boolean).join(" · ");
}

/** @param {import("./models/documents.js").Doc} doc @param {Version} version */
function describe(doc, { about, note, text, parent }) {
  if (about?.kind === "maze")
    return `${about.size} × ${about.size}, ${pluralize(about.walls, "wall")}`;
  if (about?.kind === "file") return about.name;
  if (about) return SOURCES[about.kind];
  if (note || doc.kind === "maze") return note;
  const before = doc.versions.find((it) => it.number === parent)?.text.split("\n") ?? [];
  const changed = text.split("\n").find((line, at) => line !== before[at]) ?? "";
  return `${pluralize(text.length, "character")}: ${changed.trim().slice(0, LONGEST_LINE)}`;
}
