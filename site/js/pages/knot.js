import { wireFigures } from "../knot/figures.js";
import { Viewer } from "../knot/viewer.js";
import { job, latest } from "../python/client.js";
import { onAddress, showAddress } from "../shared/address.js";
import { $, $$, answerIs, asksOther, firstAnswer, make } from "../shared/dom.js";
import { download } from "../shared/downloads.js";
import { Form } from "../shared/form.js";
import { copy } from "../shared/clipboard.js";

const viewer = new Viewer();
/** @type {Form<Py.KnotChoices>} */
const form = new Form("#question", (cause) => {
  showAddress(form.address, cause);
  update();
});

const describe = latest("knot.describe", show, (error) => {
  answerIs("none");
  form.complain(error);
});

function update() {
  answerIs("stale");
  viewer.pause();
  describe({ choices: form.values });
}

/** @param {Py.Knot} knot @param {Py.Args<"knot.describe">} asked */
function show(knot, { choices }) {
  form.complain();
  for (const [format, size] of Object.entries(knot.formats))
    $(`#${format}-size`).textContent = size;
  $("#warnings").replaceChildren(
    ...knot.warnings.map((text) => make("p", { className: "banner" }, text)),
  );
  $("#viewer").style.background = knot.paper ?? "";
  for (const fact of /** @type {const} */ (["crossings", "arcs", "writhe", "ribbon"]))
    $(`#${fact}`).textContent = knot.facts[fact];
  for (const part of /** @type {const} */ (["ink", "paper"]))
    $(`[data-for=${part}]`, HTMLInputElement).value = knot[part] ?? "#ffffff";
  viewer.show(choices, knot);
}

for (const button of $$("[data-format]")) {
  const { format = "" } = button.dataset;
  button.onclick = () => {
    form.complain();
    download(
      format.toUpperCase(),
      { choices: form.values, format },
      (request, options) => job("knot.file", request, options),
      (error) => form.complain(error),
    );
  };
}
for (const button of $$("[data-ink]")) {
  const { ink = "", paper = "" } = button.dataset;
  button.onclick = (event) => form.change({ ink, paper }, event);
}
for (const picker of /** @type {HTMLInputElement[]} */ ($$("[data-for]"))) {
  picker.oninput = () => form.change({ [picker.dataset.for ?? ""]: picker.value }, picker);
}
const codeRequest = () => ({ choices: form.values, kind: $("#code", HTMLSelectElement).value });
$("#copy-code").onclick = () =>
  copy(
    job("knot.code", codeRequest()).then((file) => atob(file.base64).trim()),
    "The code",
  );
$("#save-code").onclick = () =>
  download("code", codeRequest(), (request, options) => job("knot.code", request, options));
wireFigures();
onAddress(() => {
  form.readAddress();
  update();
});
form.begin();
if (asksOther() || form.touched) update();
else viewer.adopt(form.values, firstAnswer("knot.describe"));
