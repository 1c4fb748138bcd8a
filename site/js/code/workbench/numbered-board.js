// The workbench's maze canvas. It numbers the rows and columns, so that the visitor can find the
// positions that their bot is given.
import { Board, MARGIN } from "../../maze/paint/board.js";
import { paintNumbers } from "../../maze/paint/marks.js";

/** @import { Brush, Scene } from "../../maze/paint/scene.js" */

/** Pixels above and to the left of the maze. */
const ROOM_FOR_NUMBERS = 24;

export class NumberedBoard extends Board {
  /**
   * Fit a maze beside its numbers. Return the pixels for each cell (`k`), and the top left corner.
   * @param {number} size
   */
  fitted(size) {
    const k = Math.max(1, this.canvas.clientWidth - ROOM_FOR_NUMBERS - MARGIN) / size;
    return { k, x: ROOM_FOR_NUMBERS, y: ROOM_FOR_NUMBERS };
  }

  /**
   * @param {Brush} brush
   * @param {Scene} scene
   */
  draw(brush, scene) {
    super.draw(brush, scene);
    paintNumbers(brush, scene.size);
  }
}
