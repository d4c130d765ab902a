// Whether a move that is tried in a drill mends the mistake.
import { sideAt } from "#page/components/diagram.js";
import type { Side } from "#page/components/types.js";
import type { Engine, PartialReview, ReviewedMove } from "yomikiri";
import { positionText, rules } from "../engine.ts";

/** The loss at which a review begins to call a move inaccurate. */
const TOLERANCE = 0.05;
const SEARCH_NODES = 200_000;
const MATE_NODES = 500_000;

export interface Mistake extends ReviewedMove {
  ply: number;
  bestLine: string[];
}

export type Ruling =
  | { kind: "best" | "good" | "same" | "unknown" }
  | { kind: "no mate" | "mated"; reply?: string }
  | { kind: "worse"; reply?: string; chance: number; bestChance: number };

/** A side with nothing worse gets its inaccuracies. */
export function mistakesOf(review: PartialReview, sfen: string, side: Side): Mistake[] {
  const all = review.moves.flatMap((move, index) => {
    const bestLine = review.positions[index]?.best.moves ?? [];
    const isFault =
      move && move.judgement !== "good" && bestLine.length > 0 && bestLine[0] !== move.move;
    return isFault && sideAt(sfen, index) === side ? { ...move, ply: index + 1, bestLine } : [];
  });
  const grave = all.filter(({ judgement }) => judgement !== "inaccuracy");
  return grave.length > 0 ? grave : all;
}

interface Attempt {
  sfen: string;
  before: string[];
  mistake: Mistake;
  move: string;
}

async function judgeMate(
  engine: Engine,
  { sfen, before, mistake, move }: Attempt,
  signal: AbortSignal,
): Promise<Ruling | null> {
  const after = positionText(sfen, [...before, move]);
  const options = { nodes: MATE_NODES, ms: 60_000, shorten: false, signal };
  if (mistake.judgement === "missed mate") {
    if (!rules.describe(after).inCheck) return { kind: "no mate" };
    const { verdict, moves } = await engine.defendMate(after, options);
    return verdict === "nomate"
      ? { kind: "no mate", reply: moves[0] }
      : { kind: verdict === "mate" ? "good" : "unknown" };
  }
  if (mistake.judgement !== "allowed mate") return null;
  const { verdict, moves } = await engine.solveMate(after, options);
  return verdict === "mate"
    ? { kind: "mated", reply: moves[0] }
    : verdict === "timeout"
      ? { kind: "unknown" }
      : null;
}

export async function judge(
  engine: Engine,
  attempt: Attempt,
  signal: AbortSignal,
): Promise<Ruling> {
  const { sfen, before, mistake, move } = attempt;
  if (move === mistake.bestLine[0]) return { kind: "best" };
  if (move === mistake.move) return { kind: "same" };
  const byMate = await judgeMate(engine, attempt, signal);
  if (byMate) return byMate;

  // Both moves are searched alike, so that neither gains from a shallower look.
  const weigh = async (first: string) => {
    const limits = { nodes: SEARCH_NODES, moves: [first] };
    const [line] = (await engine.search(positionText(sfen, before), { limits, signal })).lines;
    return {
      reply: line.moves[1],
      chance: sideAt(sfen, before.length) === "black" ? line.blackChance : 1 - line.blackChance,
    };
  };
  const tried = await weigh(move);
  const bestChance = (await weigh(mistake.bestLine[0])).chance;
  return bestChance - tried.chance < TOLERANCE
    ? { kind: "good" }
    : { kind: "worse", ...tried, bestChance };
}
