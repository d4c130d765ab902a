// Pieces and arrows as SVG. A square is 50 units wide.
import { cellOf, ownedBy, ownerOf } from "#page/components/diagram.js";
import { h } from "#page/components/dom.js";

/** @import { Arrow, Script, Side } from "./types.js" */

/** @type {Record<string, string>} */
const KANJI = Object.fromEntries(
  "P歩 L香 N桂 S銀 G金 B角 R飛 K玉 +Pと +L杏 +N圭 +S全 +B馬 +R龍"
    .split(" ")
    .map((pair) => [pair.slice(0, -1), pair.slice(-1)]),
);

/** @type {Record<string, number>} As in a real set, the stronger pieces are larger. */
const SIZES = { P: 0.87, L: 0.9, N: 0.92, S: 0.96, G: 0.96, B: 1, R: 1, K: 1.03 };
const OUTLINE = "M0-22.5L15.5-17L20.5 21.5H-20.5L-15.5-17Z";

/** @typedef {{near: Side, script?: Script}} Look */

/** @type {(piece: string, look: Look) => Element} */
function pieceShape(piece, { near, script = "kanji" }) {
  const kind = piece.toUpperCase();
  const turn = ownerOf(piece) === near ? 0 : 180;
  const kanji = piece === "k" ? "王" : KANJI[kind];
  return h(
    "g",
    { transform: `scale(${SIZES[kind.slice(-1)]})` },
    h("path.edge", { d: OUTLINE, transform: `translate(0.6 1.6) rotate(${turn})` }),
    h(
      "g",
      { transform: `rotate(${turn})` },
      h("path.face", { d: OUTLINE }),
      h(
        `text.${script}${kind[0] === "+" ? ".promoted" : ""}`,
        { y: script === "kanji" ? 13 : 11, lang: "ja" },
        script === "kanji" ? kanji : kind,
      ),
    ),
  );
}

/** @type {(piece: string, look: Look) => HTMLElement | SVGElement} */
export const drawPiece = (piece, look) =>
  h("svg.piece", { viewBox: "-25 -25 50 50", "aria-hidden": "true" }, pieceShape(piece, look));

/**
 * A drop is shown as the piece, faint, in a ring. An arrow that promotes carries a plus.
 * @type {(arrow: Arrow, look: Look) => Element}
 */
export function drawArrow({ move, side, kind }, look) {
  const centre = (/** @type {string} */ square) =>
    cellOf(square, look.near).map((at) => 50 * at + 25);
  const [toX, toY] = centre(move.slice(2));
  if (move[1] === "*") {
    return h(
      `g.arrow.${kind}`,
      { transform: `translate(${toX} ${toY})` },
      kind !== "played" && h("g.piece.ghost", {}, pieceShape(ownedBy(move[0], side), look)),
      h("circle.ring", { r: 25 }),
    );
  }
  const [x, y] = centre(move);
  const tip = Math.hypot(toX - x, toY - y) - 9;
  const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return h(
    `g.arrow.${kind}`,
    {},
    h("path.shaft", {
      d: `M10-4H${tip - 17}v-7L${tip} 0l-17 11v-7H10a4 4 0 0 1 0-8Z`,
      transform: `translate(${x} ${y}) rotate(${angle})`,
    }),
    move.endsWith("+") &&
      h(
        "g",
        { transform: `translate(${toX + 16} ${toY - 16})` },
        h("circle.shaft", { r: 8 }),
        h("path.plus", { d: "M-4 0h8M0-4v8" }),
      ),
  );
}
