// The solver's answer as a tree of moves, and the branches of it that are worth a visit.
import { pathTo, treeOf } from "#page/components/tree.js";
import type { Language, TreeNode } from "#page/components/types.js";
import type { MateAlternative, MateVariation } from "yomikiri";
import { growLine } from "../records/editing.ts";
import { nameMoves } from "../records/notation.ts";
import { type Problem, solutionOf } from "./problem.ts";

export interface Branch {
  /** Its first move. */
  node: TreeNode;
  /** From the start of the problem; 0 if it is not known, or is no mate. */
  length: number;
  kind?: MateAlternative["kind"];
  hasSpares?: boolean;
}

export function answerTree({ sfen, answer, brinkmate }: Problem, style: Language) {
  const root = treeOf([]);
  const grow = (moves: string[]) =>
    pathTo(growLine(root, moves, nameMoves(sfen, [], moves, style)));
  const main = answer?.verdict === "mate" ? solutionOf(answer) : (brinkmate?.moves ?? []);
  grow(main);

  // A variation's own variations are in the tree, but not in the list.
  const variationOf = (
    line: string[],
    { ply, moves, length, leftInHand, variations }: MateVariation,
  ): Branch => {
    const whole = [...line.slice(0, ply - 1), ...moves];
    const branch = {
      node: grow(whole)[ply],
      length,
      hasSpares: Object.keys(leftInHand).length > 0,
    };
    for (const inner of variations) variationOf(whole, inner);
    return branch;
  };
  const alternativeOf = ({ ply, moves, length, kind }: MateAlternative): Branch => ({
    node: grow([...main.slice(0, ply - 1), ...moves])[ply],
    length,
    kind,
  });
  return {
    root,
    variations: answer?.variations.map((variation) => variationOf(main, variation)) ?? [],
    cooks: answer?.cooks.map(alternativeOf) ?? [],
    alternatives: answer?.alternatives.map(alternativeOf) ?? [],
    refutations:
      answer?.refutations.map(({ check, defence }) => ({
        node: grow(defence ? [check, defence] : [check])[1],
        length: 0,
      })) ?? [],
  };
}
