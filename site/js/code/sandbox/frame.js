// The script inside the sandbox's <iframe>. The frame has no origin and may load nothing, and a
// worker that it starts inherits those limits. It only starts that worker, and ends it when asked.

onmessage = ({ data: { script, ...parts }, ports: [toWorker, toFrame] }) => {
  onmessage = null;
  const source = `data:text/javascript,${encodeURIComponent(script)}`;
  const worker = new Worker(source, { type: "module" });
  worker.postMessage(parts, [toWorker]);
  worker.onerror = () => toFrame.postMessage("failed");
  toFrame.onmessage = () => worker.terminate();
};
