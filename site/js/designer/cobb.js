// The architect's half of Cobb's test: a new document, a clock, and then a link for the solver.
import { noteRevealed, recallGame } from "../maze/records.js";
import { newId } from "../models/model.js";
import { ask } from "../python/client.js";
import { copy } from "../shared/clipboard.js";
import { Clock } from "../shared/clock.js";
import { $, siteUrl } from "../shared/dom.js";
import { guardAgainstDoubleTap } from "../shared/double-tap.js";
import { report } from "../shared/messages.js";
import { forget, keep, recall } from "../shared/storage.js";

/**
 * The test that a document was begun for. Once it is drawn, its maze is the one in its link.
 * @typedef {{stage: "drawing", began: number} | {stage: "drawn" | "handed"} & Py.CobbsTest} Test
 */

/** @param {any} it */
const isTest = (it) => (it.stage === "drawing" ? it.began > 0 : typeof it.link === "string");

/** Whether the solver has finished, given up or run out of time. @param {Py.CobbsTest} test */
async function hasEnded({ id, limit }) {
  const game = await recallGame(id);
  return Boolean(game && (game.over || game.time + Date.now() - game.at > limit));
}

/** Milliseconds between looks at whether a test that was handed over has ended. */
const GLANCE = 2000;

export class CobbsTest {
  /** @type {Test | undefined} */
  #test;
  #limit = 1000 * Number($("#cobb").dataset.seconds);
  #clock = new Clock($("#time"), () => this.#pencilsDown().catch(report));
  /** Tells the other tabs that a test has moved on, so that none goes on showing its maze. */
  #tabs = new BroadcastChannel("clew-cobbs-test");
  #dialog = $("#hand-over", HTMLDialogElement);

  /**
   * @param {import("../models/shelf/draft.js").Draft} draft @param {import("./pencil.js").Pencil} pencil
   */
  constructor(draft, pencil) {
    this.draft = draft;
    this.pencil = pencil;
    $("#cobb").onclick = async () => {
      if (this.isOn) return;
      this.#test = { stage: "drawing", began: Date.now() };
      guardAgainstDoubleTap($("#maze"));
      const id = newId();
      await keep(`cobb/${id}`, this.#test);
      await draft.create({ id, name: "Cobb’s test" }).catch(report);
      for (const part of ["#maze", "#done"]) $(part).scrollIntoView({ block: "nearest" });
      $("#maze").focus({ preventScroll: true });
    };
    $("#done").onclick = () =>
      draft
        .playable()
        .then(() => this.#pencilsDown())
        .catch(report);
    this.#tabs.onmessage = () => this.#read(draft.doc.id);
    setInterval(
      () => this.#test && this.#test.stage !== "drawing" && this.#read(draft.doc.id),
      GLANCE,
    );
    $("#hand-over-again").onclick = () => this.#dialog.showModal();
    $("#copy-test").onclick = () => copy(this.#address, "The link to the test");
    $("#solve-here").onclick = (event) => this.#handOver(event);
    $("#call-off").onclick = () => this.#callOff();
  }

  /** Whether the draft may not be replaced: it is being drawn against the clock, or is hidden. */
  get isOn() {
    return this.#test !== undefined && this.#test.stage !== "drawn";
  }

  /** Take up a document's test, if it has one. Call this before the document is shown. @param {{id: string}} doc */
  async resume(doc) {
    await this.#read(doc.id);
    if (this.#test?.stage === "drawn") this.#dialog.showModal();
  }

  /** @param {string} id The document's. */
  async #read(id) {
    /** @type {Test | undefined} */
    const test = await recall(`cobb/${id}`, isTest);
    const isOver = test && test.stage !== "drawing" && (await hasEnded(test));
    if (isOver) forget(`cobb/${id}`);
    if (isOver || test?.stage === "handed") this.#dialog.close();
    this.#test = isOver ? undefined : test;
    this.#show();
  }

  get #address() {
    return this.#test && "link" in this.#test ? siteUrl(`maze/#maze=${this.#test.link}`) : "";
  }

  /** @param {Test | undefined} test */
  async #become(test) {
    const key = `cobb/${this.draft.doc.id}`;
    this.#test = test;
    this.#show();
    await (test ? keep(key, test) : forget(key));
    this.#tabs.postMessage(null);
  }

  #show() {
    const test = this.#test;
    $(".toy").dataset.state = test?.stage === "drawing" ? "tested" : "playing";
    $(".toy").hidden = test?.stage === "handed";
    $("#handed-over").hidden = test?.stage !== "handed";
    $("#hand-over-again").hidden = test?.stage !== "drawn";
    $("#pencils-down").hidden = !test;
    $("#forfeit").hidden = Boolean(test);
    $("#solve-here", HTMLAnchorElement).href = $("#to-test", HTMLAnchorElement).href =
      this.#address;
    this.#clock.stop();
    if (test?.stage !== "drawing") return;
    this.#clock.set(Date.now() - test.began, this.#limit);
    this.#clock.start();
  }

  async #pencilsDown() {
    this.#clock.stop();
    this.pencil.drop();
    const { maze, problem } = await this.draft.settled();
    $("#forfeit span").textContent = problem;
    await this.#become(
      problem ? undefined : { stage: "drawn", ...(await ask("designer.cobbs_test", { maze })) },
    );
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  /** @param {MouseEvent} event */
  async #handOver(event) {
    event.preventDefault();
    if (this.#test?.stage !== "drawn") return;
    await this.#become({ ...this.#test, stage: "handed" });
    location.assign(this.#address);
  }

  async #callOff() {
    if (this.#test?.stage !== "handed") return;
    await noteRevealed(this.#test.id);
    await this.#become(undefined);
  }
}
