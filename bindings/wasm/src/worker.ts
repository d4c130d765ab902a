// Carries out an Engine's requests, one at a time.
import { Core, type Request } from "./core.js";
import { InputError } from "./errors.js";
import { type SharedFlag, Watch } from "./stop-flag.js";

export interface Job {
  module: WebAssembly.Module;
  request: Request;
  flag: SharedFlag;
}

export type Reply =
  | { progress: unknown }
  | { answer: unknown; wasStopped: boolean }
  | { error: string; isInputError: boolean; isFatal: boolean };

const port = globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort ?? self;
const send = (reply: Reply): void => port.postMessage(reply);
let core: Core | undefined;

async function carryOut({ module, request, flag }: Job): Promise<void> {
  const watch = new Watch(flag);
  try {
    core ??= await Core.create(module);
    const answer = await core.run(request, {
      onProgress: (progress) => send({ progress }),
      isStopped: () => watch.poll(),
    });
    send({ answer, wasStopped: watch.isRaised });
  } catch (error) {
    send({
      error: (error as Error).message,
      isInputError: error instanceof InputError,
      // A trap, or an overflow of the stack, leaves the instance's memory in no known state.
      isFatal: error instanceof WebAssembly.RuntimeError || error instanceof RangeError,
    });
  }
  watch.close();
}

port.addEventListener("message", (event) => void carryOut((event as MessageEvent<Job>).data));
