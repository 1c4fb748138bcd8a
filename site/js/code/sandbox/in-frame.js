// Confines a sandbox's worker in the browser, by starting it inside a hidden <iframe>.
//
// Two things confine it. The frame's `sandbox` attribute takes away its origin, and so its access
// to our page and storage. The content security policy in its HTML forbids the network.
//
// The build (py/publish/scripts.py) defines the global SANDBOX. `SANDBOX.page` is that HTML, with
// frame.js as its script, and `SANDBOX.worker` is the source of worker.js.
import { make, siteUrl } from "../../shared/dom.js";
import { readRuntime } from "./sandbox.js";

/** @import { Container } from "./sandbox.js" */

/** How long a frame is given to end its worker, before it is removed. */
const REMOVAL_DELAY_MS = 200;

/** @returns {Container} */
export function inFrame() {
  const frame = make("iframe", { hidden: true, title: "Sandbox", srcdoc: SANDBOX.page });
  // We send only "end" on this channel, and the frame sends only "failed".
  const control = new MessageChannel();
  let isStopped = false;
  return {
    async start(workerPort, onFailure) {
      const runtime = await readRuntime(download);
      if (isStopped) return;
      control.port1.onmessage = onFailure;
      frame.setAttribute("sandbox", "allow-scripts");
      await new Promise((resolve) => {
        frame.onload = resolve;
        document.body.append(frame);
      });
      const transferred = [workerPort, control.port2, ...Object.values(runtime)];
      frame.contentWindow?.postMessage({ script: SANDBOX.worker, runtime }, "*", transferred);
    },
    stop() {
      isStopped = true;
      control.port1.postMessage("end");
      setTimeout(() => {
        control.port1.close();
        frame.remove();
      }, REMOVAL_DELAY_MS);
    },
  };
}

/** @param {string} path */
async function download(path) {
  const response = await fetch(siteUrl(path));
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.arrayBuffer();
}
