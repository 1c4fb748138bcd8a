// Paints what a solver has marked on the cells, and the numbers of the rows and columns.

/** @typedef {Map<number, [text: string, colour: string]>} Marks */
/** @typedef {import("./scene.js").Brush} Brush */

/** Colours that the theme has its own shade of. @type {Map<string, string>} */
const THEMED = new Map(
  Object.entries({ red: "thread", blue: "blue", green: "green", yellow: "ochre", grey: "soft" }),
);
/** Pixels. In a smaller cell no label could be read. */
const LEAST_LABELLED = 11;

/** @param {Brush} brush @param {Marks} marks @param {number} size */
export function paintTints({ pen, colour }, marks, size) {
  const themed = new Map([...THEMED].map(([name, ours]) => [name, colour(ours)]));
  pen.globalAlpha = 0.4;
  for (const [cell, [, name]] of marks) {
    if (!name) continue;
    pen.fillStyle = String(themed.get("grey")); // It stays, if the name is of no colour.
    pen.fillStyle = themed.get(name) ?? name;
    pen.fillRect(cell % size, Math.floor(cell / size), 1, 1);
  }
  pen.globalAlpha = 1;
}

/** @param {Brush} brush @param {Marks} marks @param {number} size */
export function paintLabels(brush, marks, size) {
  const { pen, pixel, colour } = brush;
  const side = 1 / pixel;
  if (side < LEAST_LABELLED) return;
  inPixels(brush, Math.min(15, 0.55 * side), () => {
    Object.assign(pen, { fillStyle: colour("ink"), strokeStyle: colour("sheet"), lineWidth: 5 });
    for (const [cell, [text]] of marks) {
      const [x, y] = [((cell % size) + 0.5) * side, (Math.floor(cell / size) + 0.5) * side];
      pen.strokeText(text, x, y, 0.86 * side);
      pen.fillText(text, x, y, 0.86 * side);
    }
  });
}

/** In the margin above and to the left. @param {Brush} brush @param {number} size */
export function paintNumbers(brush, size) {
  const { pen, pixel, colour } = brush;
  const every = [1, 2, 5, 10, 20, 50].find((it) => it / pixel >= (size > 100 ? 24 : 16)) ?? 100;
  inPixels(brush, 11, () => {
    pen.fillStyle = colour("soft");
    for (let at = 0; at < size; at += every) {
      pen.fillText(String(at), (at + 0.5) / pixel, -10);
      pen.fillText(String(at), -12, (at + 0.5) / pixel);
    }
  });
}

/** Browsers round font sizes, so text is not set in cells. @param {Brush} brush @param {number} fontSize @param {() => void} write */
function inPixels({ pen, pixel }, fontSize, write) {
  pen.save();
  pen.scale(pixel, pixel);
  pen.font = `${fontSize}px system-ui, sans-serif`;
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  write();
  pen.restore();
}
