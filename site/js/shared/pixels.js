// Turns an SVG or PNG into pixels on a canvas, for Python, which has no image library in the
// browser. The picture may be a visitor's: that is safe, since an SVG in an <img> runs no script
// and loads nothing.
import { make } from "./dom.js";
import { base64Of, blobOf } from "./files.js";

/**
 * Load a picture into an image element.
 * @param {Blob} picture An SVG or a PNG.
 */
async function decode(picture) {
  const image = make("img", { src: URL.createObjectURL(picture) });
  // Safari reads an SVG again when it is drawn, so the URL must outlive the decoding.
  await image.decode().finally(() => setTimeout(() => URL.revokeObjectURL(image.src), 30_000));
  return image;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @returns {Promise<Blob>}
 */
const pngOf = ({ canvas }) =>
  new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The canvas is too large.")))),
  );

/**
 * Return the canvas's RGBA bytes, compressed with zlib.
 * @param {CanvasRenderingContext2D} context
 */
function deflatedPixelsOf(context) {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const deflated = new Response(data).body?.pipeThrough(new CompressionStream("deflate"));
  return new Response(deflated).blob();
}

/**
 * Draw pictures over each other, and return the result as a PNG or as compressed pixels.
 * @param {Py.Rasterise} request
 * @param {AbortSignal} [signal] Stops the work before the next picture.
 * @returns {Promise<Py.Raster>}
 */
export async function rasterise(request, signal) {
  const [width, height] = [request.width, request.height].map(Math.ceil);
  const context = make("canvas", { width, height }).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The canvas could not be made.");
  for (const picture of request.pictures) {
    context.drawImage(await decode(blobOf(picture)), 0, 0, request.width, request.height);
    context.getImageData(0, 0, 1, 1); // Otherwise the browser may save all its painting for the end.
    signal?.throwIfAborted();
  }
  const pixels = await (request.into === "png" ? pngOf(context) : deflatedPixelsOf(context));
  return { width, height, base64: await base64Of(pixels) };
}
