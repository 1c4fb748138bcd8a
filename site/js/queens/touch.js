// The board under the hand: click a square to choose it, and point at a cell to see its attacker.
import { ask, isPythonLoaded, latest } from "../shared/python/client.js";
import { $, arrowOf, svgPoint } from "../shared/dom.js";
import { allows } from "../shared/needs.js";

/** Milliseconds after which a touch is a press, and no longer a tap. */
const HOLD = 350;
/** How far Shift with an arrow key moves the mark, in the picture's units. */
const NUDGE = 12;

/**
 * @param {import("../shared/form.js").Form<Py.Args<"queens.board">>} form
 * @returns {() => void} Takes the mark away.
 */
export function wireBoard(form) {
  const [surface, board] = [$("#touch"), $("#board")];
  /** @type {[number, number] | null} */
  let mark = null;
  let [timer, held] = [0, false];

  /** @param {Py.Captioned} found */
  const show = ({ svg, caption }) => {
    $("#attack").innerHTML = svg;
    $("#pointed").textContent = caption;
  };
  const askPoint = latest("queens.point", show, () => {}); // The form has the refusal already.
  /** @param {[number, number] | null} at */
  const point = (at) => {
    mark = at;
    askPoint(at && { ...form.values, at });
    if (!at) show({ svg: "", caption: "" });
  };

  surface.onpointerdown = (event) => {
    held = false;
    if (event.pointerType === "mouse") return;
    timer = window.setTimeout(() => {
      held = true;
      if (allows("python")) point(svgPoint(event, board));
    }, HOLD);
  };
  surface.onpointermove = (event) => {
    if (isPythonLoaded && (held || event.pointerType === "mouse")) point(svgPoint(event, board));
  };
  surface.onpointerup = surface.onpointercancel = () => clearTimeout(timer);
  surface.onpointerleave = (event) => event.pointerType === "mouse" && point(null);
  surface.oncontextmenu = (event) => void (held && event.preventDefault());
  // After a press, the finger moves the mark and not the page.
  surface.addEventListener("touchmove", (it) => held && it.preventDefault(), { passive: false });
  surface.onclick = async (event) => {
    if (held || !allows("python")) return;
    const { values, address } = form;
    const at = svgPoint(event, board);
    const found = await ask("queens.point", { ...values, at }).catch(() => null);
    if (found?.square && address === form.address) form.change({ x: found.square }, event);
  };
  surface.onkeydown = (event) => {
    const arrow = arrowOf(event);
    if (!arrow) return;
    const [dx, dy] = arrow;
    if (!event.shiftKey) return form.step(dx ? "x" : "n", dx || -dy);
    const { width, height } = $("#board svg", SVGSVGElement).viewBox.baseVal;
    const [x, y] = mark ?? [width / 2, height / 2];
    if (allows("python")) point([x + NUDGE * dx, y + NUDGE * dy]);
  };
  return () => point(null);
}
