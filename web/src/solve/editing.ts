// Changes to a diagram in the editor. Whether the result is a legal position is the engine's to say.
import { HAND_ORDER, changeHand, opponent, ownedBy, ownerOf } from "#page/components/diagram.js";
import type { Diagram } from "#page/components/types.js";
import type { Carry } from "../ui/elements.ts";

const SET: Record<string, number> = { K: 2, R: 2, B: 2, G: 4, S: 4, N: 4, L: 4, P: 18 };

export const kindOf = (piece: string) => piece.slice(-1).toUpperCase();

/** How many of a kind are still in the box. */
export function spare({ squares, hands }: Diagram, kind: string) {
  const placed = [...squares.values()].filter((piece) => kindOf(piece) === kind).length;
  return SET[kind] - placed - (hands.get(kind) ?? 0) - (hands.get(kind.toLowerCase()) ?? 0);
}

export function emptyDefendersHand(diagram: Diagram) {
  for (const kind of HAND_ORDER) diagram.hands.delete(ownedBy(kind, opponent(diagram.side)));
}

export function fillDefendersHand(diagram: Diagram) {
  for (const kind of HAND_ORDER) {
    changeHand(diagram, ownedBy(kind, opponent(diagram.side)), Math.max(spare(diagram, kind), 0));
  }
}

/** Promoted, then the other side's, and so round. */
function turned(piece: string) {
  if (piece[0] !== "+" && !"GK".includes(kindOf(piece))) return `+${piece}`;
  return ownedBy(kindOf(piece), opponent(ownerOf(piece)));
}

/** The tool is a piece, or "erase". */
export function press(diagram: Diagram, place: string, tool: string) {
  const { squares, hands } = diagram;
  if (place[1] === "*") {
    if (tool !== "erase") changeHand(diagram, place[0], 1);
    else if (hands.get(place[0])) changeHand(diagram, place[0], -1);
    return;
  }
  const there = squares.get(place);
  if (tool === "erase") squares.delete(place);
  else squares.set(place, there && kindOf(there) === kindOf(tool) ? turned(there) : tool);
}

/** A piece that is let go off the board and the stands goes back in the box. */
export function carry(diagram: Diagram, { from, to, hand }: Carry) {
  const piece = from[1] === "*" ? from[0] : diagram.squares.get(from)!;
  if (from[1] === "*") changeHand(diagram, piece, -1);
  else diagram.squares.delete(from);
  if (hand && kindOf(piece) !== "K") changeHand(diagram, ownedBy(kindOf(piece), hand), 1);
  else if (to && !hand) diagram.squares.set(to, piece);
}
