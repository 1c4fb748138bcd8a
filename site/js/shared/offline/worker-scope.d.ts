/** What we use of a service worker's globals. TypeScript's own types for them clash with the DOM's. */
interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { get(id: string): Promise<WorkerClient | undefined> };
  addEventListener<K extends keyof WorkerEvents>(
    type: K,
    listener: (event: WorkerEvents[K]) => void,
  ): void;
}

interface WorkerClient {
  url: string;
  navigate(url: string): Promise<unknown>;
}

interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  install: WorkerEvent;
  activate: WorkerEvent;
  message: WorkerEvent & { data: unknown; source: WorkerClient };
  fetch: WorkerEvent & {
    request: Request;
    resultingClientId: string;
    respondWith(response: Promise<Response>): void;
  };
}
