// The engine behind the interface of ShogiHome ("shogihome-wasm-engine/1") and of YaneuraOu's
// WebAssembly builds. It thinks in a worker of its own, and so needs no poll().
import { type Engine, load, type Yomikiri } from "./index.js";
import type { SearchOptions, SearchResult } from "./types.js";
import { declaration, parseValue, type UsiOption, usiOptions } from "./usi-options.js";
import { answerLines, type Go, hasLimit, infoLines, parseGo } from "./usi-text.js";

export const NAME = "Yomikiri";
export const AUTHOR = "The Yomikiri project";
export type { UsiEngine };

export default async function createEngine(
  options: { locateFile?: (path: string) => string } = {},
): Promise<UsiEngine> {
  const located = options.locateFile?.("yomikiri.wasm");
  return new UsiEngine(
    await load(located ? new URL(located, globalThis.location?.href) : undefined),
  );
}

/** A "go" that has not been answered. */
interface Thinking {
  go: Go;
  /** Resolves at "stop" or "ponderhit". */
  released: Promise<void>;
  release(): void;
  isStopped: boolean;
}

/** The options that take a new worker. */
const SETUP = ["USI_Hash", "RandomSeed", "NetworkDelay", "EvalFile", "FV_SCALE"];

class UsiEngine {
  #yomikiri: Yomikiri;
  #options: UsiOption[];
  #values: Record<string, string | number>;
  #files = new Map<string, Uint8Array>();
  #listeners = new Set<(line: string) => void>();
  #position = "startpos";
  #engine: Engine | undefined;
  #setup = "";
  #queue: Promise<void> = Promise.resolve();
  #thinking: Thinking[] = [];
  #running: Thinking | undefined;
  #hasQuit = false;

  /** Where `EvalFile` is looked for, with its companions beside it. */
  readonly FS = {
    mkdirTree: (): void => {},
    writeFile: (path: string, bytes: Uint8Array): void => {
      this.#files.set(path.replace(/^\//, ""), bytes);
      this.#setup = "";
    },
  };

  constructor(yomikiri: Yomikiri) {
    this.#yomikiri = yomikiri;
    this.#options = usiOptions(yomikiri.openings());
    this.#values = Object.fromEntries(this.#options.map((option) => [option.name, option.default]));
  }

  addMessageListener(listener: (line: string) => void): void {
    this.#listeners.add(listener);
  }

  removeMessageListener(listener: (line: string) => void): void {
    this.#listeners.delete(listener);
  }

  terminate(): void {
    this.#hasQuit = true;
    this.#engine?.terminate();
  }

  /** Commands are carried out in order, but for those that end a search. */
  postMessage(line: string): void {
    const [command, ...words] = line.trim().split(/\s+/);
    if (command === "quit") return this.terminate();
    if (command === "stop" || command === "gameover") return this.#stop(this.#thinking);
    if (command === "ponderhit") return this.#ponderhit(words);
    if (command === "isready" && this.#running) return this.#say("readyok");
    if (command === "go" || command === "usinewgame") this.#stop(this.#thinking.filter(isEndless));
    const work = command === "go" ? this.#go(parseGo(words)) : () => this.#carryOut(command, words);
    this.#queue = this.#queue
      .then(() => (this.#hasQuit ? undefined : work()))
      .catch(this.#complain);
  }

  async #carryOut(command: string, words: string[]): Promise<void> {
    if (command === "usi") {
      this.#say(
        `id name ${NAME}`,
        `id author ${AUTHOR}`,
        ...this.#options.map(declaration),
        "usiok",
      );
    } else if (command === "isready") {
      await this.#prepare().catch(this.#complain);
      this.#say("readyok");
    } else if (command === "setoption") {
      const option = this.#options.find(
        ({ name }) => name.toLowerCase() === words[1]?.toLowerCase(),
      );
      if (!option) throw new Error(`there is no option '${words[1] ?? ""}'`);
      this.#values[option.name] = parseValue(option, words.slice(3).join(" "));
    } else if (command === "position") {
      this.#position = words.join(" ");
    } else if (command === "usinewgame") {
      await this.#engine?.newGame();
    } else if (command) {
      throw new Error(`unknown command '${command}'`);
    }
  }

  async #prepare(): Promise<Engine> {
    const values = SETUP.map((name) => this.#values[name]);
    if (this.#engine && this.#setup === values.join()) return this.#engine;
    const [hashMib, seed, moveOverheadMs, , fvScale] = values.map(Number);
    this.#engine?.terminate();
    this.#setup = "";
    const engine = this.#yomikiri.startEngine({ hashMib, seed: seed || undefined, moveOverheadMs });
    this.#engine = engine;
    await engine.ready;
    const path = String(this.#values.EvalFile).replace(/^\//, "");
    if (path) {
      const bytes = this.#files.get(path);
      if (!bytes) throw new Error(`there is no file '${path}'`);
      const [progress, evalOptions] = ["progress.bin", "eval_options.txt"].map((name) =>
        this.#files.get(path.replace(/[^/]*$/, name)),
      );
      // GUIs send every option, so the default does not count as a choice.
      const name = await engine.setNetwork({
        bytes,
        progress,
        evalOptions,
        fvScale: fvScale === 16 ? 0 : fvScale,
      });
      this.#say(`info string evaluation: ${name} from '${path}'`);
    }
    this.#setup = values.join();
    return engine;
  }

  /** It can be stopped from now on, though it may have to wait its turn. */
  #go(go: Go): () => Promise<void> {
    let release!: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    const thinking = { go, released, release, isStopped: false };
    this.#thinking.push(thinking);
    return async () => {
      if (go.unknown) this.#say(`info string warning: cannot understand '${go.unknown}'`);
      this.#running = thinking;
      const answer = await (go.mateMs ? this.#solve(thinking) : this.#think(thinking)).catch(
        (error) => {
          this.#complain(error);
          return [go.mateMs ? "checkmate timeout" : "bestmove resign"];
        },
      );
      if (!go.mateMs && (go.infinite || go.ponder)) await released;
      this.#thinking.shift();
      this.#running = undefined;
      this.#say(...answer);
    };
  }

  async #solve(thinking: Thinking): Promise<string[]> {
    // A long problem is never proved shortest, and its solver is waiting for the answer.
    const options = { ms: thinking.go.mateMs, shorten: !thinking.go.infinite };
    const engine = await this.#prepare();
    const solving = engine.solveMate(this.#position, options);
    if (thinking.isStopped) engine.stop();
    const { verdict, moves } = await solving;
    return [`checkmate ${verdict === "mate" ? moves.join(" ") : verdict}`];
  }

  /** Pondering fills the table, and the search that follows a hit starts from there. */
  async #think(thinking: Thinking): Promise<string[]> {
    const engine = await this.#prepare();
    const search = (): Promise<SearchResult> => {
      const searching = engine.search(this.#position, this.#searchOptions(thinking.go));
      if (thinking.isStopped) engine.stop();
      return searching;
    };
    if (!thinking.go.ponder) return answerLines(await search());
    const pondered = await search();
    await thinking.released;
    return answerLines(thinking.isStopped ? pondered : await search());
  }

  #searchOptions({ limits, infinite, ponder }: Go): SearchOptions {
    const tighter = (limit = 0, option: string): number => {
      const cap = +this.#values[option];
      return limit && cap ? Math.min(limit, cap) : limit || cap;
    };
    return {
      limits: {
        ...limits,
        ...(infinite || ponder ? { clock: undefined, ms: undefined } : {}),
        depth: tighter(limits.depth, "DepthLimit"),
        nodes: tighter(limits.nodes, "NodesLimit"),
      },
      skill: +this.#values.SkillLevel,
      lines: +this.#values.MultiPV,
      opening: infinite ? "none" : String(this.#values.Opening),
      onInfo: (result) => this.#say(...infoLines(result)),
    };
  }

  #stop(searches: Thinking[]): void {
    for (const thinking of searches) {
      thinking.isStopped = true;
      thinking.release();
      if (thinking === this.#running) this.#engine?.stop();
    }
  }

  #ponderhit(words: string[]): void {
    const thinking = this.#thinking.at(-1);
    if (!thinking?.go.ponder) return;
    thinking.go.ponder = false;
    Object.assign(thinking.go.limits, parseGo(words).limits);
    thinking.release();
    if (thinking === this.#running) this.#engine?.stop();
  }

  #complain = (error: Error): void => {
    this.#say(`info string error: ${error.message.replace(/\s+/g, " ")}`);
  };

  #say(...lines: string[]): void {
    for (const line of lines) {
      for (const listener of [...this.#listeners]) if (!this.#hasQuit) listener(line);
    }
  }
}

function isEndless({ go }: Thinking): boolean {
  return go.infinite || go.ponder || !(go.mateMs || hasLimit(go.limits));
}
