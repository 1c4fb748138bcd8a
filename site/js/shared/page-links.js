// Handles links to the same page with other settings, without a page load that would restart
// Python.
import { showAddress } from "./address.js";

/**
 * Make such links inside an element change the address, and then call `followed`.
 * @param {HTMLElement} holder
 * @param {() => void} followed
 */
export function followInPlace(holder, followed) {
  holder.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || link.pathname !== location.pathname) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    showAddress(link.search, event);
    followed();
  });
}
