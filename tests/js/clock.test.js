import assert from "node:assert/strict";
import { test } from "node:test";
import { Clock } from "../../site/js/shared/clock.js";

test("a countdown expires once, when its time is up", ({ mock }) => {
  mock.timers.enable({ apis: ["setInterval", "Date"] });
  const [face, expired] = [{ textContent: "" }, mock.fn()];
  const clock = new Clock(face, expired);
  clock.set(0, 60_000);
  clock.start();
  mock.timers.tick(59_500);
  assert.deepEqual([face.textContent, expired.mock.callCount()], ["0:01", 0]);
  mock.timers.tick(5000);
  assert.deepEqual([face.textContent, expired.mock.callCount()], ["0:00", 1]);
});
