// From the engine's review to what the components take.
import { sideAt } from "#page/components/diagram.js";
import type { Findings, Language, Line, Score, Side, Summary } from "#page/components/types.js";
import type { PartialReview, ReviewedLine } from "yomikiri";
import { nameMoves } from "../records/notation.ts";

export const NO_FINDINGS: Findings = { positions: [], verdicts: [] };

type Scored = Pick<ReviewedLine, "blackChance" | "centipawns" | "matePlies"> &
  Partial<ReviewedLine>;

/** A search's mate may have quiet moves in it. Only the solver's is a tsume. */
export function scoreOf(
  { blackChance, centipawns, matePlies, decidedBy, atMost }: Scored,
  toMove: Side,
): Score {
  if (matePlies === null && !decidedBy) {
    return { chance: blackChance, centipawns: toMove === "black" ? centipawns : 0 - centipawns };
  }
  return {
    chance: blackChance,
    decided: decidedBy ?? "forced mate",
    plies: Math.abs(matePlies ?? 0),
    atMost,
  };
}

function summaryOf(review: PartialReview, side: Side): Summary {
  const { moves, bestMoves, meanLoss, turningPoints } = review[side];
  const style = [review.names[`${side}Strategy`], review.names[`${side}Castle`]].filter(
    (name) => name !== null,
  );
  return {
    moves,
    bestMoves,
    meanLoss,
    style,
    turningPoints: turningPoints.map((index) => index + 1),
  };
}

export function findingsOf(
  review: PartialReview,
  sfen: string,
  played: string[],
  style: Language,
): Findings {
  const lineOf = (line: ReviewedLine, ply: number): Line => ({
    moves: line.moves,
    score: scoreOf(line, sideAt(sfen, ply)),
    // Named only when shown, since a running review brings all its lines ten times a second.
    get texts() {
      return nameMoves(sfen, played.slice(0, ply), line.moves, style);
    },
  });
  return {
    positions: review.positions.map((position, ply) => {
      if (!position) return null;
      const { best, candidates } = position;
      const others = candidates.filter(({ moves }) => moves[0] !== best.moves[0]);
      return {
        score: scoreOf(best, sideAt(sfen, ply)),
        lines: [best, ...others].map((line) => lineOf(line, ply)),
      };
    }),
    verdicts: review.moves,
    summaries: { black: summaryOf(review, "black"), white: summaryOf(review, "white") },
  };
}
