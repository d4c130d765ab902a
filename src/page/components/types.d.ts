// What the components are given. Moves and squares are written as in USI.

export type Side = "black" | "white";
export type Language = "en" | "ja";
export type Script = "kanji" | "letters";
export type Judgement =
  "good" | "inaccuracy" | "mistake" | "blunder" | "missed mate" | "allowed mate";

/** Pieces are written as in SFEN: "P" is Black's pawn, and "+r" White's dragon. */
export interface Diagram {
  squares: Map<string, string>;
  hands: Map<string, number>;
  side: Side;
}

export interface Arrow {
  move: string;
  side: Side;
  kind: "played" | "best" | "other";
}

/** What stands beside a side's pieces in hand. */
export interface Plate {
  name: string;
  clock?: string;
  urgent?: boolean;
}

export interface BoardView {
  diagram: Diagram;
  language: Language;
  /** The side at the bottom. */
  near: Side;
  plates?: Record<Side, Plate>;
  script?: Script;
  /** Of the ranks' names, if it is not that of the pieces. */
  rankScript?: Script;
  lastMove?: string;
  inCheck?: boolean;
  arrows?: Arrow[];
  /** A square, or a piece in hand such as "P*", to draw the eye to. */
  hinted?: string;
  /** The moves that the user may make. */
  legalMoves?: string[];
  /** Any piece can be dragged anywhere, and presses are passed on. */
  editing?: boolean;
}

/** A move of a record, or the ending of a line. */
export interface Entry {
  move?: string;
  text?: string;
  ending?: string;
  comment?: string;
  bookmark?: string;
  isFoul?: boolean;
  milliseconds?: number | null;
  variations?: Entry[][];
}

/** The first child continues the line. The root is the starting position. */
export interface TreeNode extends Omit<Entry, "variations"> {
  parent?: TreeNode;
  children: TreeNode[];
  ply: number;
}

/** From Black's side. */
export interface Score {
  chance: number;
  centipawns?: number;
  /** Why the game is decided, if it is. The chance says for whom. */
  decided?: "tsume" | "forced mate" | "declaration" | "perpetual check";
  plies?: number;
  atMost?: boolean;
}

export interface Line {
  moves: string[];
  texts: string[];
  score?: Score;
}

export interface Verdict {
  move: string;
  judgement: Judgement;
  loss: number;
  /** The mover's, as is the loss. */
  bestChance: number;
  playedChance: number;
  threatensMate: boolean | null;
  isUnsettled: boolean;
}

export interface Summary {
  moves: number;
  bestMoves: number;
  meanLoss: number;
  /** Plies, from 1. */
  turningPoints: number[];
  /** The strategy and the castle. */
  style?: Record<Language, string>[];
}

/** Of a main line, perhaps in part. Move N has `verdicts[N - 1]`, and leads to position N. */
export interface Findings {
  positions: ({ score: Score; lines: Line[] } | null)[];
  verdicts: (Verdict | null)[];
  summaries?: Record<Side, Summary>;
}

/** Some moves of a line, on the board in place of the record's. */
export interface Preview {
  line: number;
  moves: number;
}

export type Step = "first" | "back" | "forward" | "last" | "flip";
