// One instance of the WebAssembly module, whose calls block. native/bridge.cpp is the other side.
import { InputError } from "./errors.js";
import instantiate, { type Loaded } from "./loader.js";

export interface Request {
  method: string;
  arguments: object;
  files?: Uint8Array[];
}

export interface Listener {
  onProgress?(progress: unknown): void;
  isStopped?(): boolean;
}

enum Kind {
  Answer,
  Progress,
  Bytes,
  InputError,
  Failure,
}

const text = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

export class Core {
  #loaded!: Loaded;
  #listener: Listener = {};
  #received = new Map<Kind, Uint8Array>();

  static async create(module: WebAssembly.Module): Promise<Core> {
    const core = new Core();
    core.#loaded = await new Promise((resolve, reject) => {
      instantiate({
        instantiateWasm: (imports, done) =>
          void WebAssembly.instantiate(module, imports).then(done, reject),
        receive: (kind, bytes) => {
          if (kind === Kind.Progress) core.#listener.onProgress?.(JSON.parse(text(bytes)));
          else core.#received.set(kind, bytes);
        },
        isStopped: () => core.#listener.isStopped?.() ?? false,
      }).then(resolve, reject);
    });
    return core;
  }

  /** The answer is bytes if the method sends any. */
  call<Answer>({ files = [], ...request }: Request, listener: Listener = {}): Answer {
    [new TextEncoder().encode(JSON.stringify(request)), ...files].forEach((bytes, slot) => {
      if (!ArrayBuffer.isView(bytes)) throw new InputError("a file must be given as a Uint8Array");
      const start = this.#loaded._yomikiri_input(slot, bytes.length);
      if (start === 0) throw new Error("out of memory");
      this.#loaded.HEAPU8.set(bytes, start);
    });
    const received = (this.#received = new Map<Kind, Uint8Array>());
    this.#listener = listener;
    this.#loaded._yomikiri_call();
    const refusal = received.get(Kind.InputError);
    if (refusal) throw new InputError(text(refusal));
    const answer = received.get(Kind.Answer);
    if (!answer) throw new Error(text(received.get(Kind.Failure)!));
    return (received.get(Kind.Bytes) ?? JSON.parse(text(answer))) as Answer;
  }
}
