// What the board shows at a place in a reviewed record.
import { sideAt } from "#page/components/diagram.js";
import { lastOnMainLine, movesTo, stepFrom } from "#page/components/tree.js";

/** @import { Arrow, Findings, Preview, Step, TreeNode } from "./types.js" */

/**
 * What was found about a node. The lines could have been played in its place.
 * @param {Findings} findings
 * @param {TreeNode} node
 */
export function findingsAt({ positions, verdicts }, node) {
  const isMain = lastOnMainLine(node) === node;
  const before = isMain && node.move ? positions[node.ply - 1] : null;
  return {
    after: isMain ? positions[node.ply]?.score : undefined,
    verdict: isMain ? verdicts[node.ply - 1] : null,
    lines: before?.lines.filter(({ moves }) => moves.length > 0) ?? [],
  };
}

/**
 * @param {string} sfen
 * @param {Findings} findings
 * @param {TreeNode} node
 * @param {Preview | null} preview
 * @returns {{moves: string[], arrows: Arrow[]}} The moves lead from the record's start.
 */
export function sceneAt(sfen, findings, node, preview) {
  const { lines, verdict } = findingsAt(findings, node);
  const line = preview && lines[preview.line];
  if (line && node.parent) {
    const moves = [...movesTo(node.parent), ...line.moves.slice(0, preview.moves)];
    const side = sideAt(sfen, moves.length - 1);
    return { moves, arrows: [{ move: moves[moves.length - 1], side, kind: "best" }] };
  }
  const side = sideAt(sfen, node.ply - 1);
  const best = lines[0]?.moves[0];
  /** @type {Arrow[]} */
  const arrows = [];
  if (node.move && (verdict || node.isFoul)) arrows.push({ move: node.move, side, kind: "played" });
  if (node.move && best && best !== node.move) arrows.push({ move: best, side, kind: "best" });
  return { moves: movesTo(node), arrows };
}

/**
 * Back and forward go along the line that is previewed, if one is.
 * @param {Findings} findings
 * @param {TreeNode} node
 * @param {Preview | null} preview
 * @param {Step} step
 * @returns {{node: TreeNode, preview: Preview | null}}
 */
export function sceneAfter(findings, node, preview, step) {
  const line = preview && findingsAt(findings, node).lines[preview.line];
  if (!line || (step !== "back" && step !== "forward")) {
    return { node: stepFrom(node, step), preview: null };
  }
  const moves = Math.min(preview.moves + (step === "back" ? -1 : 1), line.moves.length);
  return { node, preview: moves > 0 ? { ...preview, moves } : null };
}
