// One instance of the WebAssembly module. native/bridge.cpp is the other side.
import { InputError } from "./errors.js";
import instantiate, { type Loaded } from "./loader.js";

export interface Request {
  method: string;
  arguments: object;
  files?: Uint8Array[];
}

export interface Listener {
  onProgress(progress: unknown): void;
  /** It may give a promise only where `canSuspend`. */
  isStopped(): boolean | Promise<boolean>;
}

enum Kind {
  Answer,
  Progress,
  Bytes,
  InputError,
  Failure,
}

/** JavaScript Promise Integration, which TypeScript does not yet describe. */
const { Suspending, promising } = WebAssembly as unknown as {
  Suspending: new (imported: WebAssembly.ImportValue) => WebAssembly.ImportValue;
  promising?: (exported: () => void) => () => Promise<void>;
};

export const canSuspend = promising !== undefined;

const text = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

export class Core {
  #loaded!: Loaded;
  #listener: Listener | undefined;
  #received = new Map<Kind, Uint8Array>();

  static async create(module: WebAssembly.Module): Promise<Core> {
    const core = new Core();
    core.#loaded = await new Promise((resolve, reject) => {
      instantiate({
        instantiateWasm: (imports, done) => {
          if (canSuspend) imports.env.host_is_stopped = new Suspending(imports.env.host_is_stopped);
          WebAssembly.instantiate(module, imports).then(done, reject);
        },
        receive: (kind, bytes) => {
          if (kind === Kind.Progress) core.#listener?.onProgress(JSON.parse(text(bytes)));
          else core.#received.set(kind, bytes);
        },
        isStopped: () => core.#listener?.isStopped() ?? false,
      }).then(resolve, reject);
    });
    return core;
  }

  /** For a method that cannot be stopped. The answer is bytes if it sends any. */
  call<Answer>(request: Request, onWarning?: (text: string) => void): Answer {
    const warnings: string[] = []; // Held back, since a callback must not throw through the module
    this.#write(request);
    this.#listener = { onProgress: (text) => warnings.push(String(text)), isStopped: () => false };
    this.#loaded._yomikiri_call();
    const answer = this.#answer() as Answer;
    for (const text of warnings) onWarning?.(text);
    return answer;
  }

  /** For any method, and one at a time. */
  async run(request: Request, listener: Listener): Promise<unknown> {
    this.#write(request);
    this.#listener = listener;
    const call = this.#loaded._yomikiri_call;
    await (promising?.(call) ?? call)();
    return this.#answer();
  }

  #write({ files = [], ...request }: Request): void {
    if (!files.every(ArrayBuffer.isView)) throw new InputError("a file must be a Uint8Array");
    [new TextEncoder().encode(JSON.stringify(request)), ...files].forEach((bytes, slot) => {
      const start = this.#loaded._yomikiri_input(slot, bytes.length);
      if (start === 0) throw new Error("out of memory");
      this.#loaded.HEAPU8.set(bytes, start);
    });
    this.#received.clear();
  }

  #answer(): unknown {
    const refusal = this.#received.get(Kind.InputError);
    if (refusal) throw new InputError(text(refusal));
    const answer = this.#received.get(Kind.Answer);
    if (!answer) throw new Error(text(this.#received.get(Kind.Failure)!));
    return this.#received.get(Kind.Bytes) ?? JSON.parse(text(answer));
  }
}
