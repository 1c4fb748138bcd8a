// The knot page's preview of a 3D print. It asks Python for the STL file that would be downloaded,
// and shows that on a turntable. three.js is large, so it is loaded only when first needed.
import { job } from "../shared/python/client.js";
import { $, markResults } from "../shared/dom.js";
import { blobOf } from "../shared/files.js";
import { showMessage } from "../shared/messages.js";
import { Progress } from "../shared/progress.js";

const REMEDY = "but you can still download it.";

export class SolidPreview {
  /** @type {import("./turntable.js").Turntable | undefined} */
  turntable;
  #progress = new Progress();
  /** The options of the model on show, as JSON. */
  #shownShape = "";

  /**
   * Show the model for these options, unless it is already on show.
   * @param {Py.KnotChoices} choices
   */
  show(choices) {
    // Without a base, the size only scales the model, so the preview would look the same.
    const shape = JSON.stringify({ ...choices, size: choices.base ? choices.size : undefined });
    markResults("fresh"); // The facts are ready, and the model has its own progress bar.
    if (shape === this.#shownShape) return;
    this.#shownShape = "";
    this.turntable?.clear();
    this.#progress.run("Making the model", async (options) => {
      const [library, file] = await Promise.all([
        import("./turntable.js").catch(() => null),
        job("knot.file", { choices, format: "stl" }, options),
      ]);
      const stl = await blobOf(file).arrayBuffer();
      options.signal.throwIfAborted();
      if (!library) return showMessage(this, `The model could not be loaded, ${REMEDY}`);
      try {
        this.turntable ??= new library.Turntable($("#model", HTMLCanvasElement));
      } catch {
        return showMessage(this, `This browser cannot show the model, ${REMEDY}`);
      }
      this.turntable.show(stl);
      this.#shownShape = shape;
    });
  }

  /** Stop making a model that is no longer wanted. */
  cancel() {
    showMessage(this, "");
    this.#progress.cancel();
  }
}
