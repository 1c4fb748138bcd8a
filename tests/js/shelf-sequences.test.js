// Random visits to the editor and the designer, in two tabs, and what must hold after any of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { addPupil } from "../../site/js/code/arena/models/entrants.js";
import { Bests } from "../../site/js/code/golf/models/bests.js";
import { Draft } from "../../site/js/maze/designer/models/draft.js";
import { OpenCode } from "../../site/js/code/editor/models/open-code.js";
import { documentsOf, duplicate } from "../../site/js/shared/shelf/models/shelf.js";
import { UserError } from "../../site/js/shared/python/errors.js";
import { Browser } from "./world/browser.js";
import { python } from "./world/python.js";
import { checkSequences } from "./world/sequences.js";
import { codeLink, editor, EMPTY, GOLF, load, paste, savedFile, wallAt } from "./world/shelf.js";

const pick = (items, number) => items[number % items.length];
const documentsIn = (records) =>
  Object.entries(records).flatMap(([key, it]) => (key.startsWith("document/") ? [it.value] : []));
const textsIn = (records) =>
  new Set(documentsIn(records).flatMap((doc) => doc.versions.map((it) => it.text)));

const SETUP = { ...GOLF, starters: { queens: GOLF.starters.queens, solver: "starter" } };
const KINDS = Object.keys(SETUP.starters);

/** A file from another browser, with a document and a renamed duplicate of it. */
async function fileFromElsewhere() {
  const code = await editor(new Browser().page(), SETUP);
  await paste(code, "elsewhere");
  const first = await savedFile(code);
  await duplicate(code.deps, { ...code.doc, name: "Spare" });
  return [first, await savedFile(code)];
}
const FILES = await fileFromElsewhere();

/** Someone who writes code. Each text that they type is new, so it can be followed. */
class Coder {
  browser = new Browser();
  tabs = [0, 1].map(() =>
    this.#begin({ page: this.browser.page(), chosen: new Set(), atRisk: [] }),
  );
  /** Texts that must end on the shelf. */
  #owed = new Set();
  /** For each document, the texts that were put in while it was open. */
  #written = new Set();
  #seen = new Map();
  #pupils = new Set();
  #friends = new Set();
  #count = 0;

  #begin(tab) {
    tab.code = new OpenCode(tab.page.deps, SETUP);
    tab.code.watch(({ copy: { doc } }) => {
      if (this.#pupils.has(doc.id) && !tab.chosen.has(doc.id))
        this.browser.errors.push(new Error("A pupil's file opened unasked"));
    });
    tab.code.openOwn("");
    return tab;
  }

  #wrote(tab) {
    this.#written.add(`${tab.code.doc.id} ${tab.code.text}`);
  }

  #edit(tab, isTyping) {
    const { code } = tab;
    if (isTyping && code.text === tab.typed) this.#owed.delete(tab.typed);
    code.edit((tab.typed = `text ${++this.#count}`), isTyping);
    this.#owed.add(code.text);
    tab.atRisk.push(code.text);
    this.#wrote(tab);
  }

  actions = {
    type: (tab) => this.#edit(tab, true),
    paste: (tab) => this.#edit(tab, false),
    startAgain: (tab) => {
      if (tab.code.state.tag === "opening") return;
      tab.undo = tab.code.replace(tab.code.blankOf(tab.code.kind));
      this.#wrote(tab);
    },
    undo: (tab) => tab.undo?.() === false || this.#wrote(tab),
    configure: ({ code }, number) =>
      code.state.tag === "opening" || code.changeSettings({ index: String(number % 2) }),
    switchKind: ({ code }, number) => void code.resume(pick(KINDS, number)),
    create: ({ code }) => void code.create(),
    open: async ({ code, chosen }, number) => {
      await code.saved();
      const doc = pick(await documentsOf(code.deps, code.kind), number);
      if (doc && chosen.add(doc.id)) await code.open(doc);
    },
    friendsLink: async ({ code }) => {
      const text = `f${++this.#count}`;
      this.#friends.add(text);
      code.openLink(await codeLink(code.kind, text), "");
    },
    ownLink: async ({ code }, number) => {
      const text = pick([...this.#owed], number);
      if (text) code.openLink(await codeLink(code.kind, text), "");
    },
    returnToOwn: ({ code }) => void code.returnToOwn(),
    reload: (tab) => {
      // Of what the storage has not taken, a tab keeps only the code that is open.
      const kept = tab.code.isAsLinked ? undefined : tab.code.text;
      for (const text of tab.atRisk) if (text !== kept) this.#owed.delete(text);
      this.#begin(Object.assign(tab, { page: tab.page.reload(), undo: undefined }));
    },
    addPupil: async ({ page }) => {
      const entry = { name: "pupil", role: "solver", code: `pupil ${++this.#count}` };
      const [{ id }] = (await addPupil(page.deps, [entry])).docs;
      this.#pupils.add(id);
      this.#written.add(`${id} ${entry.code}`);
    },
    judge: async ({ code }) => {
      const bests = new Bests(code.deps.store, { starters: SETUP.starters, examples: {} });
      await bests.offer(code.doc, { code: code.text, bytes: code.text.length, index: "1" });
      assert(!this.#friends.has((await bests.of(code.kind))?.code), "A friend's entry is my best");
    },
    save: async (tab) => {
      const { text } = tab.code;
      const { records } = JSON.parse(await savedFile(tab.code));
      if (text === tab.typed && !tab.code.isAsLinked)
        assert(textsIn(records).has(text), "The file lacks the open work");
    },
    load: async ({ page }, number) => {
      const file = pick(FILES, number);
      const loaded = await load(page, file).catch((error) =>
        assert(error instanceof UserError, error),
      );
      if (!loaded) return assert.equal(this.browser.storage, "full");
      const ids = documentsIn(await this.browser.records()).map((it) => it.id);
      assert(
        documentsIn(JSON.parse(file).records).every((it) => ids.includes(it.id)),
        "A document was skipped",
      );
      assert.match(await load(page, file), /here already/);
    },
    fill: () => (this.browser.storage = this.browser.storage === "full" ? "working" : "full"),
  };

  async check() {
    const records = await this.browser.records();
    const stored = textsIn(records);
    for (const tab of this.tabs) tab.atRisk = tab.atRisk.filter((it) => !stored.has(it));
    for (const { id, versions } of documentsIn(records)) {
      const texts = versions.map((it) => it.text);
      const before = this.#seen.get(id) ?? texts;
      const isChosen = (text) => before.includes(text) || this.#written.has(`${id} ${text}`);
      assert(texts.every(isChosen), "A document changed that was not chosen");
      this.#seen.set(id, [...before, ...texts]);
    }
  }

  async finish() {
    this.browser.storage = "working";
    for (const { code } of this.tabs) for (const kind of KINDS) await code.resume(kind);
    await this.browser.settle();
    const stored = textsIn(await this.browser.records());
    assert.deepEqual(
      [...this.#owed].filter((it) => !stored.has(it)),
      [],
      "Work was lost",
    );
  }
}

test("no code is lost, changed unchosen, opened unasked or taken for mine", () =>
  checkSequences(() => new Coder(), {
    runs: 100,
    often: ["type", "paste", "reload", "friendsLink", "configure", "judge", "load"],
  }));

const FRIENDS = await python("designer.generated", { architect: "buildfun", size: "7", seed: "1" });
const wallsIn = (text) =>
  [...text.split("\n").slice(3).join("")].flatMap((it, at) => (it === "1" ? [at] : []));

/** Someone who draws. Each stroke builds a wall of its own, so it can be followed. */
class Drawer {
  browser = new Browser();
  tabs = [0, 1].map(() => this.#begin({ page: this.browser.page(), link: null }));
  #bookmarks = [FRIENDS.link];
  #strokes = 0;
  #revisions = new Map();
  /** Whether anything has been drawn or undone since Python last had no work. */
  #hasDrawn = false;

  #begin(tab) {
    tab.draft = new Draft(tab.page.deps, EMPTY);
    tab.draft.watch(() => (tab.link = tab.draft.isAsLinked ? tab.draft.analysis.link : null));
    this.#wait(tab, tab.draft.start(tab.link), "openings");
    return tab;
  }

  #wait(tab, work, count) {
    const { draft } = tab;
    draft[count] = (draft[count] ?? 0) + 1;
    work.then(() => draft[count]--, draft.deps.report);
  }

  /** Nobody draws on a maze that is not yet on screen, nor on a friend's here. */
  #move(tab, move) {
    if (tab.draft.openings || tab.draft.analysis.size !== EMPTY.size) return;
    this.#hasDrawn = true;
    this.#wait(tab, move(), "moves");
  }

  #draw(tab) {
    const [row, column] = [Math.floor(this.#strokes / 5), this.#strokes++ % 5];
    return tab.draft.edit(wallAt(EMPTY.size * row + column));
  }

  actions = {
    draw: (tab) => this.#move(tab, () => this.#draw(tab)),
    undo: (tab) => this.#move(tab, () => tab.draft.perform(-1)),
    redo: (tab) => this.#move(tab, () => tab.draft.perform(1)),
    create: (tab) => this.#wait(tab, tab.draft.create(), "openings"),
    open: async (tab, number) => {
      const doc = pick(await documentsOf(tab.page.deps, "maze"), number);
      if (doc) this.#wait(tab, tab.draft.open(doc), "openings");
    },
    bookmark: ({ draft }) => draft.analysis.walls && this.#bookmarks.push(draft.analysis.link),
    follow: (tab, number) =>
      this.#wait(tab, tab.draft.openLink(pick(this.#bookmarks, number)), "openings"),
    arrive: (tab, number) => {
      if (tab.draft.isAsLinked) return;
      this.#begin(
        Object.assign(tab, { page: tab.page.reload(), link: pick(this.#bookmarks, number) }),
      );
    },
    reload: async (tab) => {
      await this.browser.settle();
      this.#begin(Object.assign(tab, { page: tab.page.reload() }));
    },
  };

  async check() {
    for (const { id, revision, versions } of documentsIn(await this.browser.records())) {
      const isAsItWas = revision === (this.#revisions.get(id) ?? revision);
      assert(isAsItWas || this.#hasDrawn, "A document changed, and nothing was drawn");
      this.#revisions.set(id, revision);
      assert(
        versions.every((it) => it.text[0] === versions[0].text[0]),
        "A link's maze replaced another",
      );
    }
    for (const { draft } of this.tabs) assert.equal(draft.analysis.maze, draft.content.text);
    this.#hasDrawn &&= this.tabs.some(({ draft }) => draft.openings || draft.moves);
  }

  async finish() {
    const texts = [...textsIn(await this.browser.records())].filter((it) => it !== FRIENDS.maze);
    assert.equal(new Set(texts.flatMap(wallsIn)).size, this.#strokes, "A stroke was lost");
  }
}

test("no stroke is lost, and no maze changes unless it is drawn on", () =>
  checkSequences(() => new Drawer(), { runs: 60, often: ["draw", "reload"] }));
