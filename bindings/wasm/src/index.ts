import { Core } from "./core.js";
import { Engine } from "./engine.js";
import { compile } from "./platform.js";
import type { OpeningNames } from "./review-types.js";
import type {
  EngineOptions,
  GameRecord,
  Handicap,
  NamedMove,
  Opening,
  PerftCounts,
  PositionInfo,
  PositionText,
  RecordFormat,
} from "./types.js";

export { InputError } from "./errors.js";
export type * from "./mate-types.js";
export type * from "./review-types.js";
export type * from "./types.js";
export type { Engine, Yomikiri };

/** Compiles the module, which a program need do only once. */
export async function load(
  wasm: URL = new URL("./yomikiri.wasm", import.meta.url),
): Promise<Yomikiri> {
  const module = await compile(wasm);
  return new Yomikiri(module, await Core.create(module));
}

/** The rules and the records, on the caller's thread. A bad argument throws an `InputError`. */
class Yomikiri {
  #module: WebAssembly.Module;
  #core: Core;

  constructor(module: WebAssembly.Module, core: Core) {
    this.#module = module;
    this.#core = core;
  }

  describe(position: PositionText): PositionInfo {
    return this.#call("describe", { position });
  }

  /** Plays the moves from the position, and names each. They may be in any notation. */
  line(position: PositionText, moves: string[]): NamedMove[] {
    return this.#call("line", { position, moves });
  }

  /** The even game first. */
  handicaps(): Handicap[] {
    return this.#call("handicaps");
  }

  openings(): Opening[] {
    return this.#call("openings");
  }

  /** The opening, strategies and castles of the moves that led to the position. */
  nameOpening(position: PositionText): OpeningNames {
    return this.#call("nameOpening", { position });
  }

  /**
   * The format and the encoding are told from the bytes. There is at least one game. `onWarning`
   * gets what was passed over.
   */
  readGames(file: Uint8Array | string, onWarning?: (text: string) => void): GameRecord[] {
    const files = [typeof file === "string" ? new TextEncoder().encode(file) : file];
    return this.#core.call({ method: "readGames", arguments: {}, files }, onWarning);
  }

  /**
   * If the line has no ending, one is written for the outcome. `onWarning` gets what the format
   * cannot hold.
   */
  writeGame(
    record: GameRecord,
    format: RecordFormat,
    onWarning?: (text: string) => void,
  ): Uint8Array<ArrayBuffer> {
    return this.#core.call({ method: "writeGame", arguments: { record, format } }, onWarning);
  }

  /** It blocks until it is done. Counts are exact up to 2^53. */
  perft(position: PositionText, depth: number): PerftCounts {
    return this.#call("perft", { position, depth });
  }

  /** Returns at once; calls wait for the worker. Any number of engines may run together. */
  startEngine(options: EngineOptions = {}): Engine {
    return new Engine(this.#module, options);
  }

  #call<Answer>(method: string, args: object = {}): Answer {
    return this.#core.call({ method, arguments: args });
  }
}
