// The real bridge, in the host's Python. One process serves all the tests of a file.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { UserError } from "../../../site/js/shared/python/errors.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const PYTHON = process.platform === "win32" ? "Scripts/python.exe" : "bin/python";
const child = spawn(path(`../../../.venv/${PYTHON}`), [path("bridge.py")], {
  stdio: ["pipe", "pipe", "inherit"],
});
after(() => child.stdin.end());

const waiting = [];
createInterface({ input: child.stdout }).on("line", (line) => waiting.shift()(JSON.parse(line)));

function send(message) {
  child.stdin.write(`${JSON.stringify(message)}\n`);
  return new Promise((answer) => waiting.push(answer));
}

let lastId = 0;

/** Make a call. `hear` is given each event of one that takes a while, and gives the reply. */
export async function python(name, args, hear = () => null) {
  const id = ++lastId;
  let message = await send({ id, name, args });
  for (;;) {
    if (message.kind === "value") return message.value;
    if (message.kind === "refusal") throw new UserError(message.message, message.field);
    if (message.kind === "bug") throw new Error(message.traceback);
    message = await send({ id, reply: (await hear(message)) ?? null });
  }
}
