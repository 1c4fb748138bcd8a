// Mazes coming into the designer, and going out of it.
import { ask } from "../python/client.js";
import { $, $$, isTyping, make, siteUrl } from "../shared/dom.js";
import { acceptFiles, base64Of, blobOf, save } from "../shared/files.js";
import { copy, explain, report } from "../shared/notice.js";

/** @param {import("./draft.js").Draft} draft */
export function wireImportExport(draft) {
  const [box, problem] = [$("#pasted", HTMLTextAreaElement), $("#open-problem")];
  // One more than the limit is enough for Python to refuse it by.
  const enough = Number($("#file").dataset.largest) + 1;

  /** @template {import("./draft.js").DraftCall} N @param {N} call @param {Py.Args<N>} args @param {string} [name] */
  async function open(call, args, name) {
    if (draft.floor) return;
    try {
      await draft.replace(call, args);
      problem.textContent = "";
    } catch (error) {
      problem.textContent = `${name ? `${name}: ` : ""}${explain(error)}`;
      problem.closest("details")?.setAttribute("open", "");
      problem.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {string} format */
  async function file(format) {
    const solution = $("#solution", HTMLInputElement).checked;
    return ask("designer.file", { maze: (await draft.settled()).maze, format, solution });
  }

  async function print() {
    const image = make("img", { src: URL.createObjectURL(blobOf(await file("svg"))), alt: "" });
    await image.decode();
    const sheet = make("div", { id: "printed" }, image);
    $("body").append(sheet);
    addEventListener("afterprint", () => sheet.remove(), { once: true });
    window.print();
  }

  acceptFiles($("#file", HTMLInputElement), async (it) =>
    open("designer.from_file", { base64: await base64Of(it.slice(0, enough)) }, it.name),
  );
  box.oninput = () => {
    if (box.value.trim()) open("designer.from_text", { text: box.value.slice(0, enough) });
    else problem.textContent = "";
  };
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || isTyping(event)) return;
    box.value = text.slice(0, enough);
    box.dispatchEvent(new Event("input"));
  });
  for (const button of $$("[data-format]")) {
    button.onclick = () => file(button.dataset.format ?? "").then(save, report);
  }
  $("#print").onclick = () => print().catch(report);
  $("#copy-link").onclick = () => {
    const address = draft.settled().then(({ link }) => siteUrl(`maze/#maze=${link}`));
    copy(address, "A link to play this maze");
  };
}
