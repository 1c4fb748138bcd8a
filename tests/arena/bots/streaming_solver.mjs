// Steps towards the end, for view after view.
import { createInterface } from "node:readline";

let lines = [];
for await (const line of createInterface({ input: process.stdin })) {
  if (lines.push(line) < 7) continue;
  const end = lines[2].split(" ");
  const distance = (cell) => cell.split(" ").reduce((sum, at, i) => sum + Math.abs(at - end[i]), 0);
  console.log(lines[6].split(",").sort((a, b) => distance(a) - distance(b))[0]);
  lines = [];
}
