// Where the user is in a study, as its address says: at a node of the record, and from there
// perhaps along moves of their own or along a line of the review's.
import { opponent } from "#page/components/diagram.js";
import { findingsAt, sceneAfter, sceneAt } from "#page/components/scene.js";
import { addressOf, movesTo, nodeAt, pathTo } from "#page/components/tree.js";
import type { Findings, Preview, Side, Step, TreeNode } from "#page/components/types.js";
import { positionText, rules } from "../engine.ts";
import { amend, route } from "../route.ts";

export type Place = ReturnType<typeof placeIn>;

/** A tried move that the record has is the record's. */
export function goTo(node: TreeNode, tried: string[] = [], preview: Preview | null = null) {
  const known = node.children.find(({ move, isFoul }) => move && move === tried[0] && !isFoul);
  if (known) return goTo(known, tried.slice(1));
  const line = preview ? `${preview.line + 1}.${preview.moves}` : undefined;
  amend({ move: addressOf(node), try: tried.join(" "), line });
}

/** None, if the address was written by hand and they cannot be played. */
function triedMoves(sfen: string, node: TreeNode, text?: string) {
  try {
    return text
      ? rules.line(positionText(sfen, movesTo(node)), text.split(" ")).map(({ usi }) => usi)
      : [];
  } catch {
    return [];
  }
}

export function placeIn(sfen: string, root: TreeNode, findings: Findings, usualSide: Side) {
  const { query } = route.value;
  const node = nodeAt(root, query.move ?? "0");
  const tried = triedMoves(sfen, node, query.try);
  const [line, count] = (query.line ?? "").split(".").map(Number);
  const isInLine =
    tried.length === 0 && findingsAt(findings, node).lines[line - 1]?.moves[count - 1];
  const preview = isInLine ? { line: line - 1, moves: count } : null;
  const scene =
    tried.length > 0
      ? { moves: [...movesTo(node), ...tried], arrows: [] }
      : sceneAt(sfen, findings, node, preview);
  const near: Side = query.side === "black" || query.side === "white" ? query.side : usualSide;

  // The last node that is on the board, and the moves there that the record does not have.
  const base = (preview || node.ending) && node.parent ? node.parent : node;
  const extra = scene.moves.slice(base.ply);
  const isFoul = !preview && pathTo(node).some((each) => each.isFoul);

  const step = (kind: Step) => {
    if (kind === "flip") return amend({ side: opponent(near) });
    if (tried.length > 0 && kind !== "first")
      return goTo(node, kind === "back" ? tried.slice(0, -1) : tried);
    const next = sceneAfter(findings, node, preview, kind);
    goTo(next.node, [], next.preview);
  };
  const play = (moves: string[]) => goTo(base, [...extra, ...moves]);
  return { ...scene, node, base, extra, tried, preview, near, isFoul, step, play };
}
