// Bundles scripts and styles with esbuild, for scripts.py. It reads esbuild options as JSON on
// standard input, and prints JSON with each built file in base 64 and the metadata from esbuild.
import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { build } from "esbuild";

/** @type {import("esbuild").BuildOptions & {entryPoints: string[]}} */
const options = JSON.parse(readFileSync(0, "utf8"));

/**
 * Bundle one entry point by itself. Sharing code between pages would split each page's script into
 * about twenty small files, which cost a slow connection several more round trips.
 * @param {string} entry
 */
const bundle = (entry) =>
  build({
    bundle: true,
    minify: true,
    format: "esm",
    target: ["es2022", "safari16"],
    outdir: "assets",
    entryNames: "[name]-[hash]",
    chunkNames: "shared-[hash]",
    loader: { ".woff2": "file", ".ttf": "file" },
    legalComments: "none", // The licences page has them in full.
    logLevel: "warning",
    ...options,
    entryPoints: [entry],
    write: false,
    metafile: true,
  });

const results = await Promise.all(options.entryPoints.map(bundle));
const files = results
  .flatMap(({ outputFiles = [] }) => outputFiles)
  .map(({ path, contents }) => [
    relative(".", path).replaceAll(sep, "/"),
    Buffer.from(contents).toString("base64"),
  ]);
const outputs = Object.assign({}, ...results.map(({ metafile }) => metafile?.outputs));
process.stdout.write(JSON.stringify({ files: Object.fromEntries(files), outputs }));
