// The engine: its rules and records on this thread, and its thinking in workers.
import { useEffect, useMemo } from "preact/hooks";
import { type Engine, load } from "yomikiri";
import { storedNetwork } from "./storage/network.ts";
import { complain } from "./ui/notices.tsx";
import { t } from "./words.ts";

export const rules = await load();
export const handicaps = rules.handicaps();

export const positionText = (sfen: string, moves: string[] = []) =>
  ["sfen", sfen, ...(moves.length > 0 ? ["moves", ...moves] : [])].join(" ");

const withoutNumber = (sfen: string) => sfen.split(" ").slice(0, 3).join(" ");

/** The handicap, or the even game, that starts so. */
export const handicapOf = (sfen: string) =>
  handicaps.find((handicap) => withoutNumber(handicap.sfen) === withoutNumber(sfen));

/** A worker that starts at its first job. */
export class Thinker {
  #engine?: Engine;
  #ready?: Promise<void>;
  #network: "stored" | "built-in";

  constructor(network: "stored" | "built-in") {
    this.#network = network;
  }

  async #prepare(engine: Engine) {
    const network = this.#network === "stored" && (await storedNetwork());
    if (!network) return;
    await engine.setNetwork(network).catch((error: unknown) => {
      if (engine === this.#engine) complain(t().networkFailed, error);
    });
  }

  /** Returns what cancels the job. One that is cancelled gets no further, and is no failure. */
  run(job: (engine: Engine, signal: AbortSignal) => Promise<void>, onFailure?: () => void) {
    const control = new AbortController();
    const engine = (this.#engine ??= rules.startEngine());
    (this.#ready ??= this.#prepare(engine))
      .then(() => (control.signal.aborted ? undefined : job(engine, control.signal)))
      .catch((error: unknown) => {
        if (control.signal.aborted || engine !== this.#engine) return;
        complain(t().engineFailed, error);
        onFailure?.();
      });
    return () => control.abort();
  }

  /** The job goes on with what has been found so far. */
  stop() {
    void this.#ready?.then(() => this.#engine?.stop());
  }

  close() {
    this.#engine?.terminate();
    this.#engine = this.#ready = undefined;
  }
}

/** Its worker ends with the component, so nothing thinks behind a screen that has been left. */
export function useThinker(network: "stored" | "built-in" = "stored") {
  const thinker = useMemo(() => new Thinker(network), [network]);
  useEffect(() => () => thinker.close(), [thinker]);
  return thinker;
}
