// Keeps the editor's code in the page's address, as `#code=...`, and opens code that arrives there.
//
// Each address that we write is marked as "own" or not (the last argument of `showInFragment`):
//
//   the editor shows                           the address has   own   a reload opens
//   code from a link, unedited (`isAsLinked`)  that code         no    the link again
//   the visitor's code                         that code         yes   the saved code, maybe newer
//   the starter code                           no code           yes   the saved code
import { askLatest } from "../../shared/python/client.js";
import {
  currentAddress,
  fragment,
  isOwnWorkAddress,
  showInFragment,
} from "../../shared/address.js";

/** @import { OpenCode } from "./models/open-code.js" */

export class CodeAddress {
  /** Has Python encode some code, and then writes it. With null, it cancels that. */
  #encodeAndWrite = askLatest(
    "editor.link",
    (link) => showInFragment("code", link, !this.model.isAsLinked),
    () => {}, // Code that is too long for a link is refused when it is run or shared.
  );

  /** @param {OpenCode} model */
  constructor(model) {
    this.model = model;
  }

  /** Open any code that a link has brought. Return a promise of that, or undefined if none has. */
  openLinkedCode() {
    const link = fragment("code");
    if (link === null || isOwnWorkAddress()) return undefined;
    this.#encodeAndWrite(null);
    return this.model.follow(link, location.search);
  }

  /** Make the address match the code. */
  update() {
    const { kind, text: code, isAsLinked } = this.model;
    const isStarter = code === this.model.blankOf(kind).text;
    // The old link would be wrong while the new one is made.
    if (!isAsLinked) showInFragment("code", "", true);
    this.#encodeAndWrite(isStarter && !isAsLinked ? null : { kind, code });
  }

  /** Return a URL that opens this code for anyone. */
  async urlToShare() {
    const url = currentAddress();
    const parts = new URLSearchParams(url.hash.slice(1));
    parts.set("code", await this.model.link());
    url.hash = String(parts);
    return url.href;
  }
}
