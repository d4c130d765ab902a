// docs/mate.md has the rules. Plies count from 1, at the start of the problem.
import type { Abortable } from "./types.js";

export interface MateOptions extends Abortable {
  /** 5,000 by default. What is not settled by then, or by `stop()`, is unknown. */
  ms?: number;
  nodes?: number;
  /** With false it stops at the first proof. */
  shorten?: boolean;
  /** Gives the defender every remaining piece, as composed problems do. */
  fillHand?: boolean;
  /** Also fills in a `MateResult` from `composerMoves` on. */
  composer?: boolean;
}

export type MateVerdict = "mate" | "nomate" | "timeout";
export type Hand = Partial<Record<"R" | "B" | "G" | "S" | "N" | "L" | "P", number>>;

/** Another defence, and the mate that follows. */
export interface MateVariation {
  ply: number;
  /** From that defence to the mate. */
  moves: string[];
  /** From the start of the problem. */
  length: number;
  leftInHand: Hand;
  variations: MateVariation[];
}

/** A check that is not the answer's. */
export interface MateAlternative {
  ply: number;
  /** From that check to the mate; the check alone if unsettled. */
  moves: string[];
  /** From the start of the problem; 0 if unsettled. */
  length: number;
  kind: "cook" | "detour" | "order" | "free-choice" | "last-move" | "unsettled";
}

export interface MateResult {
  verdict: MateVerdict;
  moves: string[];
  shortest: boolean;
  nodes: number;
  /** The answer that a magazine would print; null if time ran out. */
  composerMoves: string[] | null;
  composerSettled: boolean;
  leftInHand: Hand;
  variations: MateVariation[];
  cooks: MateAlternative[];
  alternatives: MateAlternative[];
  sound: boolean | null;
  flaws: ("no-mate" | "cook" | "left-in-hand")[];
  /** The disputed rules that the length depends on. */
  conventions: ("taken-by-another-piece" | "moved-interposer")[];
  /** Squares, such as "7g". */
  unneededPieces: string[];
  /** Of every check, if there is no mate. A defence is empty if time ran out. */
  refutations: { check: string; defence: string }[];
}

export interface MateDefence {
  /** Whether the check still mates. */
  verdict: MateVerdict;
  /** The answer from the best defence on, which is empty if this is mate; or else one defence. */
  moves: string[];
  settled: boolean;
  nodes: number;
}

export interface SolutionVerdict {
  verdict: "right" | "wrong" | "timeout";
  /** The first that is wrong. */
  ply: number;
  fault:
    | ""
    | "illegal"
    | "no-check"
    | "no-mate"
    | "slower-mate"
    | "futile"
    | "shorter-defence"
    | "left-in-hand"
    | "unfinished";
  /** The right move at that ply, or what refutes the wrong one; may be empty. */
  better: string;
}

export interface BrinkmateResult {
  verdict: "brinkmate" | "none" | "timeout";
  moves: string[];
  /** The mate that is threatened after `moves`. */
  threat: string[];
  shortest: boolean;
  /** The side to move also mates outright. */
  hasMate: boolean;
  nodes: number;
}
