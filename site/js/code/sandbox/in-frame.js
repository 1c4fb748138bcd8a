// Confines a sandbox in the browser, by starting its worker inside a hidden, sandboxed <iframe>.
// frame.js is the script inside the frame.
//
// A "sandbox" is a confined web worker with its own Python, in which a visitor's untrusted code
// runs.
import { make, siteUrl } from "../../shared/dom.js";
import { readRuntime } from "./sandbox.js";

/** @import { Container } from "./sandbox.js" */

/** Milliseconds that a frame is given to end its worker, before it is removed. */
const TIME_TO_END = 200;

/** @param {string} path */
async function download(path) {
  const response = await fetch(siteUrl(path));
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.arrayBuffer();
}

/**
 * Make the page's container for a sandbox: a frame that can reach neither the network nor storage.
 * @returns {Container}
 */
export function inFrame() {
  const frame = make("iframe", { hidden: true, title: "Sandbox", srcdoc: SANDBOX.page });
  const toFrame = new MessageChannel();
  let isStopped = false;
  return {
    async start(port, onFailure) {
      const runtime = await readRuntime(download);
      if (isStopped) return;
      toFrame.port1.onmessage = onFailure;
      frame.setAttribute("sandbox", "allow-scripts");
      await new Promise((loaded) => {
        frame.onload = loaded;
        document.body.append(frame);
      });
      const handed = [port, toFrame.port2, ...Object.values(runtime)];
      frame.contentWindow?.postMessage({ script: SANDBOX.worker, ...runtime }, "*", handed);
    },
    stop() {
      isStopped = true;
      toFrame.port1.postMessage("end");
      setTimeout(() => {
        toFrame.port1.close();
        frame.remove();
      }, TIME_TO_END);
    },
  };
}
