// Pictures to pixels, by the browser. An SVG in an <img> runs no script and loads nothing.
import { base64Of } from "./files.js";

/** @param {Blob} picture An SVG or a PNG. */
async function decode(picture) {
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
function blankCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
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

/**
 * A picture's pixels, deflated for their way to Python.
 * @param {Blob} picture @param {{width: number, height: number}} size What it says that it measures.
 */
export async function pixelsOf(picture, size) {
  const [width, height] = [size.width, size.height].map(Math.ceil);
  const pen = blankCanvas(width, height);
  pen.drawImage(await decode(picture), 0, 0, size.width, size.height);
  const { data } = pen.getImageData(0, 0, width, height);
  const deflated = new Response(data).body?.pipeThrough(new CompressionStream("deflate"));
  return { width, height, rgba: await base64Of(await new Response(deflated).blob()) };
}
