// The script inside the sandbox's <iframe>. The frame has no origin and may load nothing, and a
// worker that it starts inherits those limits. It only starts that worker, and ends it when asked.
//
// A "sandbox" is a confined web worker with its own Python, in which a visitor's untrusted code
// runs.
//
// The page sends one message, with the worker's source, Pyodide's files and two ports. The worker
// gets the first port, to talk to the page directly. The second is for this frame: it reports a
// failure on it, and ends the worker at any message.

onmessage = ({ data: { script, ...parts }, ports: [toWorker, toFrame] }) => {
  onmessage = null;
  const source = `data:text/javascript,${encodeURIComponent(script)}`;
  const worker = new Worker(source, { type: "module" });
  worker.postMessage(parts, [toWorker]);
  worker.onerror = () => toFrame.postMessage("failed");
  toFrame.onmessage = () => worker.terminate();
};
