// From the program's JSON to what the components take.

/** @import { Findings, Score, Summary } from "#page/components/types.js" */
/** @import { Assessed, Game, Player } from "./types.js" */

/** @type {(position: Assessed) => Score} */
function scoreOf({ black_chance: chance, score_cp, score_mate }) {
  if (score_mate === undefined) return { chance, centipawns: score_cp };
  return { chance, decided: "mate", plies: Math.abs(score_mate) };
}

/** @type {(player: Player) => Summary} */
const summaryOf = (player) => ({
  moves: player.moves,
  bestMoves: player.best_moves,
  meanLoss: player.mean_loss,
  turningPoints: player.turning_points,
});

/** @type {(game: Game) => Findings} */
export const findingsOf = (game) => ({
  positions: [game.start, ...game.moves].map((position, ply) => {
    const next = game.moves[ply];
    const score = scoreOf(position);
    return { score, lines: next ? [{ moves: next.pv, texts: next.pv_text, score }] : [] };
  }),
  verdicts: game.moves,
  summaries: { black: summaryOf(game.black), white: summaryOf(game.white) },
});
