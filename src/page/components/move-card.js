// <move-card>: a move, its comment, and what a review found. It sends "preview" with some moves of
// a line to show on the board, or with null for the record's own position; and "pick" with a node.
import { SIDE_MARKS, movesBefore, sideAt } from "#page/components/diagram.js";
import { Component, dataAt, h, marked } from "#page/components/dom.js";
import { icon } from "#page/components/icons.js";
import { branchChips } from "#page/components/move-list.js";
import { findingsAt } from "#page/components/scene.js";
import { WORDS, nodeText, percent, scoreText } from "#page/components/words.js";

/** @import { Findings, Language, Line, Preview, TreeNode } from "./types.js" */

/**
 * @typedef {object} MoveCardView
 * @property {string} sfen Of the record's start
 * @property {TreeNode} node
 * @property {Findings} findings
 * @property {Preview | null} preview
 * @property {Language} language
 */

/** @type {(view: MoveCardView) => Element} */
function heading({ sfen, node, findings, language }) {
  const words = WORDS[language];
  const { verdict, lines, after } = findingsAt(findings, node);
  const judgement = node.isFoul ? "blunder" : verdict?.judgement;
  const isBest = judgement === "good" && lines[0]?.moves[0] === node.move;
  const name = node.isFoul
    ? words.foul
    : isBest
      ? words.bestMove
      : words.judgements[judgement ?? "good"];
  const number = node.move ? `${node.ply + movesBefore(sfen)} ` : "";
  return h(
    "div.row",
    { "aria-live": "polite" },
    h("h2", {}, ...marked(number + nodeText(node, language))),
    judgement && h("span.badge", { "data-judgement": judgement }, name),
    verdict?.threatensMate && h("span.badge.plain", {}, words.threat),
    verdict?.isUnsettled && h("span.badge.plain", {}, words.unsettled),
    after && h("span.score", {}, ...marked(scoreText(after, language))),
  );
}

/** @type {(view: MoveCardView) => Element | undefined} */
function chances({ sfen, node, findings, language }) {
  const { verdict, lines } = findingsAt(findings, node);
  if (!verdict) return undefined;
  const words = WORDS[language];
  const mover = sideAt(sfen, node.ply - 1);
  const [from, to] = [percent(verdict.bestChance), percent(verdict.playedChance)];
  const hasBetter = lines.length > 0 && lines[0].moves[0] !== node.move;
  return h(
    "p.row.faint",
    {},
    h("span", {}, ...marked(`${SIDE_MARKS[mover]}${words.chance} ${from} → ${to}`)),
    h(
      "span.row.legend",
      {},
      h("span.played", {}, words.playedMove),
      hasBetter && h("span.best", {}, words.bestMove),
    ),
  );
}

/** @type {(line: Line, index: number, view: MoveCardView) => Element} */
function lineRow({ texts, score }, index, { preview, language }) {
  const words = WORDS[language];
  const name = index === 0 ? words.bestLine : words.otherLine;
  return h(
    "div.line",
    { role: "group", "aria-label": name, "data-line": index },
    h(
      "div.label",
      {},
      h("b", {}, name),
      score && h("span", {}, ...marked(scoreText(score, language))),
    ),
    h(
      "div.chips",
      {},
      ...texts.map((text, at) => {
        const isShown = preview?.line === index && preview.moves === at + 1;
        return h("button.chip", { "data-moves": at + 1, "aria-current": isShown }, ...marked(text));
      }),
    ),
  );
}

/** @extends {Component<MoveCardView>} */
export class MoveCard extends Component {
  constructor() {
    super();
    this.addEventListener("click", ({ target }) => {
      const branch = dataAt(target, "branch");
      if (branch) this.emit("pick", this.view.node.parent?.children[Number(branch)]);
      const moves = dataAt(target, "moves");
      if (moves === undefined) return;
      const line = Number(dataAt(target, "line"));
      if (!Number(moves)) this.#shownChip()?.focus({ preventScroll: true });
      this.emit("preview", Number(moves) ? { line, moves: Number(moves) } : null);
    });
  }

  #shownChip() {
    return /** @type {HTMLElement | null} */ (this.querySelector(".chip[aria-current]"));
  }

  /** @param {MoveCardView} view */
  render(view) {
    const { node, findings, preview, language } = view;
    const { lines } = findingsAt(findings, node);
    const back = h("button", { "data-moves": 0 }, icon("undo"), WORDS[language].backToGame);
    return [
      heading(view),
      h("div", {}, chances(view)),
      h("div.lines", {}, ...lines.map((line, index) => lineRow(line, index, view))),
      h("div", {}, preview ? back : branchChips(node, language)),
      node.bookmark && h("p.bookmark", {}, node.bookmark),
      node.comment && h("p.comment", {}, ...marked(node.comment.trimEnd())),
    ];
  }

  rendered() {
    const chip = this.#shownChip();
    const row = chip?.parentElement;
    if (chip && row) row.scrollLeft = chip.offsetLeft - (row.clientWidth - chip.offsetWidth) / 2;
  }
}

customElements.define("move-card", MoveCard);
