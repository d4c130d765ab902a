// <player-summaries>: how each side played. It sends "seek" with the ply of a turning point.
import { SIDES, SIDE_MARKS, movesBefore, sideAt } from "#page/components/diagram.js";
import { Component, dataAt, h, marked } from "#page/components/dom.js";
import { lineThrough } from "#page/components/tree.js";
import { WORDS, nodeText, percent } from "#page/components/words.js";

/** @import { Findings, Language, Side, Summary, TreeNode } from "./types.js" */

/**
 * @typedef {object} SummariesView
 * @property {string} sfen
 * @property {TreeNode} root
 * @property {Findings} findings
 * @property {Record<Side, string>} names
 * @property {Language} language
 */

/** @type {(side: Side, summary: Summary, view: SummariesView) => Element} */
function playerCard(side, summary, { sfen, root, findings: { verdicts }, names, language }) {
  const words = WORDS[language];
  const line = lineThrough(root);
  const own = verdicts.filter((_, ply) => sideAt(sfen, ply) === side);
  const badges = Object.entries(words.judgements).map(([judgement, name]) => {
    const count = own.filter((verdict) => verdict?.judgement === judgement).length;
    if (judgement === "good" || count === 0) return undefined;
    return h("span.badge", { "data-judgement": judgement }, `${name} ${count}`);
  });
  const turns = summary.turningPoints.map((ply) => {
    const { judgement = "good", loss = 0 } = verdicts[ply - 1] ?? {};
    return h(
      "button.turn",
      { "data-ply": ply, "data-judgement": judgement },
      h("span", {}, ...marked(`${ply + movesBefore(sfen)} ${nodeText(line[ply], language)}`)),
      h("small", {}, words.judgements[judgement], loss >= 0.005 && ` −${percent(loss)}`),
    );
  });
  /** @type {(value: string, name: string) => Element} */
  const figure = (value, name) => h("div.figure", {}, h("b", {}, value), h("small", {}, name));
  return h(
    "div.card",
    {},
    h("h2", {}, ...marked(SIDE_MARKS[side]), names[side]),
    h("p.faint", {}, summary.style?.map((name) => name[language]).join(" · ")),
    h(
      "div.figures",
      {},
      figure(percent(summary.bestMoves / Math.max(summary.moves, 1)), words.matched),
      figure(percent(summary.meanLoss, 1), words.meanLoss),
    ),
    h("div.row", {}, ...badges),
    turns.length > 0 &&
      h("div.turns", { role: "group", "aria-label": words.turningPoints }, ...turns),
  );
}

/** @extends {Component<SummariesView>} */
export class PlayerSummaries extends Component {
  constructor() {
    super();
    this.addEventListener("click", ({ target }) => {
      const ply = dataAt(target, "ply");
      if (ply) this.emit("seek", Number(ply));
    });
  }

  /** @param {SummariesView} view */
  render(view) {
    const { summaries } = view.findings;
    return summaries ? SIDES.map((side) => playerCard(side, summaries[side], view)) : [];
  }
}

customElements.define("player-summaries", PlayerSummaries);
