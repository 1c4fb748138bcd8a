// The sandbox's frame has no origin and may load nothing. All it does is to own the worker.
onmessage = ({ data: { script, ...parts }, ports: [toWorker, toFrame] }) => {
  onmessage = null;
  const source = `data:text/javascript,${encodeURIComponent(script)}`;
  const worker = new Worker(source, { type: "module" });
  worker.postMessage(parts, [toWorker]);
  worker.onerror = () => toFrame.postMessage("failed");
  toFrame.onmessage = () => worker.terminate();
};
