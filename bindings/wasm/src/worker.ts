// Carries out an Engine's requests, one at a time.
import { Core, type Request } from "./core.js";
import { InputError } from "./errors.js";
import { type StopFlag, watch } from "./stop-flag.js";

export interface Job {
  module: WebAssembly.Module;
  request: Request;
  flag: StopFlag;
}

export type Reply =
  | { progress: unknown }
  | { answer: unknown; wasStopped: boolean }
  | { error: string; isInputError: boolean; isFatal: boolean };

const port = globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort ?? self;
const send = (reply: Reply): void => port.postMessage(reply);
let core: Core | undefined;

async function carryOut({ module, request, flag }: Job): Promise<void> {
  try {
    core ??= await Core.create(module);
    const isRaised = watch(flag);
    let wasStopped = false;
    const answer = core.call(request, {
      onProgress: (progress) => send({ progress }),
      isStopped: () => (wasStopped = isRaised()),
    });
    send({ answer, wasStopped });
  } catch (error) {
    send({
      error: (error as Error).message,
      isInputError: error instanceof InputError,
      // A trap, or an overflow of the stack, leaves the instance's memory in no known state.
      isFatal: error instanceof WebAssembly.RuntimeError || error instanceof RangeError,
    });
  }
}

port.addEventListener("message", (event) => void carryOut((event as MessageEvent<Job>).data));
