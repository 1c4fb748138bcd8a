// Runs a Python script inside Pyodide, for pyodide_steps.py. It reads the settings as JSON on
// standard input, and mounts the folders that they name.
import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { loadPyodide } from "pyodide";

setFlagsFromString("--liftoff-only"); // Optimising Python's engine takes longer than it saves.

/** @type {{script: string, library: string, args: string[], mounts: Record<string, string>, env: Record<string, string>}} */
const { script, library, args, mounts, env } = JSON.parse(readFileSync(0, "utf8"));
const pyodide = await loadPyodide({ env, stdLibURL: library });
for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
pyodide.pyimport("sys").argv.extend(args);
// Folders that were not there at start-up are remembered as missing.
pyodide.runPython("import sys; sys.path_importer_cache.clear()");
pyodide.runPython(readFileSync(script, "utf8"));
