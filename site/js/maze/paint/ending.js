// Paints one frame of each effect that ends a maze game: the fog lifts, and after a perfect game
// sparks fly. player-board.js times them. Lengths are in cells, and `trail.point` is where the player
// stands. Colours are names in the theme (see pen.js).
import { scatter } from "./fog.js";
import { disc, glow, mazeSquare } from "./pen.js";
import { paintScene } from "./scene.js";

/** @import { Brush, Scene } from "./scene.js" */

const SPARK_COUNT = 70;
/** A star with four points, of radius 1. */
const SPARK = new Path2D("M0 -1Q.15 -.15 1 0Q.15 .15 0 1Q-.15 .15 -1 0Q-.15 -.15 0 -1");

/**
 * Paint the revealed maze inside a circle of light that grows around the player, and fog outside it.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {number} lifted From 0 to 1.
 */
export function paintLifting(brush, scene, lifted) {
  const { pen } = brush;
  const centre = scene.trail?.point ?? [0, 0];
  // The circle ends up just longer than the maze's diagonal (√2 × size), so it covers every corner.
  const radius = lifted ** 1.5 * 1.45 * scene.size;
  // A scene with no `exits` (its walls) is painted in fog.
  paintScene(brush, { ...scene, exits: undefined, path: undefined, crossed: undefined });
  pen.save();
  pen.clip(mazeSquare(scene.size));
  glow(brush, centre, 1.9 * radius, "lamp", 1);
  disc(brush, centre, radius);
  pen.clip();
  paintScene(brush, scene);
  pen.restore();
}

/**
 * Paint sparks that fly from the player across the maze, and then fall and shrink.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {number} flown From 0 to 1.
 */
export function paintSparks({ pen, colour }, { size, trail }, flown) {
  const [x, y] = trail?.point ?? [0, 0];
  // How far each spark has gone towards its target: fast at first, and then slowing.
  const out = 1 - (1 - flown) ** 5;
  for (let seed = 1; seed <= SPARK_COUNT; seed++) {
    // `scatter` is a repeatable random number, so a spark keeps its target and size in every frame.
    // The target begins in the top 80% of the maze, and sinks by the other 20%.
    const [toX, toY] = [
      size * scatter(seed),
      size * (0.8 * scatter(seed + 0.3) + 0.2 * flown ** 2),
    ];
    // A spark grows to between 2% and 5.5% of the maze's width, and shrinks to nothing at the end.
    const radius = size * (0.02 + 0.035 * scatter(seed + 0.6)) * out * (1 - flown ** 3);
    pen.save();
    pen.translate(x + (toX - x) * out, y + (toY - y) * out);
    pen.rotate(seed + 4 * flown);
    pen.scale(radius, radius);
    pen.fillStyle = colour(["ochre", "lamp", "yarn", "ochre", "signal"][seed % 5]);
    pen.fill(SPARK);
    pen.restore();
  }
}
