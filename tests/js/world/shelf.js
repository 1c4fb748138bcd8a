// Pages that have a document open, wired as the site's own are.
import { readFileSync } from "node:fs";
import { current } from "../../../site/js/shared/shelf/models/documents.js";
import { Draft } from "../../../site/js/maze/designer/models/draft.js";
import { OpenCode } from "../../../site/js/code/editor/models/open-code.js";
import { loadShelf, shelfText } from "../../../site/js/shared/shelf/models/shelf-file.js";
import { documentsOf } from "../../../site/js/shared/shelf/models/shelf.js";
import { python } from "./python.js";

export const ARENA = {
  page: "arena",
  defaultKind: "solver",
  starters: { solver: "def move(view): return view.choices[0]", architect: "def build(): 0" },
  settingsIn: () => ({}),
};

export const GOLF = {
  page: "golf",
  defaultKind: "queens",
  starters: { queens: "print(100)", knot: "print('one ring')" },
  settingsIn: (kind, query) =>
    kind === "queens" ? { index: new URLSearchParams(query).get("index") ?? "1" } : {},
};

export const EMPTY = await python("designer.empty", { size: "6" });

export const sample = (name) =>
  readFileSync(new URL(`../../compatibility/samples/${name}`, import.meta.url), "utf8");

export const codeLink = (kind, code) => python("editor.link", { kind, code });

/** A page's editor, once it has opened the visitor's code or that in a link. */
export async function editor(page, setup, { link, query = "" } = {}) {
  const code = new OpenCode(page.deps, setup);
  await (link ? code.openLink(link, query) : code.openOwn(query));
  await page.browser.settle();
  return Object.assign(code, { page });
}

/** Paste over the code, and wait until that is stored. */
export function paste(code, text) {
  code.edit(text, false);
  return code.saved();
}

export async function designer(page, link = null) {
  const draft = new Draft(page.deps, EMPTY);
  await draft.start(link);
  return Object.assign(draft, { page });
}

/** A stroke that builds the wall to the right of a cell. */
export const wallAt = (cell) => [{ kind: "wall", cell, side: 4, built: true }];

/** The text on show in each document of a kind, by its name. */
export async function shelved({ deps }, kind) {
  const docs = await documentsOf(deps, kind);
  return Object.fromEntries(docs.map((it) => [it.name, current(it).text]));
}

export async function savedFile(opened) {
  await opened.saved();
  return shelfText(opened.deps);
}

/** Gives the message. */
export const load = ({ deps }, text) => loadShelf(deps, new File([text], "shelf.json"));

export const fileOf = (records) => JSON.stringify({ format: "clew-shelf", version: 1, records });
