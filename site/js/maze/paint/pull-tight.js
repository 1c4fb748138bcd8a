// Works out where the player's thread lies when it is pulled tight, as it is after a win. It then
// hugs the corners, in place of running down the middle of each corridor.
//
// The thread crosses each doorway (the gap between two cells) at one point. That point begins in
// the middle of the doorway, and slides along it towards the straight line between its neighbours:
//
//     before ●╲      ┊
//              ╲     ○  the middle of the doorway
//                ╲   ↓
//                  ╲ ●  where the point slides to
//                    ┊ ╲
//                    ┊   ● after
//
// Repeating this for every doorway straightens the thread. Points are [x, y], measured in cells.
import { centreOf, clamp } from "../grid.js";

/** How far a point can slide from the middle of its doorway, before it would touch a wall. */
const MAX_SLIDE = 0.2;
/** The thread looks straight after this many rounds. */
const ROUNDS = 80;
const [X, Y] = [0, 1];

/**
 * The middle of a doorway, the axis that runs `along` it, and the axis that passes `through` it.
 * @typedef {{middle: number[], along: number, through: number}} Doorway
 */

/**
 * Return the points that the thread passes through: its start, one in each doorway, and its end.
 * @param {number[]} route The cells that the player walked.
 * @param {number} size
 * @param {number} strength How hard the thread is pulled, from 0 to 1.
 */
export function pullTight(route, size, strength) {
  const centres = withoutDeadEnds(route).map((cell) => centreOf(cell, size));
  const doorways = centres.slice(1).map((centre, index) => doorwayBetween(centres[index], centre));
  const points = [centres[0], ...doorways.map(({ middle }) => [...middle]), ...centres.slice(-1)];
  const limit = MAX_SLIDE * strength;
  for (let round = 0; round < ROUNDS; round++) {
    // The point for doorway i is points[i + 1], between points[i] and points[i + 2].
    for (const [i, doorway] of doorways.entries())
      points[i + 1][doorway.along] = crossing(doorway, points[i], points[i + 2], limit);
  }
  return points;
}

/**
 * Return a route without the parts that were walked back. So A, B, C, B, D becomes A, B, D.
 * @param {number[]} route
 */
function withoutDeadEnds(route) {
  /** @type {number[]} */
  const direct = [];
  for (const cell of route) {
    if (cell === direct.at(-2)) direct.pop();
    else direct.push(cell);
  }
  return direct;
}

/**
 * @param {number[]} from The centre of a cell.
 * @param {number[]} to The centre of its neighbour.
 * @returns {Doorway}
 */
function doorwayBetween(from, to) {
  const middle = [(from[X] + to[X]) / 2, (from[Y] + to[Y]) / 2];
  return from[Y] === to[Y] ? { middle, along: Y, through: X } : { middle, along: X, through: Y };
}

/**
 * Return where the straight line between two points crosses a doorway, on its `along` axis,
 * but no further than `limit` from its middle.
 * @param {Doorway} doorway
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} limit
 */
function crossing({ middle, along, through }, from, to, limit) {
  const share = (middle[through] - from[through]) / (to[through] - from[through]);
  const straight = from[along] + share * (to[along] - from[along]);
  return clamp(straight, middle[along] - limit, middle[along] + limit);
}
