// Every value here is plain JSON, but for bytes. Moves are in USI notation: "7g7f", "8h2b+", "P*5e".

/** "startpos" or an SFEN, and perhaps "moves" and the moves; or a diagram or a record. */
export type PositionText = string;

export type Color = "black" | "white";
export type Outcome = "ongoing" | "black-wins" | "white-wins" | "draw";
export type EndReason = "ongoing" | "no-legal-move" | "repetition" | "perpetual-check";

export interface PositionInfo {
  sfen: string;
  startSfen: string;
  /** From `startSfen` to `sfen`. */
  moves: string[];
  sideToMove: Color;
  inCheck: boolean;
  legalMoves: string[];
  outcome: Outcome;
  endReason: EndReason;
  /** The side to move would win by declaring, under the 27-point rule. */
  canDeclare: boolean;
}

export interface NamedMove {
  usi: string;
  /** "▲７六歩" */
  ja: string;
  /** "P-7f" */
  en: string;
  /** After the move. */
  sfen: string;
}

export interface Handicap {
  /** "even", "2-piece" */
  name: string;
  ja: string;
  sfen: string;
}

/** A strategy of the built-in book, with its castle. */
export interface Opening {
  id: string;
  ja: string;
  en: string;
  rook: "static" | "ranging";
}

export interface PerftCounts {
  nodes: number;
  captures: number;
  promotions: number;
  checks: number;
  checkmates: number;
}

/** "kif" and "ki2" are in Shift_JIS; "kifu" and "ki2u" are the same in UTF-8. */
export type RecordFormat = "kif" | "kifu" | "ki2" | "ki2u" | "csa" | "jkf" | "usi";

/** A move of a record, or the ending of a line. What is empty or false is left out. */
export interface RecordMove {
  move?: string;
  /** As KIF says it of the side to move: "投了", "千日手", "入玉勝ち". */
  ending?: string;
  ms?: number;
  comment?: string;
  bookmark?: string;
  /** The move breaks the rules, and at most an ending follows it. */
  isFoul?: boolean;
  /** Lines that could stand in its place. */
  variations?: RecordMove[][];
}

export interface GameRecord {
  startSfen: string;
  line: RecordMove[];
  black?: string;
  white?: string;
  outcome?: Outcome;
  /** By the keys of KIF. */
  headers?: Record<string, string>;
  /** Before the first move. */
  comment?: string;
}

/** A network file, with the files that may lie beside an `nn.bin`. */
export interface NetworkFiles {
  bytes: Uint8Array;
  /** `progress.bin`, which some SFNN networks need. */
  progress?: Uint8Array;
  /** `eval_options.txt`, which may give the divisor. */
  evalOptions?: Uint8Array;
  /** The divisor of an `nn.bin`. By default, what its files say, or else 16. */
  fvScale?: number;
}

export interface EngineOptions {
  /** From 1 to 1024; 32 by default. */
  hashMib?: number;
  /** Makes the choices of a weak level and of the book repeatable. */
  seed?: number;
  /** Kept back from the clock; 50 by default. */
  moveOverheadMs?: number;
}

/** As in USI's "go". */
export interface Clock {
  blackMs?: number;
  whiteMs?: number;
  blackIncrementMs?: number;
  whiteIncrementMs?: number;
  byoyomiMs?: number;
}

/** The first limit that is met ends the search. With none, it runs until it is stopped. */
export interface Limits {
  depth?: number;
  nodes?: number;
  ms?: number;
  clock?: Clock;
  /** Only these are searched. */
  moves?: string[];
}

export interface Abortable {
  /** Ends the work, and rejects the call at once with the signal's reason. */
  signal?: AbortSignal;
}

export interface SearchOptions extends Abortable {
  limits?: Limits;
  /** From 0 to 20, the default and the full strength. Below 20 it moves quickly, limits or not. */
  skill?: number;
  /** How many of the best moves get a line. */
  lines?: number;
  /**
   * An id from `openings()`; or "random", "static-rook" or "ranging-rook" to be surprised; or
   * "none". The default, "auto", is "random" below full strength and "none" at it.
   */
  opening?: string;
  /** Gets the result so far after each iteration. */
  onInfo?: (result: SearchResult) => void;
}

/** `centipawns` and `matePlies` are for the side to move. */
export interface SearchLine {
  moves: string[];
  depth: number;
  centipawns: number;
  /** Negative for the side that is mated. */
  matePlies: number | null;
  /** Black's chance to win, from 0 to 1. */
  blackChance: number;
}

export interface SearchResult {
  /** Or "resign", or "win" for a declaration. */
  bestMove: string;
  ponderMove: string | null;
  lines: SearchLine[];
  nodes: number;
  ms: number;
  fromBook: boolean;
}
