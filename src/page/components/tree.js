// A record's moves as a tree, and places in it as text for an address.

/** @import { Entry, TreeNode } from "./types.js" */

/** @type {(parent: TreeNode, entry: Omit<Entry, "variations">) => TreeNode} */
export function addChild(parent, entry) {
  const node = { ...entry, parent, children: [], ply: parent.ply + 1 };
  parent.children.push(node);
  return node;
}

/** @type {(parent: TreeNode, line: Entry[]) => void} */
export function addLine(parent, line) {
  for (const { variations = [], ...entry } of line) {
    const node = addChild(parent, entry);
    for (const variation of variations) addLine(parent, variation);
    parent = node;
  }
}

/** @type {(line: Entry[], comment?: string) => TreeNode} */
export function treeOf(line, comment = "") {
  const root = { comment, children: [], ply: 0 };
  addLine(root, line);
  return root;
}

/** @type {(node: TreeNode) => TreeNode[]} From the root to the node. */
export function pathTo(node) {
  const path = [node];
  while (node.parent) path.push((node = node.parent));
  return path.reverse();
}

/** @type {(node: TreeNode) => TreeNode[]} From the root, by way of the node, to an end. */
export function lineThrough(node) {
  const line = pathTo(node);
  while (node.children.length > 0) line.push((node = node.children[0]));
  return line;
}

/** @type {(node: TreeNode) => string[]} */
export const movesTo = (node) => pathTo(node).flatMap(({ move }) => move || []);

/** @type {(node: TreeNode) => number} 0 if it continues its parent's line. */
export const branchOf = (node) => node.parent?.children.indexOf(node) ?? 0;

/** @type {(node: TreeNode) => TreeNode} The node, or where its way left the main line. */
export const lastOnMainLine = (node) =>
  pathTo(node).find((each) => branchOf(each) > 0)?.parent ?? node;

/** @type {(node: TreeNode) => string} "35", or "35-12.1" with the first variation of move 12. */
export const addressOf = (node) =>
  [
    node.ply,
    ...pathTo(node).flatMap((each) => (branchOf(each) ? `${each.ply}.${branchOf(each)}` : [])),
  ].join("-");

/** @type {(root: TreeNode, address: string) => TreeNode} The nearest there is. */
export function nodeAt(root, address) {
  const [ply, ...turns] = address.split("-");
  const branches = new Map(turns.map((turn) => [parseInt(turn), Number(turn.split(".")[1])]));
  let node = root;
  while (node.ply < Number(ply) && node.children.length > 0) {
    node = node.children[branches.get(node.ply + 1) ?? 0] ?? node.children[0];
  }
  return node;
}

/** @type {(node: TreeNode, step: string) => TreeNode} */
export function stepFrom(node, step) {
  const line = lineThrough(node);
  const ply = { first: 0, back: node.ply - 1, forward: node.ply + 1, last: line.length - 1 }[step];
  return line[ply ?? node.ply] ?? node;
}
