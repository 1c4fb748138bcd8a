import assert from "node:assert/strict";
import { test } from "node:test";
import { Trail, UNSEEN } from "../../site/js/maze/trail.js";

test("a passage walked back is marked apart from one that is taut", () => {
  const trail = new Trail(3, { cells: [0, 1, 4, 1, 2], exits: "4d2d8" });
  assert.deepEqual([trail.right[0], trail.below[1], trail.right[1]], [1, 2, 1]);
});

test("winding back hides what had not been seen by then", () => {
  const trail = new Trail(3, { cells: [0, 1], exits: "4d" });
  trail.extend({ cells: [0, 1, 4], exits: "4d2" });
  trail.seek(1.5);
  assert.deepEqual(trail.point, [1.5, 1]);
  trail.seek(2);
  assert.deepEqual([trail.steps, trail.position, trail.seen[4]], [2, 4, 2]);
  trail.seek(1);
  assert.deepEqual([trail.position, trail.seen[4], trail.below[1]], [1, UNSEEN, 0]);
});

test("a later part of a route is added from its first new step", () => {
  const trail = new Trail(3, { cells: [0, 1], exits: "4d" });
  trail.extend({ cells: [1, 4], exits: "d2" }, 1);
  trail.seek(2);
  assert.deepEqual([trail.cells, trail.seen[4]], [[0, 1, 4], 2]);
});
