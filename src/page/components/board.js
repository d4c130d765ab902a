// <shogi-board>. It sends "move" with a legal move; while editing, "press" and "carry".
import {
  HAND_ORDER,
  SIDE_MARKS,
  cellOf,
  opponent,
  ownedBy,
  ownerOf,
  sfenOf,
  squareAt,
} from "#page/components/diagram.js";
import { Component, dataAt, h, marked } from "#page/components/dom.js";
import { watchGestures } from "#page/components/gestures.js";
import { drawArrow, drawPiece } from "#page/components/pieces.js";
import { WORDS, pieceName, squareName } from "#page/components/words.js";

/** @import { BoardView, Side } from "./types.js" */

const NINE = [...Array(9).keys()];
const LINES = NINE.slice(1)
  .map((at) => `M${50 * at} 0v450M0 ${50 * at}h450`)
  .join("");
const STARS = [150, 300].flatMap((cx) => [150, 300].map((cy) => ({ cx, cy, r: 2.5 })));

/** @extends {Component<BoardView>} */
export class ShogiBoard extends Component {
  #selected = "";
  #lifted = false;
  #landed = ""; // A dragged piece is already where it goes, and need not slide there.
  #promotion = ""; // The move that waits for an answer
  #tabStop = "5e";
  #sfen = "";

  constructor() {
    super();
    watchGestures(this, {
      press: (place) => (this.view.editing ? this.emit("press", place) : this.#press(place)),
      lift: (place) => {
        this.#select(place, true);
        return drawPiece(this.#pieceAt(place) ?? "P", this.view);
      },
      release: (from, over) => this.#release(from, over),
      cancel: () => this.#select(""),
    });
    this.addEventListener("click", ({ target }) => {
      const answer = dataAt(target, "answer");
      if (answer !== undefined) this.#answer(answer);
    });
    this.addEventListener("focusin", ({ target }) => {
      const place = dataAt(target, "place");
      if (!place || place[1] === "*") return;
      this.#tabStop = place;
      this.update(this.view);
    });
  }

  /** @param {string} place */
  #pieceAt(place) {
    const { squares, hands } = this.view.diagram;
    if (place[1] !== "*") return squares.get(place);
    return (hands.get(place[0]) ?? 0) > 0 ? place[0] : undefined;
  }

  /** @param {string} place */
  #movesFrom(place) {
    const piece = this.#pieceAt(place);
    if (!piece || ownerOf(piece) !== this.view.diagram.side) return [];
    const from = place[1] === "*" ? place.toUpperCase() : place;
    return this.view.legalMoves?.filter((move) => move.startsWith(from)) ?? [];
  }

  /** @param {string} place */
  #isMovable(place) {
    const { editing, legalMoves, diagram } = this.view;
    const piece = this.#pieceAt(place);
    return Boolean(piece && (editing || (legalMoves?.length && ownerOf(piece) === diagram.side)));
  }

  /** @param {string} place */
  #select(place, lifted = false) {
    this.#selected = place;
    this.#lifted = lifted;
    this.#promotion = "";
    this.update(this.view);
  }

  /** @param {string} to Returns whether the selected piece can go there. */
  #moveTo(to) {
    const moves = this.#movesFrom(this.#selected).filter((move) => move.slice(2, 4) === to);
    if (moves.length === 1) {
      this.#select("");
      this.emit("move", moves[0]);
    } else if (moves.length === 2) {
      this.#lifted = false;
      this.#promotion = moves[0].slice(0, 4);
      this.update(this.view);
      /** @type {HTMLElement} */ (this.querySelector(".promotion button")).focus();
    }
    return moves.length > 0;
  }

  /** @param {string} place */
  #press(place) {
    this.#landed = "";
    if (this.#moveTo(place)) return;
    this.#select(place !== this.#selected && this.#isMovable(place) ? place : "");
  }

  /** @type {(from: string, over: Element | null) => void} */
  #release(from, over) {
    const to = (this.#landed = dataAt(over, "place") ?? "");
    if (to === from) return this.#select(this.view.editing ? "" : from);
    if (!this.view.editing && this.#moveTo(to)) return;
    this.#select("");
    if (this.view.editing) this.emit("carry", { from, to, hand: dataAt(over, "hand") });
  }

  /** @param {string} move Empty to put the piece back */
  #answer(move) {
    const byKeyboard = this.querySelector(".promotion :focus-visible");
    const square = this.querySelector(`[data-place="${this.#promotion.slice(2)}"]`);
    this.#select("");
    if (byKeyboard && square instanceof HTMLElement) square.focus();
    if (move) this.emit("move", move);
  }

  /** @type {(place: string, label: string) => import("./dom.js").Attributes} */
  #placeAttributes(place, label) {
    const { hinted, diagram } = this.view;
    const isHinted =
      hinted === place || (hinted?.[1] === "*" && ownedBy(hinted, diagram.side) === place);
    return {
      "data-place": place,
      "data-piece": this.#pieceAt(place),
      "data-movable": this.#isMovable(place),
      "data-selected": place === this.#selected && (this.#lifted ? "lifted" : "true"),
      "data-hinted": isHinted && (place[1] !== "*" || ownerOf(place) === diagram.side),
      "aria-label": label,
      ...(this.#isLive() ? { "aria-pressed": String(place === this.#selected) } : { role: "img" }),
    };
  }

  #isLive() {
    return Boolean(this.view.editing || this.view.legalMoves);
  }

  /** @type {(square: string, targets: Set<string>) => Element} */
  #square(square, targets) {
    const { diagram, lastMove, inCheck, language } = this.view;
    const piece = diagram.squares.get(square);
    const name = squareName(square, language);
    const label = piece ? `${name} ${pieceName(piece, language)}` : name;
    return h(
      this.#isLive() ? "button.square" : "div.square",
      {
        ...this.#placeAttributes(square, label),
        tabindex: this.#isLive() && (square === this.#tabStop ? 0 : -1),
        "data-last":
          lastMove?.slice(2, 4) === square ? "to" : lastMove?.startsWith(square) && "from",
        "data-target": targets.has(square),
        "data-check": inCheck && piece === ownedBy("K", diagram.side),
      },
      piece && drawPiece(piece, this.view),
    );
  }

  /** @param {Side} side */
  #stand(side) {
    const { diagram, plates, near, editing, language } = this.view;
    const { name = WORDS[language].sides[side], clock, urgent } = plates?.[side] ?? {};
    const held = HAND_ORDER.map((kind) => ownedBy(kind, side)).map((piece) => {
      const count = diagram.hands.get(piece) ?? 0;
      if (count <= 0 && !editing) return undefined;
      return h(
        this.#isLive() ? "button.held" : "div.held",
        this.#placeAttributes(
          `${piece}*`,
          WORDS[language].inHand(pieceName(piece, language), count),
        ),
        drawPiece(piece, this.view),
        count > 1 && h("span.count", {}, String(count)),
      );
    });
    return h(
      `div.stand.${side === near ? "near" : "far"}`,
      { "data-hand": side, "data-to-move": side === diagram.side },
      h(
        "div.plate",
        {},
        h("span.name", {}, ...marked(SIDE_MARKS[side]), h("span", {}, name)),
        clock && h("span.clock", { role: "timer", "data-urgent": urgent }, clock),
      ),
      h("div.hand", {}, ...held),
    );
  }

  #promotionChoice() {
    const move = this.#promotion;
    const piece = this.#pieceAt(move.slice(0, 2)) ?? "";
    const [column, row] = cellOf(move.slice(2), this.view.near);
    const words = WORDS[this.view.language];
    /** @type {(plus: string, label: string) => Element} */
    const choice = (plus, label) =>
      h("button", { "data-answer": move + plus }, drawPiece(plus + piece, this.view), label);
    return h(
      "div.veil",
      { "data-answer": "" },
      h(
        "div.promotion",
        { role: "group", "aria-label": words.promoteQuestion, style: `--x:${column};--y:${row}` },
        choice("+", words.promote),
        choice("", words.stay),
      ),
    );
  }

  /** @param {BoardView} view */
  render(view) {
    const { near, arrows = [], rankScript = view.script, language } = view;
    const sfen = sfenOf(view.diagram);
    if (sfen !== this.#sfen || !(view.editing || view.legalMoves?.length)) {
      this.#selected = this.#promotion = "";
    }
    this.#sfen = sfen;
    const targets = new Set(this.#movesFrom(this.#selected).map((move) => move.slice(2, 4)));
    const diagonal = NINE.map((at) => squareAt(at, at, near));
    const rankName = (/** @type {string} */ square) =>
      squareName(square, rankScript === "letters" ? "en" : "ja")[1];
    const hidden = { "aria-hidden": "true" };
    const overlay = { viewBox: "0 0 450 450", ...hidden };
    const grid = h(
      "div.grid",
      {},
      h("svg.lines", overlay, h("path", { d: LINES }), ...STARS.map((star) => h("circle", star))),
      ...NINE.flatMap((row) => NINE.map((at) => this.#square(squareAt(at, row, near), targets))),
      h("svg.arrows", overlay, ...arrows.map((arrow) => drawArrow(arrow, view))),
      this.#promotion && this.#promotionChoice(),
    );
    return [
      h(
        "div.table",
        { role: "group", "aria-label": WORDS[language].board, "data-sfen": sfen },
        this.#stand(opponent(near)),
        h(
          "div.wood",
          {},
          h("div.files", hidden, ...diagonal.map((square) => h("span", {}, square[0]))),
          grid,
          h("div.ranks", hidden, ...diagonal.map((square) => h("span", {}, rankName(square)))),
        ),
        this.#stand(near),
      ),
    ];
  }

  /** @type {(view: BoardView, before?: BoardView) => void} Slides a piece that has just moved. */
  rendered({ lastMove, near }, before) {
    if (!lastMove || !before || lastMove === before.lastMove) return;
    const [from, to] = [lastMove.slice(0, 2), lastMove.slice(2, 4)];
    const wasDragged = to === this.#landed;
    this.#landed = "";
    if (wasDragged || matchMedia("(prefers-reduced-motion)").matches) return;
    if (from[1] === "*" ? before.diagram.squares.has(to) : !before.diagram.squares.has(from))
      return;
    const [[x, y], [toX, toY]] = [cellOf(from, near), cellOf(to, near)];
    const start =
      from[1] === "*" ? "scale(1.5)" : `translate(${100 * (x - toX)}%, ${100 * (y - toY)}%)`;
    this.querySelector(`[data-place="${to}"] .piece`)?.animate(
      { transform: [start, "none"], zIndex: [2, 2] },
      { duration: 150, easing: "ease-out" },
    );
  }
}

customElements.define("shogi-board", ShogiBoard);
