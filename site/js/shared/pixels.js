// Pictures to pixels, by the browser. An SVG in an <img> runs no script and loads nothing.
import { make } from "./dom.js";
import { base64Of, blobOf } from "./files.js";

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

/** @param {CanvasRenderingContext2D} pen @returns {Promise<Blob>} */
const pngOf = ({ canvas }) =>
  new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The canvas is too large.")))),
  );

/** @param {CanvasRenderingContext2D} pen */
function deflatedPixelsOf(pen) {
  const { data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const deflated = new Response(data).body?.pipeThrough(new CompressionStream("deflate"));
  return new Response(deflated).blob();
}

/** @param {Py.Rasterise} request @returns {Promise<Py.Raster>} */
export async function rasterise(request) {
  const [width, height] = [request.width, request.height].map(Math.ceil);
  const canvas = make("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  pen.drawImage(await decode(blobOf(request.picture)), 0, 0, request.width, request.height);
  const pixels = await (request.into === "png" ? pngOf(pen) : deflatedPixelsOf(pen));
  return { width, height, base64: await base64Of(pixels) };
}
