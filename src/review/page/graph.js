/* global shape, SIDE_MARKS */
/* exported drawGraph, plyUnder */
"use strict";

const PLOT = { left: 20, right: 8, top: 6, bottom: 18 };

/**
 * The ply at a pointer's place on the graph.
 * @param {Element} svg
 * @param {number} clientX
 * @param {number} plies
 */
function plyUnder(svg, clientX, plies) {
  const box = svg.getBoundingClientRect();
  return Math.round(
    (plies * (clientX - box.left - PLOT.left)) / (box.width - PLOT.left - PLOT.right),
  );
}

/**
 * Black's winning chance through the game, with a dot on each move that lost some.
 * @param {Element} svg
 * @param {Game} game
 * @param {number} ply
 * @param {number} movesBefore Played before the record starts
 */
function drawGraph(svg, game, ply, movesBefore) {
  const { width, height } = svg.getBoundingClientRect();
  const plies = Math.max(game.moves.length, 1);
  const x = (/** @type {number} */ at) =>
    PLOT.left + (at / plies) * (width - PLOT.left - PLOT.right);
  const y = (/** @type {number} */ chance) =>
    PLOT.top + (1 - chance) * (height - PLOT.top - PLOT.bottom);

  svg.replaceChildren();
  for (const chance of [0, 0.25, 0.5, 0.75, 1]) {
    shape(svg, "path", { class: "rule", d: `M${x(0)} ${y(chance)}H${x(plies)}` });
  }
  const step = 10 * Math.ceil((plies * 5) / width);
  for (let at = 0; at <= plies; at += step) {
    shape(
      svg,
      "text",
      { x: x(at), y: height - 2, "text-anchor": "middle" },
      String(at + movesBefore),
    );
  }
  for (const side of /** @type {Side[]} */ (["black", "white"])) {
    const own = side === "black" ? Math.max : Math.min;
    const points = [game.start, ...game.moves].map(
      ({ black_chance }, at) => `L${x(at)} ${y(own(black_chance, 0.5))}`,
    );
    shape(svg, "path", { class: side, d: `M${x(0)} ${y(0.5)}${points.join("")}V${y(0.5)}Z` });
    shape(svg, "text", { x: 0, y: y(side === "black" ? 0.92 : 0.02) }, SIDE_MARKS[side]);
  }
  shape(svg, "path", { class: "cursor", d: `M${x(ply)} ${y(1)}V${y(0)}` });
  for (const move of game.moves.filter(({ judgement }) => judgement !== "good")) {
    shape(svg, "circle", {
      cx: x(move.ply),
      cy: y(move.black_chance),
      r: 4.5,
      "data-judgement": move.judgement,
    });
  }
}
