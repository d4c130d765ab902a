// From the program's JSON to what the components take.

/** @import { Findings, Score, Summary } from "#page/components/types.js" */
/** @import { Assessed, Game, Player } from "./types.js" */

/** @type {(position: Assessed) => Score} */
const scoreOf = (position) => ({
  chance: position.black_chance,
  centipawns: position.score_cp,
  decided: position.decided_by,
  plies: Math.abs(position.score_mate ?? 0),
  atMost: position.at_most,
});

/** @type {(player: Player) => Summary} */
const summaryOf = (player) => ({
  moves: player.moves,
  bestMoves: player.best_moves,
  meanLoss: player.mean_loss,
  turningPoints: player.turning_points,
  style: [player.strategy, player.castle].filter((name) => name !== null),
});

/** @type {(game: Game) => Findings} */
export function findingsOf(game) {
  const before = (game.moves[0]?.ply ?? 1) - 1;
  const skipped = Array(before).fill(null);
  const positions = [game.start, ...game.moves].map((position, at) => {
    const candidates = game.moves[at]?.candidates ?? [];
    const lines = candidates.map((line) => ({
      moves: line.pv,
      texts: line.pv_text,
      score: scoreOf(line),
    }));
    return position ? { score: scoreOf(position), lines } : null;
  });
  const verdicts = game.moves.map((move) => ({
    ...move,
    bestChance: move.best_chance,
    playedChance: move.played_chance,
    threatensMate: move.threatens_mate,
    isUnsettled: move.unsettled,
  }));
  return {
    positions: [...skipped, ...positions],
    verdicts: [...skipped, ...verdicts],
    summaries: { black: summaryOf(game.black), white: summaryOf(game.white) },
  };
}

/** @type {(game: Game) => number} Without a foul. */
export const pliesOf = (game) => game.line.filter(({ move, isFoul }) => move && !isFoul).length;
