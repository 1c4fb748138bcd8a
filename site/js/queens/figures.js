// Starts the interactive figures in the essay on the queens page. A `Figure` takes an element and the
// name of a Python call, which redraws the picture whenever one of the element's inputs changes.
import "./chess.js";
import "./corner.js";
import { pythonLoaded } from "../shared/python/client.js";
import { Figure } from "../shared/figure.js";
import { report } from "../shared/messages.js";

new Figure("#growth", "queens_essay.growth");
new Figure("#bands", "queens_essay.cross");
new Figure("#gap", "queens_essay.gap");
const total = new Figure("#total", "queens_essay.total");
// The guessing game needs the store, so it is loaded late, to let the board appear sooner.
pythonLoaded.then(() => import("./guess.js")).catch(report);

/**
 * Update the one figure that explains the board at the top of the page.
 * @param {Py.Board} board
 */
export function showInEssay({ n, x }) {
  if (n !== total.values.n || x !== total.values.x) total.set({ n, x });
}
