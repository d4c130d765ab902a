// All that differs between a browser and Node. Node's modules are not imported by name, which a
// bundler would try to follow.
const node = globalThis.process?.getBuiltinModule?.("node:worker_threads");

export interface WorkerHandle<Out> {
  postMessage(message: Out, transfer: MessagePort[]): void;
  terminate(): void;
  /** Node's: whether the worker keeps the process alive. */
  ref?(): void;
  unref?(): void;
}

export async function compile(url: URL): Promise<WebAssembly.Module> {
  if (node && url.protocol === "file:") {
    return WebAssembly.compile(await process.getBuiltinModule("node:fs/promises").readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url.href}: status ${response.status}`);
  // Streaming needs this type, which not every host gives.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

export function startWorker<In, Out>(
  onMessage: (message: In) => void,
  onError: (error: Error) => void,
): WorkerHandle<Out> {
  if (node) {
    const file = "./worker.js"; // By a name, so that a bundler does not copy it a second time
    const worker = new node.Worker(new URL(file, import.meta.url), { execArgv: [] });
    return worker.on("message", onMessage).on("error", onError) as unknown as WorkerHandle<Out>;
  }
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = (event) => onMessage(event.data);
  worker.onerror = (event) =>
    onError(new Error(event.message ?? "cannot load the engine's worker"));
  return worker;
}
