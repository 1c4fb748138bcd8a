import { showAddress } from "./address.js";

/**
 * Follow the links in an element that lead to this page's other queries, without starting Python again.
 * @param {HTMLElement} holder @param {() => void} followed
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
