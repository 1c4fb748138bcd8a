// Handles links that lead to the same page with other settings, such as <a href="?n=5&x=2">.
//
// A normal page load would restart the Python that runs in the page, which takes seconds. So a
// click only changes the address (`showAddress`), and the page then updates itself from that.
import { showAddress } from "./address.js";

/**
 * Make such links inside an element change the address, and then call `followed`.
 * @param {HTMLElement} holder
 * @param {() => void} followed
 */
export function followInPlace(holder, followed) {
  holder.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || link.host + link.pathname !== location.host + location.pathname) return;
    // A link to a heading has been handled already, by anchor-links.js.
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    showAddress(link.search, event);
    followed();
  });
}
