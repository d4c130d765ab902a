// Tells a worker to stop while it is busy in WebAssembly, by the best means that the host has. The
// search is never unwound, so it runs as it does natively and needs no instrumented code.
//
// - Shared memory: Node has it; a page only with headers that a static host cannot send.
// - A message, where WebAssembly can be suspended to let one in (JavaScript Promise Integration).
// - Otherwise a blob URL: the caller revokes it, and the worker's next request for it fails.
import { canSuspend } from "./core.js";

export type SharedFlag = Int32Array | MessagePort | string;

export interface StopFlag {
  /** For the worker. A port must be transferred. */
  shared: SharedFlag;
  /** It also frees the flag. */
  raise(): void;
}

const POLL_MS = 10;
const BLOB_POLL_MS = 40; // A request goes through another process.

export function createFlag(): StopFlag {
  if (typeof SharedArrayBuffer === "function") {
    const shared = new Int32Array(new SharedArrayBuffer(4));
    return { shared, raise: () => Atomics.store(shared, 0, 1) };
  }
  if (canSuspend) {
    const { port1, port2 } = new MessageChannel();
    return { shared: port2, raise: () => port1.postMessage(null) };
  }
  const shared = URL.createObjectURL(new Blob());
  return { shared, raise: () => URL.revokeObjectURL(shared) };
}

/** The worker's side of a flag. */
export class Watch {
  isRaised = false;
  #flag: SharedFlag;
  #interval: number;
  #due: number;

  constructor(flag: SharedFlag) {
    this.#flag = flag;
    this.#interval = typeof flag === "string" ? BLOB_POLL_MS : POLL_MS;
    this.#due = performance.now() + this.#interval;
    if (flag instanceof MessagePort) flag.onmessage = () => (this.isRaised = true);
  }

  /** Cheap enough to call all the time. */
  poll(): boolean | Promise<boolean> {
    if (this.isRaised || performance.now() < this.#due) return this.isRaised;
    this.#due = performance.now() + this.#interval;
    const flag = this.#flag;
    if (flag instanceof MessagePort) return nextTask().then(() => this.isRaised);
    return (this.isRaised =
      typeof flag === "string" ? isRevoked(flag) : Atomics.load(flag, 0) !== 0);
  }

  close(): void {
    if (this.#flag instanceof MessagePort) this.#flag.close();
  }
}

let loopback: MessageChannel | undefined;

/** A timer would wait for 4 ms at least. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = (loopback ??= new MessageChannel());
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

function isRevoked(url: string): boolean {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  try {
    request.send();
  } catch {
    return true;
  }
  return request.status !== 200;
}
