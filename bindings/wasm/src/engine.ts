import { Connection } from "./connection.js";
import type {
  BrinkmateResult,
  MateDefence,
  MateOptions,
  MateResult,
  SolutionVerdict,
} from "./mate-types.js";
import type { GameReview, ReviewOptions } from "./review-types.js";
import type {
  EngineOptions,
  GameRecord,
  NetworkFiles,
  PositionText,
  SearchOptions,
  SearchResult,
} from "./types.js";

/**
 * A player and a mate solver in a worker of their own. Calls are served in order. A bad argument
 * rejects its call with an `InputError`, and changes nothing. What a callback throws ends its call.
 */
export class Engine {
  #connection: Connection;
  #options: EngineOptions;

  /** Resolves, with the name of the built-in network, once the worker has its table. */
  readonly ready: Promise<string>;

  /** Use `Yomikiri.startEngine`. */
  constructor(module: WebAssembly.Module, options: EngineOptions) {
    this.#connection = new Connection(module);
    this.#options = { ...options };
    this.ready = this.setNetwork(null);
    this.ready.catch(() => {}); // Every later call fails as well.
  }

  /** Resolves with the network's kind and shape. Null stands for the built-in one. */
  setNetwork(network: Uint8Array | NetworkFiles | null): Promise<string> {
    const files = ArrayBuffer.isView(network) ? ({ bytes: network } as NetworkFiles) : network;
    const absent = new Uint8Array();
    return this.#connection.call({
      method: "configure",
      arguments: { ...this.#options, hasNetwork: files !== null, fvScale: files?.fvScale },
      files: files ? [files.bytes, files.progress ?? absent, files.evalOptions ?? absent] : [],
    });
  }

  /** Forgets what earlier searches learned. */
  async newGame(): Promise<void> {
    await this.#connection.call({ method: "newGame", arguments: {} });
  }

  search(
    position: PositionText,
    { signal, onInfo, ...options }: SearchOptions = {},
  ): Promise<SearchResult> {
    const request = { method: "search", arguments: { ...options, position, reports: !!onInfo } };
    return this.#connection.call(request, signal, onInfo);
  }

  /** In centipawns for the side to move, without a search. */
  evaluate(position: PositionText): Promise<number> {
    return this.#connection.call({ method: "evaluate", arguments: { position } });
  }

  /** Of the record's main line. */
  review(
    record: GameRecord,
    { signal, onProgress, ...options }: ReviewOptions = {},
  ): Promise<GameReview> {
    const request = { method: "review", arguments: { ...options, record, reports: !!onProgress } };
    return this.#connection.call(request, signal, onProgress);
  }

  /** A mate by the side to move in which its every move is a check. */
  solveMate(position: PositionText, options: MateOptions = {}): Promise<MateResult> {
    return this.#mate("solveMate", { position }, options);
  }

  /** Whether the side that has just moved threatens mate (詰めろ). */
  findMateThreat(position: PositionText, options: MateOptions = {}): Promise<MateResult> {
    return this.#mate("findMateThreat", { position }, options);
  }

  /** The best defence of the side to move, which must be in check. */
  defendMate(position: PositionText, options: MateOptions = {}): Promise<MateDefence> {
    return this.#mate("defendMate", { position }, options);
  }

  checkMateSolution(
    position: PositionText,
    moves: string[],
    options: MateOptions = {},
  ): Promise<SolutionVerdict> {
    return this.#mate("checkMateSolution", { position, moves }, options);
  }

  /** A brinkmate (必至) by the side to move within `plies`. */
  solveBrinkmate(
    position: PositionText,
    plies: number,
    options: MateOptions = {},
  ): Promise<BrinkmateResult> {
    return this.#mate("solveBrinkmate", { position, plies }, options);
  }

  /** Every call made so far resolves as soon as it can, with what it has found. */
  stop(): void {
    this.#connection.stop();
  }

  /** Frees the worker. Calls that are not yet answered reject, as do all later ones. */
  terminate(): void {
    this.#connection.close();
  }

  #mate<Answer>(
    method: string,
    subject: object,
    { signal, ...options }: MateOptions,
  ): Promise<Answer> {
    return this.#connection.call({ method, arguments: { ...options, ...subject } }, signal);
  }
}
