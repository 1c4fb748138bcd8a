// Makes links within the page, such as <a href="#main">, scroll and move the focus without changing
// the URL. The browser would overwrite the URL's fragment, where a page may keep a maze or some code.
import { $, $$ } from "./dom.js";

for (const link of $$('a[href^="#"]')) {
  link.onclick = (event) => {
    event.preventDefault();
    const target = $(link.getAttribute("href") ?? "");
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView();
  };
}
