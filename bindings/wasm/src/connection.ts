// The queue of an Engine's calls, and the worker that serves it.
import type { Request } from "./core.js";
import { InputError } from "./errors.js";
import { startWorker, type WorkerHandle } from "./platform.js";
import { createFlag, type StopFlag } from "./stop-flag.js";
import type { Job, Reply } from "./worker.js";

interface Call {
  request: Request;
  flag: StopFlag;
  isStopped: boolean;
  isAborted: boolean;
  onProgress?: (progress: never) => void;
  resolve(answer: never): void;
  reject(reason: unknown): void;
}

const BLOCKED = "the engine needs `connect-src blob:` in its worker's Content-Security-Policy";

export class Connection {
  #module: WebAssembly.Module;
  #worker: WorkerHandle<Job> | undefined;
  #calls: Call[] = []; // The first is running.
  #isClosed = false;
  #configuration: Request | undefined; // The last that was accepted, for a new worker

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  call<Answer, Progress = never>(
    request: Request,
    signal?: AbortSignal,
    onProgress?: (progress: Progress) => void,
  ): Promise<Answer> {
    let abort: () => void;
    return new Promise<Answer>((resolve, reject) => {
      if (this.#isClosed) throw new Error("the engine has been terminated");
      signal?.throwIfAborted();
      const call = { ...newCall(request), onProgress, resolve, reject };
      abort = () => cancel(call, signal?.reason);
      signal?.addEventListener("abort", abort);
      if (this.#calls.push(call) === 1) this.#startNext();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  stop(): void {
    this.#calls.forEach(stop);
  }

  close(): void {
    this.#isClosed = true;
    this.#fail(new Error("the engine has been terminated"));
  }

  #fail(error: Error): void {
    this.#dropWorker();
    for (const call of this.#calls.splice(0)) cancel(call, error);
  }

  #dropWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #startNext(): void {
    while (this.#calls[0]?.isAborted) this.#calls.shift();
    if (this.#calls.length === 0) return this.#worker?.unref?.();
    try {
      const worker = this.#worker ?? this.#startWorker();
      const { request, flag } = this.#calls[0];
      worker.ref?.();
      const ports = flag.shared instanceof MessagePort ? [flag.shared] : [];
      worker.postMessage({ module: this.#module, request, flag: flag.shared }, ports);
    } catch (error) {
      this.#fail(error as Error);
    }
  }

  #startWorker(): WorkerHandle<Job> {
    if (this.#configuration) this.#calls.unshift(newCall(this.#configuration));
    const worker: WorkerHandle<Job> = startWorker<Reply, Job>(
      (reply) => worker === this.#worker && this.#receive(reply),
      (error) => worker === this.#worker && this.#fail(error),
    );
    return (this.#worker = worker);
  }

  #receive(reply: Reply): void {
    const call = this.#calls[0];
    if ("progress" in reply) return report(call, reply.progress);
    if ("error" in reply) {
      call.reject(reply.isInputError ? new InputError(reply.error) : new Error(reply.error));
      if (reply.isFatal) this.#dropWorker();
    } else if (reply.wasStopped && !call.isStopped) {
      call.reject(new Error(BLOCKED));
    } else {
      if (call.request.method === "configure") this.#configuration = call.request;
      call.resolve(reply.answer as never);
    }
    call.flag.raise();
    this.#calls.shift();
    this.#startNext();
  }
}

function newCall(request: Request): Call {
  const ignore = (): void => {};
  return {
    request,
    flag: createFlag(),
    isStopped: false,
    isAborted: false,
    resolve: ignore,
    reject: ignore,
  };
}

function stop(call: Call): void {
  call.isStopped = true;
  call.flag.raise();
}

function cancel(call: Call, reason: unknown): void {
  stop(call);
  call.isAborted = true;
  call.reject(reason);
}

function report(call: Call, progress: unknown): void {
  try {
    if (!call.isAborted) call.onProgress?.(progress as never);
  } catch (error) {
    cancel(call, error);
  }
}
