// Runs a code golf entry that is a JavaScript function, such as `n=>x=>n*x`, for `clew golf`.
//
// Usage: node javascript.cjs LAUNCH PATH. LAUNCH is JSON (clew.golf.inputs.Launch): the `input` that
// waits on standard input, the command-line `arguments`, the function's `values`, and a `divider`.
//
// The entry at PATH is first run as a script. If that leaves its input unread, we guess which of its
// functions is the answer, and call it. The judge then reads this from standard output:
//   divider, the function's name, divider, whatever it prints, divider, what it returns
const { readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { dirname } = require("node:path");
const { Script, constants, runInThisContext } = require("node:vm");

const [node, , json, path] = process.argv;
const launch = JSON.parse(json);
const code = readFileSync(path, "utf8");
const NAMELESS = "globalThis.namelessFunction";

/**
 * Compile the source, or return undefined if it has a syntax error.
 * @param {string} source
 */
function compiled(source) {
  try {
    const importModuleDynamically = constants?.USE_MAIN_CONTEXT_DEFAULT_LOADER;
    return new Script(source, { filename: path, importModuleDynamically });
  } catch {
    return undefined;
  }
}

/**
 * Compile code in which a function with no name stands as a statement, which JavaScript forbids.
 * The function is assigned to a global, so other statements may come before and after it.
 */
function compiledWithNamelessFunction() {
  for (const { index } of code.matchAll(/\b(async\s+)?function\b/g)) {
    const script = compiled(`${code.slice(0, index)};${NAMELESS}=${code.slice(index)}`);
    if (script) return script;
  }
  return undefined;
}

/** @param {string} text */
const wordsIn = (text) => new Set(text.match(/[\p{ID_Start}$_][\p{ID_Continue}$]*/gu));

/** Only evaluating a name finds what `let` and `const` have declared. @param {string} name */
function valueOf(name) {
  try {
    return runInThisContext(name);
  } catch {
    return undefined;
  }
}

/**
 * Choose the function to call, which is usually the last one that no other calls.
 * @param {unknown} last The value of the entry's last statement, which may be an unnamed function.
 */
function entryPoint(last) {
  // Evaluate every word of the code, and keep the functions whose source text is part of it.
  const named = [...wordsIn(code)].map((name) => ({ name, value: valueOf(name) }));
  if (!named.some((it) => it.value === last))
    named.push({ name: "the last function", value: last });
  const own = named.filter(({ value }) => typeof value === "function" && code.includes(value));
  /**
   * Return a sort key such as "1010", where higher is better. In order of importance: no other
   * function mentions it; it is mentioned but named f, as golfers name their answer; it takes the
   * right number of arguments; it is the last statement. A tie goes to the later function.
   * @param {(typeof own)[number]} it
   */
  function rank({ name, value }) {
    const isCalled = own.some((it) => it.value !== value && wordsIn(`${it.value}`).has(name));
    const fits = value.length === launch.values.length;
    return [!isCalled, isCalled && name === "f", fits, value === last].map(Number).join("");
  }
  own.sort(
    (a, b) => rank(a).localeCompare(rank(b)) || code.indexOf(a.value) - code.indexOf(b.value),
  );
  return own.at(-1);
}

function isInputUnread() {
  try {
    return readFileSync(0, "utf8") === launch.input;
  } catch {
    return false; // It has read its input, and closed it.
  }
}

/** @param {unknown} last */
async function callFunction(last) {
  const { values, divider } = launch;
  const found = values.length && isInputUnread() && entryPoint(last);
  if (!found) return;
  process.stdout.write(divider + found.name + divider);
  let value = await found.value(...values);
  if (typeof value === "function") {
    // It is curried, as in n=>x=>…, so start again and pass one value at a time.
    value = found.value;
    for (const each of values) value = await value(each);
  }
  if (value === undefined || value === null) return;
  process.stdout.write(divider);
  process.stdout.write(value instanceof Uint8Array ? value : `${value}`);
}

// Give the entry the globals that it would have if Node ran it directly.
process.argv = [node, path, ...launch.arguments];
const module_ = { exports: {} };
Object.assign(globalThis, {
  require: Object.assign(createRequire(path), { main: module_ }),
  module: module_,
  exports: module_.exports,
});
Object.assign(globalThis, { __filename: path, __dirname: dirname(path) });
const script = compiled(code) ?? compiledWithNamelessFunction();
const last = script?.runInThisContext();
// Wait until the entry's own asynchronous work is done, since that may yet read the input.
if (script) process.once("beforeExit", () => callFunction(valueOf(NAMELESS) ?? last));
