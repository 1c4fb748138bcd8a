// The launcher of a JavaScript function: see clew.golf.inputs.Launch.
const { readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { dirname } = require("node:path");
const { Script, constants, runInThisContext } = require("node:vm");

const [node, , json, path] = process.argv;
const launch = JSON.parse(json);
const code = readFileSync(path, "utf8");
const NAMELESS = "globalThis.namelessFunction";

/** @param {string} source */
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

/** The last function that no other one calls. @param {unknown} last The value of its last statement. */
function entryPoint(last) {
  const named = [...wordsIn(code)].map((name) => ({ name, value: valueOf(name) }));
  if (!named.some((it) => it.value === last))
    named.push({ name: "the last function", value: last });
  const own = named.filter(({ value }) => typeof value === "function" && code.includes(value));
  /** @param {(typeof own)[number]} it */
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
    value = found.value;
    for (const each of values) value = await value(each);
  }
  if (value === undefined || value === null) return;
  process.stdout.write(divider);
  process.stdout.write(value instanceof Uint8Array ? value : `${value}`);
}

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
if (script) process.once("beforeExit", () => callFunction(valueOf(NAMELESS) ?? last));
