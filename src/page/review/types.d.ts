// What review/page.cpp writes. The fields that `analyze --json` also has are in docs/review.md.
import type { Entry, Judgement, Language, Score, Side } from "#page/components/types.js";

export interface Assessed {
  score_cp?: number;
  score_mate?: number;
  decided_by?: Score["decided"];
  at_most?: boolean;
  black_chance: number;
}

type Name = Record<Language, string>;

export interface ReviewedMove extends Assessed {
  ply: number;
  move: string;
  best_chance: number;
  played_chance: number;
  threatens_mate: boolean | null;
  unsettled: boolean;
  loss: number;
  judgement: Judgement;
  candidates: (Assessed & { pv: string[]; pv_text: string[] })[];
}

export interface Player {
  name: string;
  moves: number;
  best_moves: number;
  mean_loss: number;
  turning_points: number[];
  strategy: Name | null;
  castle: Name | null;
}

export interface Game extends Record<Side, Player> {
  file: string;
  game: number;
  /** Of the record's start, even if only a range of moves is reviewed. */
  sfen: string;
  opening: Name | null;
  method: { network: string; effort: { seconds?: number; nodes?: number; depth?: number } };
  /** The position before the first move that is reviewed. */
  start?: Assessed;
  moves: ReviewedMove[];
  is_handicap: boolean;
  handicap?: Name;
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
