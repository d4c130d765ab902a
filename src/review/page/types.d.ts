// The data that page.cpp puts in the page.

type Side = "black" | "white";
type Language = "en" | "ja";
type Judgement = "good" | "inaccuracy" | "mistake" | "blunder" | "missed mate" | "allowed mate";

interface Assessed {
  score_cp?: number;
  score_mate?: number;
  black_chance: number;
}

interface ReviewedMove extends Assessed {
  ply: number;
  move: string;
  best: string | null;
  loss: number;
  judgement: Judgement;
  text: string;
  pv: string[];
  pv_text: string[];
}

interface Player {
  name: string;
  moves: number;
  best_moves: number;
  mean_loss: number;
  turning_points: number[];
  judgements: Record<Judgement, number>;
}

interface Game extends Record<Side, Player> {
  file: string;
  sfen: string;
  handicap: boolean;
  event: string;
  date: string;
  winner: Side | "";
  ending: Record<Language, string>;
  comments: string[];
  start: Assessed;
  moves: ReviewedMove[];
}

interface Position {
  /** SFEN letters such as "+p", by USI square. */
  squares: Map<string, string>;
  /** By SFEN letter, upper case for Black. */
  hands: Map<string, number>;
  side: Side;
}
