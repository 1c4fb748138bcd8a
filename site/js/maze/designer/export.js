// Gets a maze out of the designer: as a download, on paper, as a copied link, or by going to another
// page to play it. Python writes the formats.
//
// `draft` is the model of the maze being edited. `draft.settled()` waits for any edits in progress,
// and returns Python's analysis of the maze. `draft.playable()` also throws if the maze is invalid.
import { copy } from "../../shared/clipboard.js";
import { $, $$, make, siteUrl } from "../../shared/dom.js";
import { download } from "../../shared/downloads.js";
import { report } from "../../shared/messages.js";
import { ask } from "../../shared/python/client.js";
import { noteRevealed } from "../models/game-storage.js";

/** @import { Draft } from "./models/draft.js" */

/** @param {Draft} draft */
export function wireExport(draft) {
  /** @param {string} format */
  const makeFile = async (format) => ask("designer.file", { ...(await contentOf(draft)), format });
  for (const button of $$("[data-format]")) {
    const { format = "" } = button.dataset;
    button.onclick = () => download(format.toUpperCase(), format, makeFile);
  }

  $("#print").onclick = () => print(draft).catch(report);
  // Android fires `afterprint` too soon, so the printed page stays until the visitor's next input.
  for (const type of ["pointerdown", "keydown", "drop"]) addEventListener(type, endPrinting, true);

  $("#copy-link").onclick = () => {
    const address = draft.playable().then(({ link }) => siteUrl(`maze/#maze=${link}`));
    copy(address, "A link to play this maze");
  };
  // These links always hold the current maze, so that they work in a new tab too.
  for (const anchor of [$("#play", HTMLAnchorElement), $("#send-bot", HTMLAnchorElement)]) {
    draft.watch(() => (anchor.hash = `maze=${draft.analysis.link}`));
    anchor.onclick = (event) => followLink(anchor, event, draft).catch(report);
  }
}

/**
 * Return what to put in a picture: the maze, and whether to include its solution.
 * @param {Draft} draft
 */
async function contentOf(draft) {
  const solution = $("#solution", HTMLInputElement).checked;
  return { maze: (await draft.settled()).maze, solution };
}

/**
 * Add a printable page to the DOM, and print it. The style sheet hides everything else.
 * @param {Draft} draft
 */
async function print(draft) {
  const innerHTML = await ask("book.designed_sheet", await contentOf(draft));
  await document.fonts.load("1em ClewSans");
  endPrinting();
  $("body").append(make("div", { id: "printed", innerHTML }));
  window.print();
}

const endPrinting = () => document.querySelector("#printed")?.remove();

/**
 * Handle a click on a link to the maze. Before leaving, finish saving it, and record that the visitor
 * has seen it whole, so that their own game in it is only practice.
 * @param {HTMLAnchorElement} anchor
 * @param {MouseEvent} event
 * @param {Draft} draft
 */
async function followLink(anchor, event, draft) {
  // With one of these keys, the browser itself opens the link, in another tab.
  const inThisTab = !(event.ctrlKey || event.metaKey || event.shiftKey);
  if (inThisTab) event.preventDefault();
  const { id } = await draft.playable();
  const { href } = anchor;
  await Promise.all([noteRevealed(draft.deps, id), draft.saved()]);
  if (inThisTab) location.assign(href);
}
