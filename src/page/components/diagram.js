// Where the pieces are drawn. This knows no rules: the engine says which moves are legal.

/** @import { Diagram, Side } from "./types.js" */

export const RANKS = "abcdefghi";
export const HAND_ORDER = [..."RBGSNLP"];
export const SIDES = /** @type {const} */ (["black", "white"]);
export const SIDE_MARKS = { black: "▲", white: "△" };

/** @type {(side: Side) => Side} */
export const opponent = (side) => (side === "black" ? "white" : "black");

/** @type {(piece: string) => Side} */
export const ownerOf = (piece) => (piece === piece.toUpperCase() ? "black" : "white");

/** @type {(piece: string, side: Side) => string} */
export const ownedBy = (piece, side) =>
  side === "black" ? piece.toUpperCase() : piece.toLowerCase();

/** @type {(sfen: string, ply: number) => Side} Who moves after so many plies. */
export const sideAt = (sfen, ply) => SIDES[(ply + (sfen.split(" ")[1] === "w" ? 1 : 0)) % 2];

/** @type {(sfen: string) => number} */
export const movesBefore = (sfen) => Number(sfen.split(" ")[3] ?? 1) - 1;

/** @type {(diagram: Diagram, piece: string, change: number) => void} */
export function changeHand({ hands }, piece, change) {
  hands.set(piece, (hands.get(piece) ?? 0) + change);
}

/** @type {(diagram: Diagram, move: string) => void} */
function movePiece(diagram, move) {
  const { squares, side } = diagram;
  const [from, to] = [move.slice(0, 2), move.slice(2, 4)];
  const isDrop = from[1] === "*";
  const piece = isDrop ? ownedBy(from[0], side) : squares.get(from);
  const victim = squares.get(to);
  if (victim) changeHand(diagram, ownedBy(victim.slice(-1), side), 1);
  if (isDrop && piece) changeHand(diagram, piece, -1);
  squares.delete(from);
  if (piece) squares.set(to, move.slice(4) + piece);
  diagram.side = opponent(side);
}

/**
 * @param {string} sfen
 * @param {string[]} moves
 */
export function diagramOf(sfen, moves = []) {
  const [rows, , held] = sfen.split(" ");
  /** @type {Diagram} */
  const diagram = { squares: new Map(), hands: new Map(), side: sideAt(sfen, 0) };
  rows.split("/").forEach((row, rank) => {
    let file = 9;
    for (const token of row.match(/\d|\+?\D/g) ?? []) {
      if (!Number(token)) diagram.squares.set(file + RANKS[rank], token);
      file -= Number(token) || 1;
    }
  });
  for (const [, count, piece] of held.matchAll(/(\d*)([a-z])/gi)) {
    changeHand(diagram, piece, Number(count || 1));
  }
  for (const move of moves) movePiece(diagram, move);
  return diagram;
}

/** @type {(diagram: Diagram) => string} */
export function sfenOf({ squares, hands, side }) {
  const rows = [...RANKS].map((rank) =>
    [..."987654321"]
      .map((file) => squares.get(file + rank) ?? "1")
      .join("")
      .replace(/1+/g, (run) => String(run.length)),
  );
  const held = SIDES.flatMap((owner) => HAND_ORDER.map((kind) => ownedBy(kind, owner))).map(
    (piece) => {
      const count = hands.get(piece) ?? 0;
      return count > 1 ? count + piece : count === 1 ? piece : "";
    },
  );
  return `${rows.join("/")} ${side[0]} ${held.join("") || "-"} 1`;
}

/**
 * A square's column and row on the screen, from the top left.
 * @type {(square: string, near: Side) => number[]}
 */
export const cellOf = (square, near) =>
  [9 - Number(square[0]), RANKS.indexOf(square[1])].map((at) => (near === "black" ? at : 8 - at));

/** @type {(column: number, row: number, near: Side) => string} */
export const squareAt = (column, row, near) =>
  near === "black" ? 9 - column + RANKS[row] : column + 1 + RANKS[8 - row];
