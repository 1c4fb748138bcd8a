import assert from "node:assert/strict";
import { test } from "node:test";
import { Steering } from "../../site/js/maze/play/steering.js";

/** The ways given by a drag from the origin through points of [x, y, time]. */
function ways(points, running) {
  const steering = new Steering(0, 0, 0);
  return points.map((point) => steering.follow(...point, running)).filter(Boolean);
}

const flick = [1, 2, 3, 4, 5].map((at) => [40 * at, 0, 20 * at]);
const slowDrag = [1, 2, 3, 4, 5].map((at) => [40 * at, 0, 120 * at]);

test("a long flick is one move", () => {
  assert.deepEqual([ways(flick, true), ways(flick, false)], [["right"], ["right"]]);
});

test("a slow drag goes on stepping, but does not run through a fork", () => {
  assert.deepEqual([ways(slowDrag, false).length, ways(slowDrag, true).length], [4, 1]);
});

test("a drag turns at once by steps, but runs again only after a stop", () => {
  const turn = [...flick, [202, 40, 120]];
  assert.deepEqual([ways(turn, false), ways(turn, true)], [["right", "down"], ["right"]]);
  assert.deepEqual(ways([...turn, [202, 41, 500], [202, 80, 520]], true), ["right", "down"]);
});

test("the arc of a thumb is no turn", () => {
  assert.deepEqual(ways([...flick, [230, 36, 120]], false), ["right"]);
});
