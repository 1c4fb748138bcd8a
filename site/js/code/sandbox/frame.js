// The script inside the sandbox's <iframe>. The frame has no origin and may load nothing, and a
// worker that it starts inherits those limits. It only starts that worker, and ends it when asked.
//
// The page (in-frame.js) sends one message, with the worker's source, Python's files and two ports.
// The worker gets the first port, to talk to the page directly. The second is for this frame: it
// reports a failure on it, and ends the worker at any message.

onmessage = ({ data: { script, runtime }, ports: [workerPort, control] }) => {
  onmessage = null;
  const source = `data:text/javascript,${encodeURIComponent(script)}`;
  const worker = new Worker(source, { type: "module" });
  worker.postMessage(runtime, [workerPort]);
  worker.onerror = () => control.postMessage("failed");
  control.onmessage = () => worker.terminate();
};
