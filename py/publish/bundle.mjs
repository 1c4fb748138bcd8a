// Bundles scripts and styles with esbuild, for scripts.py. It reads esbuild options as JSON on
// standard input, and prints JSON with each built file in base 64 and the metadata from esbuild.
import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { build } from "esbuild";

/** @type {import("esbuild").BuildOptions} */
const options = JSON.parse(readFileSync(0, "utf8"));
const { outputFiles = [], metafile } = await build({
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
  write: false,
  metafile: true,
});
const files = outputFiles.map(({ path, contents }) => [
  relative(".", path).replaceAll(sep, "/"),
  Buffer.from(contents).toString("base64"),
]);
process.stdout.write(JSON.stringify({ files: Object.fromEntries(files), ...metafile }));
