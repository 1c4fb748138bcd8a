// Pictures to pixels, by the browser. An SVG in an <img> runs no script and loads nothing.

/** @param {Blob} picture An SVG or a PNG. */
export async function decode(picture) {
  const image = new Image();
  image.src = URL.createObjectURL(picture);
  try {
    await image.decode();
    return image;
  } finally {
    // Safari reads an SVG again when it is drawn.
    setTimeout(() => URL.revokeObjectURL(image.src), 30_000);
  }
}

/** @param {number} width @param {number} height */
export function blankCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {string} svg @param {number} side @returns {Promise<Blob>} */
export async function svgToPng(svg, side) {
  const pen = blankCanvas(side, side);
  pen.drawImage(await decode(new Blob([svg], { type: "image/svg+xml" })), 0, 0, side, side);
  return new Promise((resolve, reject) =>
    pen.canvas.toBlob((png) =>
      png ? resolve(png) : reject(new Error("The canvas is too large.")),
    ),
  );
}
