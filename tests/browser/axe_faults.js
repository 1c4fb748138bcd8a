// What axe finds wrong with a page. Its whole report is large, and slow to hand over.
/* global axe, document, getComputedStyle */
async () => {
  /** All that an element and those round it paint behind its text. */
  function backdrop(element) {
    if (!element) return "";
    const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
    return [backgroundColor, backgroundImage, opacity, backdrop(element.parentElement)].join();
  }

  /** What decides whether axe judges an element's contrast, and how. */
  function look(element, text) {
    const { color, fontSize, fontWeight } = getComputedStyle(element);
    const isOff = Boolean(element.closest(":disabled, [aria-disabled=true]"));
    const kind = [element.tagName, element.className, isOff, /\w.*\w/.test(text)];
    return [...kind, color, fontSize, fontWeight, backdrop(element)].join();
  }

  function ownText(element) {
    const texts = [...element.childNodes].filter((it) => it.nodeType === it.TEXT_NODE);
    return texts.map((it) => it.data.trim()).join("");
  }

  // Contrast is most of axe's work, so the first text of each look stands for the others.
  const samples = new Map();
  for (const element of [...document.body.querySelectorAll("*")].reverse()) {
    element.removeAttribute("data-contrast");
    const text = ownText(element);
    if (text && element.checkVisibility()) samples.set(look(element, text), element);
  }
  for (const element of samples.values()) element.setAttribute("data-contrast", "");
  const selector = "[data-contrast], input, select, textarea";
  axe.configure({ rules: [{ id: "color-contrast", selector }] });

  const { violations } = await axe.run({ resultTypes: ["violations"], selectors: false });
  return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => [id, html]));
};
