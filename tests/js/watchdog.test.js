import assert from "node:assert/strict";
import { test } from "node:test";
import { watchdog } from "../../site/js/code/sandbox/watchdog.js";

test("a page that was busy or asleep does not count against the code", ({ mock }) => {
  mock.timers.enable({ apis: ["setInterval"] });
  let now = 0;
  mock.method(performance, "now", () => now);
  const tick = (milliseconds, times = 1) => {
    for (let at = 0; at < times; at++) {
      now += milliseconds;
      mock.timers.tick(100);
    }
  };
  const bark = mock.fn();
  const dog = watchdog(1, bark);
  tick(60_000);
  tick(100, 10);
  dog.reset();
  tick(100, 14);
  assert.equal(bark.mock.callCount(), 0);
  tick(100, 2);
  assert.notEqual(bark.mock.callCount(), 0);
});
