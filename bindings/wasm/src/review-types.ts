// docs/review.md says how moves are judged. A chance runs from 0 to 1.
import type { Abortable, GameRecord, Limits } from "./types.js";

export interface Name {
  en: string;
  ja: string;
}

export interface OpeningNames {
  opening: Name | null;
  blackStrategy: Name | null;
  whiteStrategy: Name | null;
  blackCastle: Name | null;
  whiteCastle: Name | null;
}

export interface ReviewOptions extends Abortable {
  /** The mean for a position; 240 ms by default. */
  limits?: Pick<Limits, "depth" | "nodes" | "ms">;
  /** How many candidates each position gets. */
  lines?: number;
  /** By the numbers of the record, which count from 1. */
  firstMove?: number;
  lastMove?: number;
  /** Up to ten times a second. `done` is the share of the work. */
  onProgress?: (soFar: PartialReview & { done: number }) => void;
}

/** `centipawns` and `matePlies` are for the side to move; `en` and `ja` give the score in words. */
export interface ReviewedLine extends Name {
  moves: string[];
  centipawns: number;
  matePlies: number | null;
  /** `matePlies` is only a bound. */
  atMost: boolean;
  decidedBy: "tsume" | "forced mate" | "declaration" | "perpetual check" | null;
  blackChance: number;
}

export interface ReviewedPosition {
  /** It has no moves where the game is over or can be declared won. */
  best: ReviewedLine;
  blackChance: number;
  candidates: ReviewedLine[];
  /** For the side to move; null if it is not settled. */
  hasTsume: boolean | null;
}

export interface ReviewedMove {
  move: string;
  judgement: "good" | "inaccuracy" | "mistake" | "blunder" | "missed mate" | "allowed mate";
  /** The mover's `bestChance` less `playedChance`. */
  loss: number;
  bestChance: number;
  playedChance: number;
  /** 詰めろ; null if it is not settled. */
  threatensMate: boolean | null;
  /** It may have missed or allowed a tsume: the solver could not tell. */
  isUnsettled: boolean;
  phase: "opening" | "middle game" | "endgame";
}

export interface ReviewedSide {
  moves: number;
  bestMoves: number;
  meanLoss: number;
  /** Indices of its costliest few moves. */
  turningPoints: number[];
}

/** `moves[i]` leads from `positions[i]` to `positions[i + 1]`. What is not reviewed is null. */
export interface PartialReview {
  positions: (ReviewedPosition | null)[];
  moves: (ReviewedMove | null)[];
  black: ReviewedSide;
  white: ReviewedSide;
  names: OpeningNames;
  network: string;
  /** The centipawns at which a side scores e to 1. */
  chanceScale: number;
}

export interface GameReview extends PartialReview {
  /** The record, with the review added to its comments. */
  annotated: GameRecord;
  /** A page to step through, which needs no other file. */
  html: string;
  wasStopped: boolean;
}
