// The fields of "go", and the lines that answer it.
import type { Clock, Limits, SearchResult } from "./types.js";

export interface Go {
  limits: Limits;
  infinite: boolean;
  ponder: boolean;
  mateMs?: number;
  /** The first word that was passed over. */
  unknown?: string;
}

const CLOCK_FIELDS = new Map<string, keyof Clock>([
  ["btime", "blackMs"],
  ["wtime", "whiteMs"],
  ["binc", "blackIncrementMs"],
  ["winc", "whiteIncrementMs"],
  ["byoyomi", "byoyomiMs"],
]);
const LIMIT_FIELDS = new Map<string, "ms" | "depth" | "nodes">([
  ["movetime", "ms"],
  ["depth", "depth"],
  ["nodes", "nodes"],
]);
const MAX_DEPTH = 120;

/** For a "go" whose limit cannot be read: its sender expects an answer without a "stop". */
const FALLBACK_MS = 100;

/** Never fails, as every "go" needs its answer. */
export function parseGo(words: string[]): Go {
  const go: Go = { limits: {}, infinite: false, ponder: false };
  const { limits } = go;
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    const number = /^-?\d+$/.test(words[i + 1]) ? +words[i + 1] : undefined;
    const [clockField, limitField] = [CLOCK_FIELDS.get(word), LIMIT_FIELDS.get(word)];
    if (word === "infinite" || word === "ponder") go[word] = true;
    else if (word === "mate") go.mateMs = Math.max(number ?? Number.MAX_SAFE_INTEGER, 1);
    else if (word === "searchmoves") limits.moves = [];
    else if (limits.moves && /^(\d[a-i]|[A-Z]\*)\d[a-i]\+?$/.test(word)) limits.moves.push(word);
    else if (clockField && number !== undefined) (limits.clock ??= {})[clockField] = number;
    else if (limitField && number !== undefined) limits[limitField] = Math.max(number, 1);
    else go.unknown ??= word;
    if (number !== undefined) i++;
  }
  if (limits.depth) limits.depth = Math.min(limits.depth, MAX_DEPTH);
  if (go.unknown && !hasLimit(limits)) limits.ms = FALLBACK_MS;
  return go;
}

export function hasLimit({ clock, ms, depth, nodes }: Limits): boolean {
  return Boolean(clock || ms || depth || nodes);
}

export function infoLines({ lines, nodes, ms }: SearchResult): string[] {
  const nps = Math.floor((nodes * 1000) / Math.max(ms, 1));
  return lines.map(({ depth, centipawns, matePlies, moves }, index) => {
    const rank = lines.length > 1 ? ` multipv ${index + 1}` : "";
    // GUIs read "mate 0" as a win, whoever is mated.
    const score =
      matePlies === null ? `cp ${centipawns}` : `mate ${matePlies || Math.sign(centipawns)}`;
    return `info depth ${depth}${rank} score ${score} nodes ${nodes} nps ${nps} time ${ms} pv ${moves.join(" ")}`;
  });
}

export function answerLines(result: SearchResult): string[] {
  const ponder =
    result.ponderMove && result.bestMove !== "resign" ? ` ponder ${result.ponderMove}` : "";
  return [...infoLines(result), `bestmove ${result.bestMove}${ponder}`];
}
