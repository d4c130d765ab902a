// Changes to a record. Each returns a new one.
import { addChild, nodeAt, treeOf } from "#page/components/tree.js";
import type { TreeNode } from "#page/components/types.js";
import type { GameRecord, RecordMove } from "yomikiri";

/** Follows the moves from a node, and adds those that are missing. Returns the last. */
export function growLine(node: TreeNode, moves: string[], texts: string[] = []) {
  return moves.reduce(
    (at, move, index) =>
      at.children.find((child) => child.move === move && !child.isFoul) ??
      addChild(at, { move, text: texts[index] }),
    node,
  );
}

export function lineFrom(first: TreeNode | undefined): RecordMove[] {
  const line: RecordMove[] = [];
  for (let node = first; node; node = node.children[0]) {
    const { move, ending, ms, comment, bookmark, isFoul } = node as TreeNode & RecordMove;
    const siblings = node.parent!.children;
    const variations =
      siblings[0] === node && siblings.length > 1 ? siblings.slice(1).map(lineFrom) : undefined;
    line.push({ move, ending, ms, comment, bookmark, isFoul, variations });
  }
  return line;
}

/** `change` gets the node at an address, in a tree of its own. */
export function edited(
  record: GameRecord,
  address: string,
  change: (node: TreeNode) => void,
): GameRecord {
  const root = treeOf(record.line, record.comment);
  change(nodeAt(root, address));
  return { ...record, comment: root.comment, line: lineFrom(root.children[0]) };
}
