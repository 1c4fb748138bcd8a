// Keeps the editor's code in the page's address, as `#code=...`, and opens code that arrives there.
//
// A fragment that this tab wrote for the visitor's own work is marked as "own", in the browser's
// history entry. A reload ignores such a fragment and opens the saved code, which may be newer. The
// mark does not travel with a copied address, so anyone else gets the code in the fragment.
import { askLatest } from "../../shared/python/client.js";
import {
  currentAddress,
  fragment,
  isOwnWorkAddress,
  showInFragment,
} from "../../shared/address.js";

/** @import { OpenCode } from "./models/open-code.js" */

export class CodeAddress {
  /**
   * Has Python encode some code, and then writes that in the fragment. Each call drops the answer
   * to any earlier one, and a call with null does only that.
   */
  #encodeAndWrite = askLatest(
    "editor.link",
    (link) => showInFragment("code", link, /* own: */ !this.model.isAsLinked),
    () => {}, // Code that is too long for a link is refused when it is run or shared.
  );

  /** @param {OpenCode} model */
  constructor(model) {
    this.model = model;
  }

  /** Whether the address has code that came from a link, rather than from this tab. */
  get hasLinkedCode() {
    return fragment("code") !== null && !isOwnWorkAddress();
  }

  openLinkedCode() {
    this.#encodeAndWrite(null); // A write that is still under way would replace the link.
    return this.model.openLink(fragment("code") ?? "", location.search);
  }

  /** Make the address match the code. */
  update() {
    const { kind, text: code, isAsLinked } = this.model;
    // Code from a link, not yet edited, stays a link that a reload opens again.
    if (isAsLinked) return this.#encodeAndWrite({ kind, code });
    // Encoding takes a moment, during which the old fragment would be wrong.
    showInFragment("code", "", /* own: */ true);
    // The starter code, which a new document has, needs no fragment.
    const isStarter = code === this.model.blankOf(kind).text;
    return this.#encodeAndWrite(isStarter ? null : { kind, code });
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
