// The preview of a 3D print: the file itself, as a model. Its library is loaded only when it is wanted.
import { job } from "../shared/python/client.js";
import { $, setAnswerState } from "../shared/dom.js";
import { blobOf } from "../shared/files.js";
import { showMessage } from "../shared/messages.js";
import { Progress } from "../shared/progress.js";

export class SolidPreview {
  /** @type {import("./turntable.js").Model | undefined} */
  model;
  #progress = new Progress();
  /** What the model is of. With no base, its size makes no difference to the look of it. */
  #shown = "";

  /** @param {Py.KnotChoices} choices */
  show(choices) {
    const shape = JSON.stringify({ ...choices, size: choices.base ? choices.size : undefined });
    if (shape === this.#shown) return setAnswerState("fresh");
    this.#shown = "";
    this.model?.clear();
    setAnswerState("fresh");
    this.#progress.run("Weaving the model", async (options) => {
      const [library, file] = await Promise.all([
        import("./turntable.js").catch(() => null),
        job("knot.file", { choices, format: "stl" }, options),
      ]);
      const stl = await blobOf(file).arrayBuffer();
      options.signal.throwIfAborted();
      if (!library) return this.#sayWhyBlank("The model could not be loaded");
      try {
        this.model ??= new library.Model($("#model", HTMLCanvasElement));
      } catch {
        return this.#sayWhyBlank("This browser cannot show the model");
      }
      this.model.show(stl);
      this.#shown = shape;
    });
  }

  /** @param {string} cause */
  #sayWhyBlank(cause) {
    showMessage(this, `${cause}, but you can still download it.`);
  }

  pause() {
    showMessage(this, "");
    this.#progress.cancel();
  }
}
