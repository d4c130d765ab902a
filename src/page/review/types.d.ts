// What review/page.cpp writes. The fields that `analyze --json` also has are in docs/review.md.
import type { Entry, Judgement, Language, Side } from "#page/components/types.js";

export interface Assessed {
  score_cp?: number;
  score_mate?: number;
  black_chance: number;
}

export interface ReviewedMove extends Assessed {
  move: string;
  loss: number;
  judgement: Judgement;
  pv: string[];
  pv_text: string[];
}

export interface Player {
  name: string;
  moves: number;
  best_moves: number;
  mean_loss: number;
  turning_points: number[];
}

export interface Game extends Record<Side, Player> {
  file: string;
  game: number;
  sfen: string;
  start: Assessed;
  moves: ReviewedMove[];
  is_handicap: boolean;
  handicap?: Record<Language, string>;
  event: string;
  date: string;
  winner?: Side;
  comment: string;
  line: Entry[];
}

export interface PageData {
  language: Language | "";
  games: Game[];
  skipped: { file: string; cause: string }[];
}
