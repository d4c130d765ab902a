/* exported shape, positionAfter, drawBoard, SIDE_MARKS */
"use strict";

const SIDE_MARKS = { black: "▲", white: "△" };
const RANKS = "abcdefghi";
const HAND_ORDER = "RBGSNLP";
/** @type {Record<string, string>} */
const GLYPHS = {
  P: "歩",
  L: "香",
  N: "桂",
  S: "銀",
  G: "金",
  B: "角",
  R: "飛",
  K: "玉",
  "+P": "と",
  "+L": "杏",
  "+N": "圭",
  "+S": "全",
  "+B": "馬",
  "+R": "龍",
};
const CELL = 50;
const GRID = { x: 10, y: 76 };
const STAND = { top: 0, bottom: 542, height: 54 };

/**
 * Adds an SVG element. Its text is only ever text.
 * @param {Element} parent
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function shape(parent, name, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, String(value));
  node.textContent = text;
  parent.append(node);
  return node;
}

/** @type {(letter: string, side: Side) => string} */
const ownedBy = (letter, side) => (side === "black" ? letter.toUpperCase() : letter.toLowerCase());

/**
 * @param {string} sfen
 * @param {string[]} moves Legal, in USI notation
 * @returns {Position}
 */
function positionAfter(sfen, moves) {
  const [rows, turn, held] = sfen.split(" ");
  /** @type {Position} */
  const position = { squares: new Map(), hands: new Map(), side: turn === "b" ? "black" : "white" };
  const { squares, hands } = position;
  rows.split("/").forEach((row, rank) => {
    let file = 9;
    for (const token of row.match(/\d|\+?\D/g) ?? []) {
      if (!Number(token)) squares.set(file + RANKS[rank], token);
      file -= Number(token) || 1;
    }
  });
  for (const [, count, letter] of held.matchAll(/(\d*)([a-z])/gi))
    hands.set(letter, Number(count || 1));

  /** @type {(letter: string, change: number) => string} */
  const changeHand = (letter, change) => {
    const owned = ownedBy(letter, position.side);
    hands.set(owned, (hands.get(owned) ?? 0) + change);
    return owned;
  };
  for (const move of moves) {
    const [from, to] = [move.slice(0, 2), move.slice(2, 4)];
    const victim = squares.get(to);
    if (victim) changeHand(victim.slice(-1), 1);
    squares.set(to, from[1] === "*" ? changeHand(from[0], -1) : move.slice(4) + squares.get(from));
    squares.delete(from);
    position.side = position.side === "black" ? "white" : "black";
  }
  return position;
}

/**
 * @param {Element} svg
 * @param {string} letter
 * @param {number[]} centre
 * @param {Side} near The side at the bottom
 */
function drawPiece(svg, letter, [x, y], near) {
  const turn = letter === ownedBy(letter, near) ? 0 : 180;
  const group = shape(svg, "g", { transform: `translate(${x} ${y}) rotate(${turn})` });
  shape(group, "path", { class: "piece", d: "M0 -22L15 -16L20 22H-20L-15 -16Z" });
  shape(
    group,
    "text",
    { class: letter[0] === "+" ? "glyph promoted" : "glyph", y: 2 },
    GLYPHS[letter.toUpperCase()],
  );
}

/**
 * @param {Element} svg
 * @param {number[]} from
 * @param {number[]} to
 * @param {string} kind
 */
function drawArrow(svg, [x, y], [toX, toY], kind) {
  const tip = Math.hypot(toX - x, toY - y) - 8;
  const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  shape(svg, "path", {
    class: `arrow ${kind}`,
    d: `M8 -4H${tip - 19}v-8L${tip} 0l-19 12v-8H8Z`,
    transform: `translate(${x} ${y}) rotate(${angle})`,
  });
}

/**
 * @param {Element} svg
 * @param {Side} near
 */
function drawGrid(svg, near) {
  for (let i = 0; i <= 9; i++) {
    const d = `M${GRID.x + i * CELL} ${GRID.y}v${9 * CELL}M${GRID.x} ${GRID.y + i * CELL}h${9 * CELL}`;
    shape(svg, "path", { class: "grid", d });
  }
  for (let i = 0; i < 9; i++) {
    const middle = ((near === "black" ? i : 8 - i) + 0.5) * CELL;
    shape(svg, "text", { class: "label", x: GRID.x + middle, y: GRID.y - 8 }, String(9 - i));
    shape(svg, "text", { class: "label", x: 470, y: GRID.y + middle }, "一二三四五六七八九"[i]);
  }
}

/**
 * @param {Element} svg
 * @param {Position} position
 * @param {{near: Side, names: Record<Side, string>, lit?: string, arrows: Record<string, string>}} view
 *   `arrows` are the USI moves, by kind, that the side which has just moved chose between.
 */
function drawBoard(svg, position, { near, names, lit, arrows }) {
  const centre = (/** @type {string} */ square) =>
    [9 - Number(square[0]), RANKS.indexOf(square[1])].map(
      (index, axis) =>
        (axis ? GRID.y : GRID.x) + ((near === "black" ? index : 8 - index) + 0.5) * CELL,
    );
  /** @type {(letter: string, side: Side) => number[]} */
  const inHand = (letter, side) => [
    118 + 54 * HAND_ORDER.indexOf(letter),
    (side === near ? STAND.bottom : STAND.top) + STAND.height / 2,
  ];

  svg.replaceChildren();
  shape(svg, "rect", { class: "wood", y: 59, width: 480, height: 478, rx: 6 });
  if (lit) {
    const [x, y] = centre(lit).map((middle) => middle - CELL / 2);
    shape(svg, "rect", { class: "lit", x, y, width: CELL, height: CELL });
  }
  drawGrid(svg, near);
  for (const [square, letter] of position.squares) drawPiece(svg, letter, centre(square), near);

  for (const side of /** @type {Side[]} */ (["black", "white"])) {
    const y = side === near ? STAND.bottom : STAND.top;
    shape(svg, "rect", { class: "stand", y, width: 480, height: STAND.height, rx: 6 });
    shape(
      svg,
      "text",
      { class: "name", x: 10, y: y + STAND.height / 2 },
      SIDE_MARKS[side] + names[side],
    );
    for (const letter of HAND_ORDER) {
      const count = position.hands.get(ownedBy(letter, side)) ?? 0;
      const [pieceX, pieceY] = inHand(letter, side);
      if (count > 0) drawPiece(svg, ownedBy(letter, side), [pieceX, pieceY], near);
      if (count > 1)
        shape(svg, "text", { class: "count", x: pieceX + 27, y: pieceY + 13 }, String(count));
    }
  }
  const mover = position.side === "black" ? "white" : "black";
  for (const [kind, move] of Object.entries(arrows)) {
    const from = move[1] === "*" ? inHand(move[0], mover) : centre(move);
    drawArrow(svg, from, centre(move.slice(2)), kind);
  }
}
